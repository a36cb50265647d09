"""What F1 says about the Hand screen."""

RULES = (
    (
        "The tree",
        "Your hand is a binary search tree. Everything to the left of a card is lower, and "
        "everything to its right is higher. Cards compare by rank, from Ace up to King, and then "
        "by suit: Clubs, Diamonds, Hearts, Spades. Copies of a card share one node, which counts "
        "them. The tree never rebalances, so its shape depends on the order of adding.",
    ),
    (
        "Naming cards",
        "Type one card or several, such as DA SK S2 or 10h, as. Then choose Add, Delete, Find or "
        "Successor. A click on a card in the tree names it too. With no card named, those buttons "
        "open a picker of all 52, which also answers the arrow keys and Enter.",
    ),
    (
        "Deleting",
        "A card with copies only loses one from its count. Otherwise a leaf is removed, a card "
        "with one child is replaced by that child, and a card with two children by its successor: "
        "the lowest card of its right subtree, which brings its own count along.",
    ),
    (
        "Following the steps",
        "Each operation takes effect at once and is then shown step by step. Gold is the path, "
        "green the answer, and red a card that is about to go. Pause, step either way, or just "
        "start the next operation. In-order and Pre-order step through a traversal. To set the "
        "pace yourself, choose Start paused in the Steps menu.",
    ),
    (
        "Large trees",
        "Scroll with the wheel, by dragging the felt, or with Up, Down, Shift+Left and "
        "Shift+Right. Fit shows the whole tree, however small its cards become.",
    ),
)
