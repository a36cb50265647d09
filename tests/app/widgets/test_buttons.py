from tkinter import ttk

import pytest

from app.widgets.controls.buttons import CommandButton, looks_enabled, refresh_buttons
from app.widgets.input.commands import Command


def look(button):
    ink = ttk.Style(button).lookup(button["style"], "foreground", button.state())
    return looks_enabled(button), str(ink), str(button["style"]), button["text"]


@pytest.mark.slow
def test_a_held_look_outlasts_the_state_until_the_next_plain_refresh(launch):
    driver = launch("deck")
    over, presses = [], []
    bar = ttk.Frame(driver.window)
    bar.place(x=0, y=0)
    commands = (
        Command("game.roll", lambda: "Done" if over else "Roll", enabled=lambda: not over),
        Command("game.new", "New", lambda: presses.append(1), enabled=lambda: bool(over)),
    )
    buttons = [CommandButton(bar, each._replace(primary=each.enabled)) for each in commands]
    for button in buttons:
        button.pack()
    driver.settle()
    before = [look(button) for button in buttons]

    over.append(True)
    for _ in range(2):
        refresh_buttons(bar, hold_look=True)
    assert [str(button["state"]) for button in buttons] == ["disabled", "normal"]
    assert [button.instate(["disabled"]) for button in buttons] == [True, False]
    assert [look(button) for button in buttons] == before
    driver.click(buttons[1])
    assert presses == [1]

    refresh_buttons(bar)
    assert [look(button)[:3] for button in buttons] == [each[:3] for each in reversed(before)]
    assert buttons[0]["text"] == "Done"
