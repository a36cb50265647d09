"""The one Tk window, which holds the sidebar and the screens."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import TYPE_CHECKING, Any

from app import NAME
from app.art.assets import ASSETS
from app.shell.catalogue import SCREENS
from app.shell.commands import applying_to, shell_commands
from app.shell.menus import MenuBar
from app.shell.notices import Notices
from app.shell.platform import placement
from app.shell.platform.keyboard import mend_default_bindings
from app.shell.players.carry_over import carry_over_players
from app.shell.players.shared import Players
from app.shell.preferences import Preferences
from app.shell.screen import Screen
from app.shell.sidebar import Sidebar
from app.storage import Store, home
from app.widgets import theme
from app.widgets.dialogs.modal import is_blocked, raise_dialog
from app.widgets.input.keys import IS_MAC
from app.widgets.theme import desktop, growth
from app.widgets.theme.styles import Styles
from model.players import VERSION as PLAYERS_VERSION

if TYPE_CHECKING:
    from app.document.open_collection import OpenCollection
    from app.shell.errors import ErrorReporter
    from app.shell.platform.sound import Speaker
    from model.cardlist.row import Row


class MainWindow(tk.Tk):
    """Serves the screens as their `Shell`."""

    def __init__(self) -> None:
        desktop.prepare_process()
        super().__init__(className="CardParlor")
        desktop.adapt_theme(self)
        self._styles = Styles(self)
        mend_default_bindings(self)
        self.configure(background=theme.PANEL)
        self._icon = tk.PhotoImage(master=self, file=ASSETS / "icon" / "icon-64.png")
        self.iconphoto(True, self._icon)

        self.screens: dict[str, Screen] = {}
        self.screen: Screen | None = None
        self.menus = MenuBar(self, partial(placement.set_full_screen, self, False))
        self._screen_area = ttk.Frame(self)
        self._sidebar = Sidebar(self)
        self._notices = Notices(self._screen_area, self._sidebar)
        self.preferences = Preferences(self.warn)
        self.players = Players(self.store("players", PLAYERS_VERSION))
        carry_over_players(self.players, self.store)
        self._commands = shell_commands(
            self.preferences,
            show_screen=self.show,
            is_full_screen=partial(placement.is_full_screen, self),
            set_full_screen=partial(placement.set_full_screen, self),
            show_records=self.show_records,
            change_app_menu=self._change_app_menu,
            close=self.close,
            show_rules=self.show_rules,
            show_about=self.show_about,
        )
        growth.follow_size(*placement.restore(self, self.preferences))
        self._sidebar.fill(self._commands)
        self._sidebar.pack(side="left", fill="y")
        self._screen_area.pack(fill="both", expand=True)
        self._screen_area.grid_propagate(False)  # Or a screen that asks for no room stays hidden.
        self._screen_area.rowconfigure(1, weight=1)
        self._screen_area.columnconfigure(0, weight=1)
        self._sidebar.lower()  # First in the Tab order.
        self.bind("<FocusIn>", self._on_focus, add=True)
        self._screen_area.bind("<Configure>", self._on_resize)
        self.protocol("WM_DELETE_WINDOW", self.close)
        # tkinter silently drops an error in one of Tk's own scripts, unless this command exists.
        self.createcommand("bgerror", self._on_tcl_error)
        if desktop.is_x11(self):  # Elsewhere these commands open the system's own chooser.
            for command in ("tk_getOpenFile", "tk_getSaveFile", "tk_chooseDirectory"):
                self.createcommand(command, partial(self._choose_file, command))
        if IS_MAC:
            self.answer_apple_events()

    def start(
        self, screen: str | None = None, deal: int | None = None, file: Path | None = None
    ) -> None:
        """Show the first screen: the one asked for or implied, or else the one last used."""
        implied = "war" if deal is not None else None
        if file is not None or (implied is None and _has_work_to_recover()):
            implied = "collection"

        def open_what_was_asked_for() -> None:
            if file is not None:
                self._built("collection").open_file(file)
            if deal is not None:  # After the file, whose cards a duel is dealt from.
                self._built("duel" if screen == "duel" else "war").open_deal(deal)

        def begin() -> None:
            # These may show a dialog, so they wait until the window is there to centre it on.
            # They are queued first, to come before a screen's own reopening of its last file.
            self.after(0, open_what_was_asked_for)
            self.show(screen or implied or self.preferences.screen)

        self.after_idle(begin)  # In the event loop, a failure is reported like any other.

    def answer_apple_events(self) -> None:
        from app.shell.platform.mac_os import AppleEvents

        AppleEvents(
            self,
            is_ready=lambda: self.screen is not None,
            open_file=self._open_file,
            notify=self.notify,
            show_options=self.menus.pop_up_options,
            show_about=self.show_about,
            close=self.close,
        )

    def show(self, name: str) -> Screen:
        """Bring a screen to the front, building it the first time."""
        if self.screen is not None and self.screens.get(name) is not self.screen:
            self._notices.drop_notice()
        screen: Screen = self._built(name)
        if screen is self.screen:
            return screen
        if self.screen is not None:
            self.screen.on_hide()
            self.screen.grid_forget()
        self.screen = screen
        screen.grid(row=1, column=0, sticky="nsew")
        self._sidebar.current.set(name)
        self.preferences.set(screen=name)
        self.refresh_menus()
        self.refresh_title()
        screen.focus_set()
        screen.on_show()
        return screen

    def close(self) -> None:
        """Quit, unless the user wants to keep unsaved work open."""
        if is_blocked(self):
            # An open dialog may hold typed work, and its caller is still waiting for the answer.
            self.bell()
            raise_dialog(self)
            return
        if "open_collection" in vars(self) and not self.open_collection.confirm_close():
            return
        if self.screen is not None:
            self.screen.on_hide()
        placement.remember(self, self.preferences)
        self.destroy()

    def destroy(self) -> None:
        timers = self.tk.splitlist(self.tk.call("after", "info"))
        for timer in timers:  # Tcl would still run them, after their widgets have gone.
            self.tk.call("after", "cancel", timer)
        super().destroy()

    @cached_property
    def open_collection(self) -> OpenCollection:
        from app.document.open_collection import OpenCollection

        return OpenCollection(self._screen_area, self.notify, self.warn, self._notices.withdraw)

    def duel_with(self, cards: Sequence[Row]) -> None:
        self.show("duel")
        self._built("duel").open_team(cards)

    def notify(self, text: str) -> None:
        self._notices.notify(text)

    def warn(self, text: str) -> None:
        self._notices.warn(text)

    def play(self, sound: str) -> None:
        if not self.preferences.muted:
            self._speaker.play(sound)

    def store(self, name: str, version: int) -> Store:
        return Store(name, version, self.warn)

    def refresh_title(self) -> None:
        if self.screen is not None:
            title = self.screen.subtitle() or SCREENS[self.preferences.screen].title
            self.title(f"{title} — {NAME}")

    def refresh_menus(self) -> None:
        if self.screen is not None:
            self.menus.show(
                [*self.screen.commands(), *applying_to(self.preferences.screen, self._commands)]
            )

    def show_rules(self) -> None:
        from app.shell.help import show_rules

        if self.screen is not None:
            title = SCREENS[self.preferences.screen].title
            show_rules(self, title, self.screen.rules, self.menus.commands, self.preferences)

    def show_records(self) -> None:
        from app.shell.players.dialog import show_players

        if self.screen is not None:
            show_players(self, self.players, self.screen.person())

    def show_about(self) -> None:
        from app.shell.help import show_about

        show_about(self)

    def report_callback_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
        else:
            self._errors.report(error)

    def _on_tcl_error(self, message: str) -> None:
        self.report_callback_exception(tk.TclError, tk.TclError(message), None)

    def _on_resize(self, _: tk.Event[ttk.Frame]) -> None:
        # With what the menu bar took, or a step that makes it taller could undo itself.
        growth.follow_size(self.winfo_width(), self.winfo_height() + self.menus.height_gained())

    def _open_file(self, path: Path) -> None:
        self.show("collection")
        self._built("collection").open_file(path)

    def _on_focus(self, event: tk.Event[tk.Misc]) -> None:
        # The window itself hears of the focus only when it comes from outside.
        if event.widget is self and "open_collection" in vars(self):
            self.open_collection.on_activate()
        if event.widget is self and self.screen is not None and not is_blocked(self):
            self.players.catch_up()
            self.screen.on_activate()

    def _choose_file(self, command: str, *options: str) -> str:
        from app.widgets.dialogs.file_chooser import choose_for_tk

        reporting_errors = tk.CallWrapper(partial(choose_for_tk, self, command), None, self)
        return reporting_errors(*options) or ""

    def _change_app_menu(self) -> None:
        from app.shell.platform.app_menu import change_app_menu

        change_app_menu(self, self.notify)

    def _built(self, name: str) -> Any:
        if name not in self.screens:
            screen_class = getattr(
                import_module(f"app.{name}.screen"), f"{name.capitalize()}Screen"
            )
            self.screens[name] = screen_class(self._screen_area, self)
        return self.screens[name]

    @cached_property
    def _speaker(self) -> Speaker:
        from app.shell.platform.sound import Speaker

        return Speaker()

    @cached_property
    def _errors(self) -> ErrorReporter:
        from app.shell.errors import ErrorReporter

        return ErrorReporter(self)


def _has_work_to_recover() -> bool:
    if not any((home() / "recovery").glob("*")):  # The usual case, settled without an import.
        return False
    from app.document.recovery_folder import has_abandoned_work

    return has_abandoned_work()
