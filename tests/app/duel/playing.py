"""What the duel's tests share."""

from tkinter import ttk

from model.trading import Card, Deck

NEWT = Card("Newt", "Water", 60, {"Jet": 20, "Wave": 30, "Wink": 0}, False)
LARK = Card("Lark", "Fire", 60, {"Nip": 10, "Blaze": 40}, False)
MOLE = Card("Mole", "Earth", 40, {"Dig": 20}, False)


def wait_for_turn(app):
    screen = app.window.screen
    state = screen.duel_state
    app.wait_until(
        lambda: (
            state.shown_match
            and not (state.waiting_for or state.shown_match.level_to_play)
            and not screen.view.is_playing_action
        )
    )


def play(app, *keys):
    for key in keys:
        app.press(key)
        wait_for_turn(app)


def choice_buttons(app):
    return [each for each in app.visible(ttk.Button) if "\n" in each["text"]]


def write_cards(path, cards):
    deck = Deck()
    for card in cards:
        deck.addCard(card)
    deck.saveToFile(path)
    return path
