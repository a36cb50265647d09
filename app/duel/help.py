"""What F1 says about the Duel screen."""

from PIL import Image

from app.duel.art import face_image, portrait_image, portrait_name, ring_image
from app.widgets import theme
from model.duel.ladder import RIVALS


def _in_a_row(pictures: list[Image.Image], width: int) -> Image.Image:
    row = Image.new("RGBA", (width, pictures[0].height))
    step = (width - pictures[0].width) // (len(pictures) - 1)
    for at, picture in enumerate(pictures):
        row.alpha_composite(picture, (at * step, 0))
    return row


def _fighters(width: int, _: object) -> Image.Image:
    return _in_a_row(
        [face_image(rival.cards[0], None, width * 9 // 20) for rival in RIVALS[:2]], width
    )


def _ring(width: int, _: object) -> Image.Image:
    return ring_image(width * 2 // 3, "Water", "Fire")


def _rivals(width: int, _: object) -> Image.Image:
    return _in_a_row(
        [
            portrait_image(portrait_name(each.type), width * 2 // 5, theme.GOLD)
            for each in RIVALS[:3]
        ],
        width,
    )


RULES = (
    (
        "The duel",
        "Each side sends out a card, and then they take turns. A move's damage comes off the "
        "opposing card's HP, and at 0 that card falls. Whoever has no card left loses. After 200 "
        "turns the larger share of the team's HP wins. There is no chance, and nothing is hidden: "
        "point at a small card or at a move to read it.",
        _fighters,
    ),
    (
        "Types and moves",
        "Click a move on your card, or press its number. Each type does double damage to the next: "
        "Water, Fire, Air, Earth, Magi, Astral, and Water again. A move that was used is spent "
        "until the card has used all its moves, or has been swapped out.",
        _ring,
    ),
    (
        "Swapping",
        "Click a reserve, or press the key on it, to swap it in. That takes your turn, and cards "
        "keep their wounds. A card that has just come in must attack before you can swap again.",
    ),
    (
        "The ladder",
        "Six rivals, one for each type, wait in order. Their cards are scaled to your team, so any "
        "team can climb. Each player has a ladder of their own.",
        _rivals,
    ),
    (
        "Your cards",
        "Any card of the open collection with HP and a move can play, or else the starter cards. A "
        "type outside the ring neither beats nor is beaten. A duel never changes your cards. "
        "Click your team or your opponent to change them, and press Play or Enter. The "
        "computer or a second person gets an equal team, one that you pick, or a friend's file.",
    ),
    (
        "Hints, undo and records",
        "A duel is scored once, when it first ends. A win over the computer with a hint or an undo "
        "is not scored, though it climbs the ladder. An unfinished duel is saved after every turn.",
    ),
)
