import pytest

from app.widgets.dialogs import dialog as dialogs


@pytest.fixture
def app(launch):
    return launch("deck")


@pytest.mark.parametrize(("key", "answer"), [("Return", "save"), ("Escape", None)])
def test_a_question_answers_enter_and_escape(app, key, answer):
    app.on_dialog(lambda _: app.press(key))
    assert (
        dialogs.ask(app.window, "Save?", "Or not", {"discard": "Discard", "save": "Save"}) == answer
    )


def test_enter_presses_the_focused_button(app):
    app.on_dialog(lambda _: app.press("Tab", "Return"))
    assert (
        dialogs.ask(app.window, "Save?", "Or not", {"discard": "Discard", "save": "Save"})
        == "discard"
    )


def test_a_dialog_is_centred_on_the_window(app):
    offsets = []

    def middle(window):
        return window.winfo_rootx() + window.winfo_width() / 2

    app.on_dialog(
        lambda dialog: (offsets.append(middle(dialog) - middle(app.window)), dialog.close())
    )
    dialogs.tell(app.window, "Title", "Text")
    assert abs(offsets[0]) < 8


def test_a_wrong_value_is_explained_in_place(app):
    def fill_in(_):
        app.type("x\n")
        assert app.shows("invalid literal")
        app.press("BackSpace")
        app.type("42\n")

    app.on_dialog(fill_in)
    assert dialogs.ask_text(app.window, "Number", "Which?", int) == 42


def test_tcl_syntax_in_a_message_stays_text(app):
    shown = app.answer("OK")
    dialogs.tell(app.window, "[exit]", "$name {unbalanced \\ [bell]")
    assert shown[-2:] == ["[exit]", "$name {unbalanced \\ [bell]"]


def test_a_dialog_is_modal_before_any_waiting_event_is_handled(app):
    # Otherwise a double-click on a button opens its dialog twice.
    dialog = dialogs.Dialog(app.window, "Title")
    dialog.present()
    assert app.dialog() is dialog
    dialog.close()


def test_no_menu_command_runs_under_a_dialog(app):
    # macOS keeps the menu bar live, which `invoke` imitates.
    game = app.window.nametowidget(app.window.menus.entrycget("Game", "menu"))
    states = []

    def try_the_menu(dialog):
        game.invoke("Deal")
        game.refill()
        states.append(game.entrycget("Deal", "state"))
        dialog.close()

    app.on_dialog(try_the_menu)
    dialogs.tell(app.window, "Title", "Text")
    assert (states, len(app.window.screen.deck)) == (["disabled"], 52)
    app.choose("Game", "Deal")
    assert len(app.window.screen.deck) == 51
