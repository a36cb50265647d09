"""Every `assert` of a checked text, with its line number and its outcome."""

import tkinter as tk
from collections.abc import Sequence

from app.widgets import theme
from app.widgets.input.scrolling import ScrolledText
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font
from model.hand.checking import Outcome, Verdict

OUTCOME_WORDS = {Outcome.HOLDS: "holds", Outcome.NOT_JUDGED: "not judged", Outcome.FAILS: "fails"}
OUTCOME_INKS = {Outcome.HOLDS: theme.GOOD, Outcome.NOT_JUDGED: theme.GOLD, Outcome.FAILS: theme.BAD}


class VerdictList(ScrolledText):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1)
        self._verdicts: Sequence[Verdict] = ()
        small, bold = (growing_font(self, theme.SMALL, is_bold) for is_bold in (False, True))
        self.text.configure(padx=px(8), pady=px(2), spacing3=0, font=small)
        self.text.tag_configure("reason", foreground=theme.MUTED)
        for outcome, ink in OUTCOME_INKS.items():
            self.text.tag_configure(outcome.name, foreground=ink, font=bold, spacing1=px(4))

    def fill(self, verdicts: Sequence[Verdict]) -> None:
        """List the verdicts, and scroll to the first failure."""
        if verdicts is self._verdicts:
            return
        self._verdicts, paragraphs = verdicts, []
        for line, claim, outcome, reason, _ in verdicts:
            paragraphs += [(f"Line {line} {OUTCOME_WORDS[outcome]}", outcome.name), (claim, "")]
            if reason:
                paragraphs.append((reason, "reason"))
        self.show(paragraphs)
        if failing := self.text.tag_ranges(Outcome.FAILS.name):
            self.text.yview(failing[0])
