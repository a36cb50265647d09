"""The panel beside the tree: its traversals as text, and the questions about the whole hand."""

import re
import tkinter as tk
from tkinter import ttk

from app.hand.scene import Scene
from app.widgets import theme
from app.widgets.buttons import CommandButton
from app.widgets.commands import Commands
from app.widgets.scrolling import ScrolledText
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip
from model.hand import PlayerHand
from model.hand.faces import spell
from model.hand.steps import shape_of
from model.hand.workbench import Action

_TRAVERSALS = {Action.IN_ORDER: PlayerHand.inOrder, Action.PRE_ORDER: PlayerHand.preOrder}
_BUTTONS = {
    "tree.in_order": (0, 0, "Step through it: left subtree, card, right subtree"),
    "tree.pre_order": (0, 1, "Step through it: card, left subtree, right subtree"),
    "tree.minimum": (2, 0, "Find the lowest card"),
    "tree.maximum": (2, 1, "Find the highest card"),
}


class Listings(ttk.Frame):
    """The very text that `inOrder()` and `preOrder()` give for the tree on show."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(6), 0, px(6), 0))
        self._hand = PlayerHand()  # The tree on show, which may lag behind the real hand.
        for id, (row, column, tip) in _BUTTONS.items():
            button = CommandButton(self, commands[id])
            button.grid(row=row, column=column, sticky="ew", padx=px(2))
            Tooltip(button, tip)
        self.boxes = {action: ScrolledText(self, width=1, height=1) for action in _TRAVERSALS}
        for column, box in enumerate(self.boxes.values()):
            box.text.configure(padx=px(6), spacing1=px(1), spacing3=px(1), wrap="none")
            box.text.configure(cursor="arrow")
            box.text.tag_configure("visited", foreground=theme.GOLD)
            box.text.tag_configure("focus", background=theme.HOVER)
            # Our typeface's spaces are too narrow to keep suit, rank and count apart.
            box.text.tag_configure("space", font=("Courier", -px(10)))
            box.grid(row=1, column=column, sticky="nsew", padx=px(2), pady=px(4))
            self.columnconfigure(column, uniform="halves")
        self.rowconfigure(1, weight=1)

    def show(self, scene: Scene) -> None:
        """List the scene's tree, and pick out the card in focus and those visited so far."""
        if scene.tree != shape_of(self._hand.root):
            self._hand.restore(scene.tree)
            for action, box in self.boxes.items():
                _fill(box, _TRAVERSALS[action](self._hand))
        for action, box in self.boxes.items():
            text = box.text
            for tag in ("visited", "focus"):
                text.tag_remove(tag, "1.0", "end")
            if action is scene.action:
                text.tag_add("visited", "1.0", f"{len(scene.visited) + 1}.0")
            if scene.focus:
                line = text.search(str(self._hand.get(*spell(scene.focus))), "1.0")
                text.tag_add("focus", line, f"{line} + 1 line")
                text.see(line)


def _fill(box: ScrolledText, listing: str) -> None:
    top = box.text.index("@0,0")
    box.show((line, "") for line in listing.splitlines())
    ends = [f"1.0 + {end} chars" for space in re.finditer(" ", listing) for end in space.span()]
    if ends:
        box.text.tag_add("space", *ends)
    box.text.yview(top)
