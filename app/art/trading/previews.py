"""Small pictures of how an export will look."""

from collections.abc import Callable

from PIL import Image

from app.art.box import Box
from app.art.trading import face_height, render_face
from app.art.trading.colours import WHITE
from app.art.trading.face import render_square_face
from app.art.trading.fitting import Fitted, Style, printable, text_width
from app.art.trading.lettering import write
from app.art.trading.paint import Size
from app.art.trading.pictures import PicturePath
from model.collection.export.listing import Listing
from model.collection.export.text import copies_text, details_of

_NIGHT, _IVORY, _GOLD, _MUTED = "#0d1224", "#fdfaf2", "#ecc15f", "#aab3d0"  # As on the web page.
_FACES_ACROSS = 4
_USUAL_WIDTH = 560


def web_page(listing: Listing, summary: str, size: Size, picture_path: PicturePath) -> Image.Image:
    """The top of the listing's web page."""
    scaled = _scaler(size)
    page, gap = Image.new("RGB", size, _NIGHT), scaled(16)
    width = (page.width - gap) // _FACES_ACROSS - gap

    def say(text: str, x: int, y: int, room: int, style: Style, colour: str) -> None:
        text = printable(text)
        while text_width(text, style.weight) * style.size > room:
            text = f"{text[:-2]}…"
        if text:
            write(page, 1, Fitted((text,), style), Box(x, y, x, y), colour)

    across = page.width - 2 * gap
    say(listing.title, gap, scaled(28), across, Style("Bold", scaled(22)), _IVORY)
    say(summary, gap, scaled(52), across, Style("Regular", scaled(14)), _GOLD)
    for place, line in enumerate(listing.lines()[: 2 * _FACES_ACROSS]):
        row, column = divmod(place, _FACES_ACROSS)
        x, y = gap + column * (width + gap), scaled(72) + row * (face_height(width) + scaled(72))
        face = render_face(line.card, width, picture_path(line.card))
        page.paste(face, (x, y), face)
        y += face.height + scaled(12)
        name = f"{copies_text(line)} {line.card.name}"
        say(name, x, y, width, Style("Bold", scaled(12)), _IVORY)
        details, small = details_of(listing, line), Style("Regular", scaled(11))
        for at in range(3):
            text = " · ".join(details[2 * at : 2 * at + 2 if at < 2 else None])
            say(text, x, y + scaled(15 + 14 * at), width, small, _MUTED)
    return page


def cards_to_cut(listing: Listing, size: Size, picture_path: PicturePath) -> Image.Image:
    """The first sheet of the listing's cards."""
    scaled = _scaler(size)
    picture, margin = Image.new("RGB", size, _NIGHT), scaled(12)
    width = round((picture.height - 4 * margin) / 3 * 63 / 88)
    left = (picture.width - 3 * width) // 2
    picture.paste(
        WHITE, (left - margin, margin, picture.width - left + margin, picture.height - margin)
    )
    rows = zip(listing.cards, listing.copies, strict=True)
    cards = [card for card, copies in rows for _ in range(min(copies, 9))]
    for place, card in enumerate(cards[:9]):
        face = render_square_face(card, width, picture_path(card))
        picture.paste(face, (left + place % 3 * width, 2 * margin + place // 3 * face.height))
    return picture


def _scaler(size: Size) -> Callable[[float], int]:
    return lambda length: round(length * size[0] / _USUAL_WIDTH)
