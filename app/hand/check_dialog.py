"""Takes a test, some calls or a listing to check."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from app.hand.verdict_list import OUTCOME_INKS
from app.widgets import theme
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.keys import bind_keys, spelled
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.hand.checking import Outcome, Verdict

_WIDTH = 620
_CHECK_KEYS = "Mod+Enter"
_ADVICE = (
    "Paste a test. Check builds the tree from its put and delete calls, judges each assert in "
    "turn, and shows the tree at the first that fails. A printed listing is compared with your "
    "tree, or builds an empty one. The code is read, never run."
)


class CheckDialog(Dialog):
    """A `ValueError` from `check` is shown in place. However it closes, `keep` gets the text."""

    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        problem: str,
        check: Callable[[str], None],
        keep: Callable[[str], None],
    ) -> None:
        super().__init__(parent, "Check code", resizable=True)
        self._check, self._keep = check, keep
        self.add_heading("Check code")
        ttk.Label(self.body, text=_ADVICE, wraplength=grown(_WIDTH)).pack(anchor="w")
        box = ttk.Frame(self.body)
        self.text = tk.Text(box, width=1, height=13, padx=px(8), pady=px(8), undo=True)
        self.text.configure(font=("Courier", -grown(15)))  # Here every space counts.
        self.text.configure(wrap="word", selectbackground=theme.RAISED)  # Keeps colours legible.
        self.text.insert("1.0", text)
        self.text.edit_reset()
        self.text.tag_add("sel", "1.0", "end-1c")  # So that the next paste replaces it.
        self.text.bind("<Tab>", self._on_tab)
        grid_with_scrollbar(self.text)
        box.pack(fill="both", expand=True, pady=px(8))
        self._problem = ttk.Label(
            self.body, text=problem, style="Error.TLabel", wraplength=grown(_WIDTH)
        )
        self._problem.pack(anchor="w")
        self.add_button("Close", self.cancel)
        self.add_button("Check", self._submit, primary=True)
        ttk.Label(self.footer, text=f"{spelled(_CHECK_KEYS)} checks", style="Small.TLabel").pack(
            side="left"
        )
        bind_keys(self.text, _CHECK_KEYS, lambda _: self._submit())
        self.text.bindtags((str(self.text), "Text", "all"))  # Enter is a new line here.
        self.text.bind("<Escape>", lambda _: self.cancel())

    def mark(self, verdicts: Sequence[Verdict]) -> None:
        """Colour each judged line, and put the cursor on the first that fails."""
        for outcome, ink in OUTCOME_INKS.items():
            self.text.tag_configure(outcome.name, foreground=ink)
        for line, _, outcome, *_ in verdicts:
            self.text.tag_add(outcome.name, f"{line}.0", f"{line}.end")
        if failing := self.text.tag_ranges(Outcome.FAILS.name):
            self.text.mark_set("insert", failing[1])
            self.text.bind("<Map>", lambda _: self.text.see("insert"))

    def close(self) -> None:
        self._keep(self.text.get("1.0", "end-1c"))
        super().close()

    def _on_tab(self, _: "tk.Event[tk.Text]") -> str:
        self.tk.call("tk::TabToWindow", self.tk.call("tk_focusNext", self.text))
        return "break"

    def _submit(self) -> str:
        try:
            self._check(self.text.get("1.0", "end-1c"))
        except ValueError as error:
            self._problem.configure(text=str(error))
        else:
            self.close()
        return "break"
