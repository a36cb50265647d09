import pytest

from app.launch import shortcut
from app.shell.catalogue import SCREENS
from app.shell.platform import placement
from app.widgets.input.keys import IS_MAC
from app.widgets.theme.desktop import APP_MENU


def ids(app):
    return {command.id for command in app.window.menus.commands}


@pytest.mark.slow
def test_options_are_those_of_the_screen_in_front(launch):
    app = launch("craps")
    assert "game.records" in ids(app) and "options.back" not in ids(app)
    shown = []
    app.on_dialog(lambda dialog: (shown.append(dialog.title()), dialog.cancel()))
    app.choose("Game", "Players and records…")
    assert shown == ["Players and records"]
    app.show("deck")
    assert "options.back" in ids(app) and "game.records" not in ids(app)


@pytest.mark.slow
def test_escape_leaves_full_screen_on_every_screen_at_rest(launch, monkeypatch):
    asked = []  # A display without a window manager never grants it.
    monkeypatch.setattr(placement, "set_full_screen", lambda _, wanted: asked.append(wanted))
    app = launch("deck")
    for screen in SCREENS:
        app.show(screen)
        app.press("Ctrl-Mod-f" if IS_MAC else "F11", "Escape")
        assert (screen, asked) == (screen, [True, False])
        asked.clear()


@pytest.mark.slow
def test_the_app_menu_offers_only_what_can_be_done(launch, monkeypatch):
    entry = []
    monkeypatch.setattr(shortcut, "is_installed", lambda: bool(entry))
    monkeypatch.setattr(shortcut, "add", lambda: entry.append("added"))
    monkeypatch.setattr(shortcut, "remove", entry.clear)
    app = launch("deck")
    shown = app.answer("Add")
    app.choose("Options", f"Add to {APP_MENU}…")
    assert entry and "Remove" not in shown
    app.answer("Remove")
    app.choose("Options", f"Add to {APP_MENU}…")
    assert not entry


@pytest.mark.slow
def test_full_screen_survives_a_restart(launch, monkeypatch):
    asked = []  # A display without a window manager never grants it.
    monkeypatch.setattr(placement, "set_full_screen", lambda _, wanted: asked.append(wanted))
    for is_full in True, False:
        window = launch("deck").window
        monkeypatch.setattr(placement, "is_full_screen", lambda _, answer=is_full: answer)
        window.close()
    launch("deck")
    assert asked == [True]
