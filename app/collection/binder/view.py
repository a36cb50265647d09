"""The open binder: turns its pages, and sends on what is clicked or pressed in a pocket."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from app.art.box import Box
from app.collection.actions import CardActions
from app.collection.binder.layout import ACROSS
from app.collection.binder.painter import BinderPainter, Point
from app.widgets import theme
from app.widgets.canvas.felt import RESIZE_SETTLES_MS
from app.widgets.input.commands import Command
from app.widgets.input.scrolling import bind_wheel
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from model.collection.statistics.sets import POCKETS_A_PAGE, Binder, Pocket

_WHEEL_PER_TURN = 50
_DOUBLE_CLICK_MS = 400


class BinderView(tk.Canvas):
    """`place_at` is the pocket that the keyboard is on, and its page is the one that lies open.

    `on_change` hears that other pages are open, or that another pocket is pointed at. `catch_up`
    is to show the latest edit, so that no command acts on a pocket as it was before that.
    """

    def __init__(
        self,
        parent: tk.Misc,
        actions: CardActions,
        on_change: Callable[[], object],
        catch_up: Callable[[], object],
    ) -> None:
        super().__init__(parent, background=theme.NIGHT, highlightthickness=0, takefocus=True)
        self.binder: Binder | None = None
        self.place_at = 0
        self.painter = BinderPainter(self, actions.picture_path)
        self._actions, self._on_change, self._catch_up = actions, on_change, catch_up
        self._pockets: list[Pocket] = []
        self._pointer: Point | None = None
        self._follows_keys = False
        self._last_click: tuple[int, int] | None = None
        self._wheel_turned = 0.0
        self._resizing = Timer(self, self._redraw)
        self._bind_events()

    @property
    def open_pages(self) -> range:
        """Those in sight, counted from 0."""
        first = self._first // POCKETS_A_PAGE
        pages = self.binder.pages if self.binder else 0
        return range(first, min(first + self.painter.layout.pages, pages))

    @property
    def pointed_at(self) -> Pocket | None:
        """The pocket under the pointer, or the keyboard's while that is in use."""
        return None if (at := self._active()) is None else self._pockets[at]

    def show(self, binder: Binder | None, place: int) -> None:
        self.binder = binder
        self.place_at = max(0, min(place, len(binder) - 1)) if binder else 0
        self._redraw()

    def open_page(self, page: int) -> None:
        if page not in self.open_pages:
            self.show(self.binder, page * POCKETS_A_PAGE)

    def turn(self, step: int) -> None:
        if self._can_turn(step):
            self.show(self.binder, self.place_at + step * self.painter.layout.pockets)

    def in_window(self, point: Point) -> Point:
        """Where a point of the cover is in the canvas's window."""
        return point[0] - self.canvasx(0), point[1] - self.canvasy(0)

    @property
    def _first(self) -> int:
        return self.place_at - self.place_at % self.painter.layout.pockets

    def _can_turn(self, step: int) -> bool:
        return 0 <= self._first + step * self.painter.layout.pockets < len(self.binder or ())

    def _bind_events(self) -> None:
        self.bind("<Configure>", self._on_resize)
        self.bind("<Motion>", self._on_motion)
        self.bind("<Leave>", lambda _: self._point_at(None))
        self.bind("<Button-1>", self._on_click)
        for sequence in ("<FocusIn>", "<FocusOut>"):
            self.bind(sequence, lambda _: self._draw_controls())
        bind_wheel(self, self._on_wheel)
        keys: dict[str, Callable[[], object]] = {
            "Left": partial(self._step_across, -1),
            "Right": partial(self._step_across, 1),
            "Up": lambda: self._go_to(self.place_at - ACROSS),
            "Down": lambda: self._go_to(self.place_at + ACROSS),
            "Prior": partial(self.turn, -1),
            "Next": partial(self.turn, 1),
            "Home": partial(self._go_to, 0),
            "End": lambda: self._go_to(len(self.binder or ()) - 1),
            "Return": partial(self._press, 0),
            "space": partial(self._press, 0),
            "Shift-Return": partial(self._press, -1),
        }
        for key, action in keys.items():
            self.bind(f"<{key}>", partial(self._on_key, action))

    def _commands(self, pocket: Pocket) -> list[Command]:
        """A click anywhere in the pocket runs the first, unless it is on the other's button."""
        actions, binder = self._actions, self.binder
        assert binder is not None
        if pocket.card is None:
            return [
                Command("binder.want", "Want it", partial(actions.want_missing, binder, pocket)),
                Command("binder.enter", "Have it…", partial(actions.enter_missing, binder, pocket)),
            ]
        own = Command("binder.own", "Got it", partial(actions.own_wanted, binder, pocket))
        edit = Command("binder.edit", "Edit…", partial(actions.edit_pocket, pocket))
        return [own, edit] if pocket.is_wanted else [edit]

    def _redraw(self) -> None:
        if self.winfo_width() <= 1:
            return
        self.painter.fit()
        binder, first = self.binder, self._first
        places = range(first, min(first + self.painter.layout.pockets, len(binder or ())))
        self._pockets = list(map(binder.pocket, places)) if binder else []
        self.painter.draw_pages(self._pockets, [page + 1 for page in self.open_pages])
        self._draw_controls()

    def _draw_controls(self) -> None:
        painter, arrow = self.painter, self._arrow_under()
        painter.clear_controls()
        for step in filter(self._can_turn, (-1, 1)):
            painter.draw_arrow(step, step == arrow)
        if (at := self._active()) is not None:
            labels = [command.text for command in self._commands(self._pockets[at])]
            painter.draw_ring(at, theme.GOLD if self._follows_keys else theme.IVORY)
            if len(labels) > 1:  # An owned card's one button would only hide its copies.
                painter.draw_buttons(
                    at, labels, 0 if self._follows_keys else self._button_under(at)
                )
        self.configure(cursor="hand2" if arrow or self._pocket_under() is not None else "")
        self._on_change()

    def _active(self) -> int | None:
        if not self._follows_keys:
            return self._pocket_under()
        at = self.place_at - self._first
        return at if at < len(self._pockets) and str(self.tk.call("focus")) == str(self) else None

    def _is_under(self, box: Box) -> bool:
        if self._pointer is None:
            return False
        x, y = self._pointer
        return box.left <= x < box.right and box.top <= y < box.bottom

    def _pocket_under(self) -> int | None:
        boxes = map(self.painter.layout.pocket, range(len(self._pockets)))
        return next((at for at, box in enumerate(boxes) if self._is_under(box)), None)

    def _button_under(self, at: int) -> int:
        count = len(self._commands(self._pockets[at]))
        return count - 1 if self._is_under(self.painter.layout.button(at, count - 1, count)) else 0

    def _arrow_under(self) -> int:
        """The step of the arrow on whose side of the binder the pointer is, or 0."""
        if self._pointer is None:
            return 0
        layout, x = self.painter.layout, self._pointer[0]
        step = (x > layout.page(layout.pages - 1).right) - (x < layout.page(0).left)
        return step if self._can_turn(step) else 0

    def _target(self) -> tuple[object, ...]:
        at = self._pocket_under()
        return (
            self._follows_keys,
            at,
            at is not None and self._button_under(at),
            self._arrow_under(),
        )

    def _point_at(self, pointer: Point | None) -> None:
        before, self._pointer = self._target(), pointer
        self._follows_keys &= pointer is None
        if self._target() != before:
            self._draw_controls()

    def _on_motion(self, event: tk.Event[tk.Canvas]) -> None:
        self._point_at((self.canvasx(event.x), self.canvasy(event.y)))

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.focus_set()
        self._on_motion(event)
        if step := self._arrow_under():
            self.turn(step)
        elif (at := self._pocket_under()) is not None:
            self.place_at, last = self._first + at, self._last_click
            self._last_click = self.place_at, event.time
            # The rest of a double-click would own the card that its first half has just wanted.
            if not (
                last and last[0] == self.place_at and 0 < event.time - last[1] < _DOUBLE_CLICK_MS
            ):
                self._run(self._button_under(at))

    def _on_key(self, action: Callable[[], object], _: tk.Event[tk.Canvas]) -> str:
        action()
        if self.winfo_exists():  # The window may have been closed under the editor.
            self._follows_keys = True
            self._draw_controls()
        return "break"

    def _on_wheel(self, pixels: float) -> None:
        self._wheel_turned += pixels  # A touchpad sends many small turns.
        if abs(self._wheel_turned) >= px(_WHEEL_PER_TURN):
            self.turn(1 if self._wheel_turned > 0 else -1)
            self._wheel_turned = 0

    def _on_resize(self, _: tk.Event[tk.Canvas]) -> None:
        self._resizing.start(RESIZE_SETTLES_MS if self._pockets else 0)

    def _go_to(self, place: int) -> None:
        if 0 <= place < len(self.binder or ()):
            first, self.place_at = self._first, place
            if self._first != first:
                self._redraw()

    def _step_across(self, step: int) -> None:
        """Past a page's edge, to the same row of the next page."""
        is_at_edge = not 0 <= self.place_at % ACROSS + step < ACROSS
        place = self.place_at + step * (POCKETS_A_PAGE - ACROSS + 1 if is_at_edge else 1)
        last = len(self.binder or ()) - 1
        self._go_to(last if place > last >= place - place % POCKETS_A_PAGE else place)

    def _press(self, which: int) -> None:
        """The first key only shows where the keyboard is."""
        if self._follows_keys:
            self._run(which)

    def _run(self, which: int) -> None:
        self._catch_up()
        if self.binder is not None:
            self._commands(self.binder.pocket(self.place_at))[which].run(self)
