"""The Columns view: what each column is for, and the count and worth that follow from it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from tkinter import ttk

from app.document.columns.grid import COLUMN_WIDTH, ROW_HEIGHT, ColumnGrid
from app.document.questions import Question
from app.widgets.tasks.jobs import Cancelled, run_job
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection.columns.kinds import Kind
from model.collection.document.column_setup import ColumnSetup, role_label
from model.words import shortened

COMMAND_LABEL = "Columns…"
_MOST_ACROSS, _FEWEST_DOWN, _MOST_DOWN, _MOST_RIVALS = 9, 3, 8, 5
_MARGINS, _HEIGHT_BESIDE_ROWS = 72, 460


class ColumnsDialog(Question):
    """Changes `setup` as the owner chooses. Controls for the file go into `above`."""

    def __init__(
        self, parent: tk.Misc, name: str, setup: ColumnSetup, advice: str, may_name: bool = False
    ) -> None:
        super().__init__(parent, f"Columns of {shortened(name, 28)}")
        owner = parent.winfo_toplevel()
        across = (owner.winfo_width() - px(_MARGINS)) // grown(COLUMN_WIDTH)
        across = max(4, min(across, _MOST_ACROSS, len(setup.titles())))
        down = (owner.winfo_height() - grown(_HEIGHT_BESIDE_ROWS)) // grown(ROW_HEIGHT)
        width = across * grown(COLUMN_WIDTH)
        ttk.Label(self.body, text=advice, style="Muted.TLabel", wraplength=width).pack(anchor="w")
        self.above, self._doubts = ttk.Frame(self.body), ttk.Frame(self.body)
        self.above.pack(fill="x", pady=px(4))
        down = max(_FEWEST_DOWN, min(down, _MOST_DOWN))
        self.columns = ColumnGrid(self.body, across, down, may_name, self.on_role, self._on_kind)
        self.columns.pack()
        self._doubts.pack(fill="x", pady=(px(4), 0))
        self.remark = ttk.Label(self.body, style="Small.TLabel", wraplength=width)
        self.remark.pack(anchor="w")
        self._answers: dict[str, tk.StringVar] = {}
        self._count = ttk.Label(self.footer, style="Heading.TLabel")
        self._figures = ttk.Label(self.footer, style="Gold.TLabel", width=1)
        self._count.pack(anchor="w")
        self._figures.pack(fill="x")
        self.start_with(setup)

    def start_with(self, setup: ColumnSetup) -> None:
        """Show another table. Its columns keep their order, and its doubts their lines."""
        self._titles = setup.titles()
        for line in self._doubts.winfo_children():
            line.destroy()
        self._answers = {role: self._add_doubt(role, each) for role, each in setup.roles.undecided}
        self._change(lambda: setup)

    def on_role(self, title: str, role: str | None) -> None:
        self._change(partial(self.setup.with_role, title, role))

    def _on_kind(self, title: str, kind: Kind | None) -> None:
        self._change(partial(self.setup.with_kind, title, kind))

    def _add_doubt(self, role: str, rivals: Sequence[str]) -> tk.StringVar:
        def choose() -> None:
            title = answer.get()
            self.on_role(title, role) if title else self._change(partial(self.setup.without, role))

        line, answer = ttk.Frame(self._doubts), tk.StringVar(self)
        line.pack(fill="x")
        question = f"Which is the {role_label(role).lower()}?"
        ttk.Label(line, text=question, style="Gold.TLabel").pack(side="left", padx=(0, px(8)))
        for title in (*rivals[:_MOST_RIVALS], ""):
            text = shortened(title, 18) or "None"
            button = ttk.Radiobutton(line, text=text, value=title, variable=answer, command=choose)
            button.pack(side="left", padx=px(4))
        return answer

    def _change(self, make: Callable[[], ColumnSetup]) -> None:
        def counted(_: object) -> ColumnSetup:
            (setup := make()).outcome  # noqa: B018 (It visits every row, and is kept.)
            return setup

        with suppress(Cancelled):
            parent = self if self.winfo_ismapped() else self.master
            self.setup = run_job(parent, "Counting the cards", counted, can_cancel=False)
        for role, answer in self._answers.items():
            answer.set(self.setup.roles.by_role().get(role, ""))
        self.columns.show(self.setup, self._titles)
        self._count.configure(text=self.setup.outcome.cards)
        self._figures.configure(text="  ·  ".join(self.setup.outcome.figures))
