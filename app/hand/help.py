"""What F1 says about the Hand screen."""

from functools import partial

from PIL import Image

from app.art.cards import CardStyle
from app.hand.drawing import draw_scene
from app.hand.layout import Layout
from app.hand.scene import scene_of
from model.hand.faces import parse_faces
from model.hand.workbench import Action, Workbench


def _picture(cards: str, action: Action, card: str, width: int, style: CardStyle) -> Image.Image:
    """The last step but one of an operation on a small hand."""
    workbench = Workbench()
    workbench.start_over(parse_faces(cards))
    (operation,) = workbench.apply(action, parse_faces(card))
    scene = scene_of(operation, len(operation.steps) - 2)
    picture = Image.new("RGBA", (width, width * 3 // 4))
    layout = Layout(scene.tree)
    size = int(layout.fitting_card(*picture.size))
    left = (width - layout.size(size, (width, 0))[0]) / 2
    draw_scene(picture, scene, layout.points(size, (width, 0), (left, 0)), size, style)
    return picture


RULES = (
    (
        "Lower goes left, higher goes right",
        "Your hand is a binary search tree. Cards compare by rank, Ace low, then by suit: Clubs, "
        "Diamonds, Hearts, Spades. Copies share one node. Type cards such as DA SK 10h, or click "
        "one, and choose Add, Delete or Find. More has the other operations.",
        partial(_picture, "H7 S3 CQ DA D5 SK SK", Action.FIND, "D5"),
    ),
    (
        "Deleting",
        "A copy only lowers the count. A leaf is removed, a card with one child is replaced by "
        "that child, and a card with two by its successor: the lowest card to its right.",
        partial(_picture, "H7 S3 CQ DA S9 SK", Action.DELETE, "H7"),
    ),
    (
        "Checking a program",
        "Paste a test, or open Check code. Its put and delete calls build the tree, and each "
        "assert is judged in turn. You see the tree at the first that fails.",
    ),
    (
        "Following the steps",
        "Gold is the path, green the answer, red a card that is about to go. PageUp and PageDown "
        "step, like the arrows. The menu beside the step buttons sets the pace.",
    ),
)
