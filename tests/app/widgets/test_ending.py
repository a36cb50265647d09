import pytest

from app.widgets.canvas.ending import TAG, EndingPanel, ending_for
from app.widgets.input.commands import Command

pytestmark = pytest.mark.slow

NAMES, INKS = ("Ann", "W" * 16), ("#ecc15f", "#8db8ff")


def panel_on(driver, pressed):
    felt = driver.window.screen.view.felt
    again = Command("game.again", "Play again", lambda: pressed.append("again"))
    return felt, EndingPanel(felt, again, lambda: pressed.append("records"))


def test_an_ending_has_its_words_one_gold_button_and_a_way_to_the_records(launch):
    driver, pressed = launch("deck"), []
    felt, panel = panel_on(driver, pressed)
    ending = ending_for(0, 0, NAMES, INKS, "28 to 24", ["A note"], ["An honour"])
    panel.show(ending)
    driver.settle()
    assert {"You win", "28 to 24", "A note", "An honour"} <= set(driver.texts())
    assert driver.button("Play again")["style"] == "Primary.TButton"
    panel.show(ending._replace(notes=("Another note",)))
    driver.settle()
    assert driver.shows("Another note") and not driver.shows("A note")
    driver.click("Play again")
    driver.click("Records")
    assert pressed == ["again", "records"]
    driver.button("Records").focus_set()
    panel.show(None)
    driver.settle()
    assert not driver.shows("You win") and not driver.shows("Play again")
    assert driver.window.focus_lastfor() is felt.master


def test_long_words_stay_on_the_plate_and_the_plate_on_the_felt(launch):
    driver = launch("deck")
    driver.resize(900, 600)
    felt, panel = panel_on(driver, [])
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    panel.show(ending_for(1, None, NAMES, INKS, "word " * 12, ["word " * 30]), (felt.width / 2, 0))
    plate = felt.bbox(*(item for item in felt.find_withtag(TAG) if felt.type(item) == "image"))
    assert felt.bbox(TAG) == plate
    assert min(plate) >= 0 and plate[2] <= felt.width and plate[3] <= felt.height


@pytest.mark.parametrize(
    ("winner", "lone_seat", "is_celebrated"),
    [(0, 0, True), (1, 0, False), (1, None, True), (None, 0, False), (None, None, False)],
)
def test_only_a_persons_win_is_celebrated(launch, winner, lone_seat, is_celebrated):
    driver = launch("deck", speed="normal")
    felt, panel = panel_on(driver, [])
    ending = ending_for(winner, lone_seat, NAMES, INKS, "28 to 24")
    panel.show(ending)
    at_rest = felt.find_all()
    felt.animator.play(panel.announcement(ending))
    assert (felt.find_all() != at_rest) == is_celebrated
    felt.animator.finish()
    assert felt.find_all() == at_rest
