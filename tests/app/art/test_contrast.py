import pytest

from app.art.trading import face, frame
from app.art.trading.lettering import write
from model.trading import TYPES, Card
from tests.app.widgets.test_theme import contrast


@pytest.mark.parametrize("shiny", [False, True])
@pytest.mark.parametrize("kind", TYPES)
def test_every_word_on_a_face_stands_out_from_every_pixel_under_it(monkeypatch, kind, shiny):
    worst = {}

    def measure(image, scale, words, box, colour, *alignment):
        letters = image.convert("L").point(lambda _: 0).convert("RGB")
        write(letters, scale, words, box, "#ffffff", *alignment)
        under = image.convert("RGB").crop(letters.getbbox())
        grounds = under.getcolors(under.width * under.height)
        worst[words.lines] = min(contrast(colour, ground) for _, ground in grounds)

    monkeypatch.setattr(face, "write", measure)
    monkeypatch.setattr(frame, "write", measure)
    monkeypatch.setattr(face, "ribbon", frame.ribbon.__wrapped__)  # Past the cache.
    moves = {f"A move with a long name {n}": 100 + n for n in range(5)}
    face.render_face(Card("A name that fills the plate", kind, 250, moves, shiny), 315)
    assert len(worst) == 15
    assert min(worst.values()) >= 4.5, worst
