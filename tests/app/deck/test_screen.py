import pytest

from app.widgets.controls.buttons import looks_enabled
from model.cards import Deck

pytestmark = pytest.mark.slow


def middle_of_deck(felt):
    left, top, right, bottom = felt.bbox("deck")
    return (left + right) // 2, (top + bottom) // 2


@pytest.mark.parametrize("speed", ["off", "slow"])
def test_deal_shows_all_52_cards_in_order_however_fast_the_clicks(launch, speed):
    app = launch("deck", speed=speed)
    for left, name in zip(range(51, -1, -1), str(Deck()).splitlines(), strict=True):
        app.click("Deal")
        deck = app.window.screen.deck
        assert (str(deck.dealt[-1]), len(deck)) == (name, left)
    app.wait_until(lambda: {"King of Clubs", "0 cards left"} <= set(app.texts()))
    assert not app.is_enabled("Deal")


def test_shuffle_mixes_only_the_cards_still_in_the_deck(launch):
    app = launch("deck", speed="fast")
    app.press("space", "space")
    deck = app.window.screen.deck
    before = str(deck).splitlines()
    app.click("Shuffle")
    app.wait_until(lambda: not app.window.screen.view.felt.animator.is_playing)
    assert str(deck).splitlines() != before
    assert sorted(str(deck).splitlines()) == sorted(before)
    assert "2 of Spades" in app.texts()


def test_new_deck_restores_the_first_view(launch):
    app = launch("deck", speed="slow")
    screen = app.window.screen
    first_deck, first_texts = screen.deck, app.texts()
    first_items = len(screen.view.felt.find_all())
    for button in ("Deal", "Shuffle", "Deal", "New deck"):
        app.click(button)
    assert screen.deck is not first_deck
    assert str(screen.deck) == str(Deck())
    assert app.texts() == first_texts
    assert len(screen.view.felt.find_all()) == first_items


def test_a_click_on_the_deck_deals(launch):
    app = launch("deck")
    felt = app.window.screen.view.felt
    app.click(felt, *middle_of_deck(felt))
    assert "Ace of Spades" in app.texts()


def test_resizing_and_leaving_in_mid_flight_finish_the_motion(launch):
    app = launch("deck", speed="slow")
    felt = app.window.screen.view.felt
    items = len(felt.find_all())
    app.click("Deal")
    app.resize(900, 600)
    app.wait_until(lambda: felt.width == felt.winfo_width())
    app.click("Shuffle")
    app.show("war")
    assert not felt.animator.is_playing
    assert len(felt.find_all()) == items + 1, "only the card in the spread is new"


def test_a_card_in_flight_does_not_swallow_a_click_on_the_deck(launch):
    app = launch("deck", speed="slow")
    felt = app.window.screen.view.felt
    app.click("Shuffle")
    for _ in range(5):
        app.click(felt, *middle_of_deck(felt))
    app.click(felt, felt.width - 5, 5)
    felt.animator.finish()
    assert app.shows("47 cards left")


def test_the_spread_keeps_each_suit_in_order_whatever_the_deal(launch):
    app = launch("deck", speed="slow")
    felt = app.window.screen.view.felt
    app.click("Shuffle")
    app.press(*["space"] * 52)
    felt.animator.finish()
    for suit in "shdc":
        items = [felt.find_withtag(f"card_{rank}{suit}")[0] for rank in range(1, 14)]
        across, down = zip(*map(felt.coords, items), strict=True)
        assert list(across) == sorted(set(across)) and len(set(down)) == 1
        assert [item for item in felt.find_all() if item in items] == items, "no index is covered"


def test_an_empty_deck_says_what_to_do_next(launch):
    app = launch("deck", speed="off")
    app.press(*["space"] * 52)
    assert app.shows("new deck")
    assert str(app.button("New deck")["style"]) == "Primary.TButton"
    app.click("New deck")
    assert str(app.button("Deal")["style"]) == "Primary.TButton"


def test_the_name_the_count_and_the_buttons_wait_for_the_card(launch):
    app = launch("deck", speed="slow")
    screen = app.window.screen
    for _ in range(52):
        screen.dealCard()
    assert {"Queen of Clubs", "1 card left"} <= set(app.texts())
    assert not app.is_enabled("Deal") and looks_enabled(app.button("Deal"))
    screen.view.felt.animator.finish()
    assert "King of Clubs" in app.texts() and not looks_enabled(app.button("Deal"))


def test_page_down_deals_and_page_up_takes_the_card_back(launch):
    app = launch("deck")
    app.press("Next", "Next", "Prior")
    assert {"Ace of Spades", "51 cards left"} <= set(app.texts())
    app.press("Prior", "Prior")
    assert "Deal a card" in app.texts() and str(app.window.screen.deck) == str(Deck())
