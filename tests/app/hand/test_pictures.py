"""The pictures that the tree is made of, and what a step repaints."""

import pytest
from PIL import Image, ImageChops, ImageColor

from app.art.cards import CardStyle, card_image, suit_ink
from app.art.shapes import flattened, hard_edged
from app.hand import art, fan
from app.hand.scene import Mark
from model.hand.faces import face_of

GROUND = "#145c3c"


@pytest.mark.parametrize("width", [16, 31, 56])
def test_a_ring_hides_the_felt_that_is_blended_into_a_cards_edge(width):
    face, style = face_of("H", 10), CardStyle()
    wanted = art.node_image(face, width, style, Mark.CURRENT)
    drawn = Image.new("RGBA", wanted.size)
    card = hard_edged(art.index_card(face, width, style), 40, GROUND)
    for layer in card, art.ring_image(width, Mark.CURRENT):
        art.paste_centred(drawn, layer, drawn.width / 2, drawn.height / 2)
    difference = ImageChops.difference(flattened(drawn, GROUND), flattened(wanted, GROUND))
    assert max(most for _, most in difference.getextrema()) <= 16


def test_drawing_a_card_leaves_the_shared_blank_as_it_was():
    ten = face_of("H", 10)
    first = art.index_card(ten, 40, CardStyle()).tobytes()
    assert art.index_card(face_of("H", "K"), 40, CardStyle()).tobytes() != first
    assert art.index_card(ten, 40, CardStyle()).tobytes() == first


@pytest.mark.slow
def test_the_fan_stays_over_cards_that_are_drawn_later(open_hand):
    app = open_hand("H7 S3 CQ")
    felt = app.view.felt
    app.wait_until(lambda: felt.find_withtag(fan.TAG))
    app.enter("S3", "Find")
    assert felt.find_all()[-1:] == felt.find_withtag(fan.TAG)
    card, ring = felt.find_withtag("card_3s")
    assert felt.bbox(ring)[0] < felt.bbox(card)[0]


@pytest.mark.parametrize("suit", "shdc")
@pytest.mark.parametrize("style", [CardStyle(), CardStyle(four_colour=True)])
def test_a_suit_has_the_ink_of_the_middle_pip_of_its_three(suit, style):
    three = card_image(f"3{suit}", 100, style)
    printed = three.getpixel((three.width // 2, three.height // 2))[:3]
    assert ImageColor.getrgb(suit_ink(suit, style)) == pytest.approx(printed, abs=4)


@pytest.mark.slow
def test_a_zoomed_tree_looks_as_one_that_is_drawn_afresh(open_hand):
    app = open_hand("H7 S3 CQ DA SK SK")
    felt = app.view.felt

    def drawn():
        app.wait_until(lambda: app.view.painter.pictures.is_sharp)
        return sorted((felt.type(item), felt.bbox(item)) for item in felt.find_withtag("tree"))

    before = drawn()
    for steps in -2, -3, 1:
        app.view.zoom(steps)
    zoomed = drawn()
    felt.redraw()
    assert before != zoomed == drawn()
