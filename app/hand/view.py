"""The felt with the tree on it, which glides from scene to scene, scrolls and zooms."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from app.hand import art, empty_state, fan
from app.hand.camera import Camera
from app.hand.layout import Layout
from app.hand.options import HandOptions
from app.hand.painter import Painter
from app.hand.scene import Scene
from app.shell.preferences import Preferences
from app.widgets.canvas.animation import (
    Motion,
    Point,
    between,
    call,
    ease_in_out,
    sequence,
    together,
    tween,
)
from app.widgets.canvas.felt import Felt
from app.widgets.input.keys import MOD_KEY
from app.widgets.input.scrolling import PixelScrollbar, bind_wheel
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from model.hand.faces import Face

_GLIDE_SECONDS, _FADE_SECONDS, _FLIGHT_SECONDS = 0.32, 0.25, 0.6
_ZOOM_SETTLES_MS = 500
_DRAG_THRESHOLD = 4
_SCROLL_UNIT = 56
_SCROLL_KEYS = {"Up": (0, -1), "Down": (0, 1), "Shift-Left": (-1, 0), "Shift-Right": (1, 0)}


class HandView(ttk.Frame):
    """Shows scenes. `on_click` gets the card that was clicked, or None for the bare felt."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        options: HandOptions,
        on_click: Callable[[Face | None], None],
        on_menu: Callable[[Face, int, int], None],
        on_example: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self.felt = Felt(self, preferences, self._draw)
        self.painter = Painter(self.felt)
        self.camera = Camera(options.zoom)
        self._hand_options = options
        self._zoom_saving = Timer(self, self.save_zoom)
        self.scene = Scene(None)
        self.fan = fan.Fan(self.felt)
        self._on_click, self._on_menu, self._on_example = on_click, on_menu, on_example
        self._pointer: Point = (0, 0)
        self._is_dragging = False

        # The scrollbars lie over the felt, so that their coming and going doesn't resize it.
        self._scrollbars = [
            PixelScrollbar(self, partial(self._on_scrollbar, axis), px(_SCROLL_UNIT), orient=orient)
            for axis, orient in enumerate(("horizontal", "vertical"))
        ]
        for widget, sticky in zip(
            (self.felt, *self._scrollbars), ("nsew", "sew", "nse"), strict=True
        ):
            widget.grid(row=0, column=0, sticky=sticky)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self._bind_mouse()

    def show(self, scene: Scene) -> None:
        """Finish any motion, then glide to a scene."""
        self.felt.animator.finish()
        before, self.scene = self.scene, scene
        if (scene.tree, scene.lift) != (before.tree, before.lift):
            self.camera.layout = Layout(scene.tree, scene.lift)
        if scene.tree is None:
            self.forget_zoom()
        self.camera.follows_a_card = bool(scene.action or scene.focus)
        if self.felt.width:
            self.felt.animator.play(
                self._transition(scene), then=partial(self.fan.show, scene.tree)
            )

    def scroll(self, across: float, down: float) -> None:
        """Move the view by a number of pixels."""
        self.felt.animator.finish()
        self.camera.pan(across, down)
        if not across:
            self.camera.keep_tree_in_view()
        if self.felt.width:
            self.painter.move(*self._targets())
            self._update_scrollbars()

    def bind_scroll_keys(self, widget: tk.Misc) -> None:
        """Scroll with the arrows while `widget` has the focus."""

        def on_key(across: int, down: int, _: tk.Event[tk.Misc]) -> str:
            self.scroll(across * px(_SCROLL_UNIT), down * px(_SCROLL_UNIT))
            return "break"

        for key, direction in _SCROLL_KEYS.items():
            widget.bind(f"<{key}>", partial(on_key, *direction))

    def zoom(self, steps: float) -> None:
        """Enlarge the tree, or shrink it for negative steps."""
        self.felt.animator.finish()
        self.camera.zoom(steps)
        self._zoom_saving.start(_ZOOM_SETTLES_MS)
        self._paint_in_place()

    def fit(self) -> None:
        """Show the whole tree."""
        self.felt.animator.finish()
        self.forget_zoom()
        self._paint_in_place()

    def forget_zoom(self) -> None:
        """Fit the tree to the window from the next scene on."""
        self.camera.reset()
        self.save_zoom()

    def save_zoom(self) -> None:
        """Store the zoom now, which otherwise waits until the wheel has come to rest."""
        self._hand_options.set(zoom=self.camera.stored_zoom)

    def _draw(self) -> None:
        self.painter.clear()
        self._aim()
        self._paint_in_place()
        self._draw_empty_state()
        self.fan.show(self.scene.tree, afresh=True)

    def _aim(self) -> None:
        width, height = self.felt.width, self.felt.height
        self.fan.gives_way = self.camera.is_too_deep_for(width, height - self.fan.full_height)
        self.camera.view = width, height - self.fan.height
        if self.scene.focus:
            self.camera.reveal(self.scene.focus)
        else:
            self.camera.keep_tree_in_view()

    def _targets(self) -> tuple[dict[Face, Point], Point | None]:
        points, focus = self.camera.points(), self.scene.focus
        if self.scene.probe and focus:
            return points, art.probe_point(points[focus], self.camera.card)
        return points, None

    def _paint_in_place(self) -> None:
        if self.felt.width:
            self._paint(*self._targets())

    def _paint(self, at: dict[Face, Point], probe_at: Point | None) -> None:
        self.painter.paint(self.scene, self.camera.layout, self.camera.card, at, probe_at)
        self.fan.keep_on_top()
        self._update_scrollbars()

    def _transition(self, scene: Scene) -> Motion:
        """A deleted card leaves as its successor flies in; then everything finds its place."""
        painter = self.painter
        self._aim()
        targets, probe_target = self._targets()
        starts, probe_start = dict(painter.at), painter.probe_at or probe_target

        departure: Motion = ()
        gone = [face for face in starts if face not in targets]
        if len(gone) == 1:
            departure = painter.fade(gone[0], _FADE_SECONDS)
        if gone == [scene.replaced] and scene.focus in starts:
            starts[scene.focus] = starts[gone[0]]
            flight = painter.fly(scene.focus, starts[scene.focus], _FLIGHT_SECONDS)
            departure = together(departure, flight)

        def start_of_new(face: Face) -> Point:
            x, y = targets[face]
            return probe_start if face == scene.focus and probe_start else (x, y - self.camera.card)

        starts = {face: starts.get(face) or start_of_new(face) for face in targets}

        moving = [(face, starts[face], to) for face, to in targets.items() if starts[face] != to]

        def glide(progress: float) -> None:
            probe = probe_start and probe_target and between(probe_start, probe_target, progress)
            painter.move({face: between(at, to, progress) for face, at, to in moving}, probe)

        return sequence(
            departure,
            call(lambda: self._paint(starts, probe_start)),
            call(self._draw_empty_state),
            tween(_FLIGHT_SECONDS if scene.lift else _GLIDE_SECONDS, glide, ease_in_out)
            if moving or probe_start != probe_target
            else (),
        )

    def _draw_empty_state(self) -> None:
        self.felt.remove(empty_state.TAG)
        if self.scene.tree is None:
            empty_state.draw_empty_state(self.felt)

    def _update_scrollbars(self) -> None:
        for axis, scrollbar in enumerate(self._scrollbars):
            scrollbar.offset = self.camera.start(axis)
            # A tree that fits can measure a fraction of a pixel more than the view.
            scrollbar.fit(self.camera.view[axis], self.camera.size[axis] - 1)

    def _on_scrollbar(self, axis: int) -> None:
        pixels = self._scrollbars[axis].offset - self.camera.start(axis)
        self.scroll(*((0, pixels) if axis else (pixels, 0)))

    def _bind_mouse(self) -> None:
        felt = self.felt
        felt.bind("<Button-1>", self._on_press)
        felt.bind("<B1-Motion>", self._on_drag)
        felt.bind("<ButtonRelease-1>", self._on_release)
        felt.bind("<Motion>", self._on_hover)
        felt.bind("<<ContextMenu>>", self._on_context_click)
        bind_wheel(felt, lambda pixels: self.scroll(0, pixels))
        bind_wheel(felt, lambda pixels: self.scroll(pixels, 0), "Shift")
        bind_wheel(felt, lambda pixels: self.zoom(-pixels / px(_SCROLL_UNIT)), MOD_KEY)

    def _is_on_example(self, event: tk.Event[tk.Canvas]) -> bool:
        under = self.felt.find_overlapping(event.x, event.y, event.x, event.y)
        return any(empty_state.BUTTON_TAG in self.felt.gettags(item) for item in under)

    def _on_hover(self, event: tk.Event[tk.Canvas]) -> None:
        is_clickable = self.painter.card_at(event.x, event.y) or self._is_on_example(event)
        self.felt.show_clickable(is_clickable)

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        self._pointer, self._is_dragging = (event.x, event.y), False

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        across, down = self._pointer[0] - event.x, self._pointer[1] - event.y
        if self._is_dragging or abs(across) + abs(down) > px(_DRAG_THRESHOLD):
            self._pointer, self._is_dragging = (event.x, event.y), True
            self.scroll(across, down)

    def _on_release(self, event: tk.Event[tk.Canvas]) -> None:
        if self._is_on_example(event):
            self._on_example()
        elif not self._is_dragging:
            self._on_click(self.painter.card_at(event.x, event.y))

    def _on_context_click(self, event: tk.Event[tk.Canvas]) -> None:
        if face := self.painter.card_at(event.x, event.y):
            self._on_menu(face, event.x_root, event.y_root)
