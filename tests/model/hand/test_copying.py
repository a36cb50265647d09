import copy
import pickle

import pytest

from model.hand import Card, PlayerHand
from model.hand.examples import SAMPLE, SORTED_DECK
from model.hand.faces import spell

COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


class SignedCard(Card):
    def __init__(self, signature):
        super().__init__("H", 7)
        self.signature = signature


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copied_card_keeps_its_class_and_attributes(copier):
    card = SignedCard("Ada")
    card.setCount(3)
    twin = copier(card)
    assert (type(twin), twin.signature, str(twin)) == (SignedCard, "Ada", "H 7 | 3\n")


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("faces", [SAMPLE, SORTED_DECK])
def test_a_copied_hand_is_the_same_tree_and_changes_alone(copier, faces):
    hand = PlayerHand()
    hand.root = SignedCard("Ada")
    with hand.recording():
        for face in faces:
            hand.put(*spell(face))
    before, twin = hand.preOrder(), copier(hand)
    assert (twin.preOrder(), twin.root.signature) == (before, "Ada")
    assert all(twin.delete(*spell(face)) for face in faces)
    assert (twin.preOrder(), hand.preOrder()) == ("H 7 | 1\n", before)
