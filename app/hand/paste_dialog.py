"""Takes code or a listing, to build a tree from or to compare with the tree."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from app.widgets.dialogs import Dialog
from app.widgets.growth import grown
from app.widgets.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from model.hand.pasting import METHODS
from model.hand.workbench import Action

_WIDTH = 520
_ADVICE = (
    "Build a tree from lines such as hand.put('D', 'A') and hand.delete('S', 'K'), or from a "
    "pre-order listing. Or compare a program's output with your tree. Nothing is run."
)


class PasteDialog(Dialog):
    """A `ValueError` from `build` or `compare` is shown in place, and the dialog stays."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        problem: str,
        build: Callable[[str], None],
        compare: Callable[[Action, str], None],
    ) -> None:
        super().__init__(parent, "Paste code or a listing", resizable=True)
        self.add_heading("Paste code or a listing")
        ttk.Label(self.body, text=_ADVICE, wraplength=grown(_WIDTH)).pack(anchor="w")
        box = ttk.Frame(self.body)
        self.text = tk.Text(box, width=1, height=10, padx=px(8), pady=px(8), undo=True)
        self.text.configure(font=("Courier", -grown(15)))  # Here every space counts.
        self.text.insert("1.0", text)
        self.text.tag_add("sel", "1.0", "end-1c")
        self.text.bind("<Tab>", self._on_tab)
        grid_with_scrollbar(self.text)
        box.pack(fill="both", expand=True, pady=px(8))
        self._problem = ttk.Label(
            self.body, text=problem, style="Error.TLabel", wraplength=grown(_WIDTH)
        )
        self._problem.pack(anchor="w")
        self.add_button("Cancel", self.cancel)
        for order, method in METHODS.items():
            self.add_button(f"Compare {method}()", partial(self._try, partial(compare, order)))
        self.add_button("Build", partial(self._try, build), primary=True)
        self.text.bindtags((str(self.text), "Text", "all"))  # Enter is a new line here.
        self.text.bind("<Escape>", lambda _: self.cancel())

    def _on_tab(self, _: "tk.Event[tk.Text]") -> str:
        self.tk.call("tk::TabToWindow", self.tk.call("tk_focusNext", self.text))
        return "break"

    def _try(self, use: Callable[[str], None]) -> None:
        try:
            use(self.text.get("1.0", "end-1c"))
        except ValueError as error:
            self._problem.configure(text=str(error))
        else:
            self.close()
