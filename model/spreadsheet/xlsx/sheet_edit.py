"""What a save does to any sheet: its formulas follow the cards, and stale results go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from model.progress import Progress
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell, FormulaFinder, formulas_in
from model.spreadsheet.xlsx.grid import FORMULA, Grid, as_attributes, attributes_in, with_results
from model.spreadsheet.xlsx.sheet_texts import Results, SheetTexts


class SheetEdit:
    """Call `scan`, then `follow_formulas` once it is known what is stale, then `new_rows`."""

    def __init__(self, name: str, grid: Grid, follower: Follower, progress: Progress) -> None:
        self.name, self.grid, self.follower = name, grid, follower
        self.formulas: list[FormulaCell] = []
        self._progress = progress
        self._new_formulas: dict[int, list[str]] = {}
        self._stale: Results = defaultdict(dict)

    @property
    def is_changed(self) -> bool:
        return bool(self._new_formulas or self.grid.is_frame_changed)

    @property
    def lacks_results(self) -> bool:
        """Whether some of its new rows have a formula without a result."""
        return any(cell.is_stale or cell.result is None for cell in self.formulas)

    @property
    def _is_rewritten(self) -> bool:
        return bool(self._new_formulas)

    def formulas_after(self, texts: SheetTexts) -> list[FormulaCell]:
        """The formulas in its new rows."""
        return formulas_in(texts.rows(self.name).items()) if self._is_rewritten else self.formulas

    def scan(self) -> None:
        finder = FormulaFinder()
        for number, text in self.grid.rows():
            finder.look_at(number, text)
            self.look_at(number, text)
            if not number % 256:
                self._progress(0.3 * self.grid.fraction_read)
        self.formulas = finder.cells

    def look_at(self, number: int, text: str) -> None:
        """Hears of each row during `scan`."""

    def follow_formulas(self) -> None:
        if self.follower.has_work or self.breaks_sharing():
            self._rewrite_formulas()
        # Formulas that are rewritten have to be found again, and then lack their stale results.
        for cell in self.formulas if self._is_rewritten else ():
            if cell.is_stale:
                for row, column in cell.filled_cells():
                    self._stale[row][column] = None

    def _rewrite_formulas(self) -> None:
        texts = [self.followed(cell) for cell in self.formulas]
        # Shared formulas are stored once, for a block that must then stay as it is.
        unshares = self.breaks_sharing() or any(
            text != cell.text for cell, text in zip(self.formulas, texts, strict=True)
        )
        pairs = zip(self.formulas, texts, strict=True)
        for row, group in groupby(pairs if unshares else (), lambda pair: pair[0].row):
            cells = list(group)
            if any(cell.attributes or text != cell.text for cell, text in cells):
                self._new_formulas[row] = [self.element(cell, text) for cell, text in cells]

    def followed(self, cell: FormulaCell) -> str:
        """A formula's text after the save."""
        if not self.follower.has_work:
            return cell.text
        return self.follower.formula(cell.text, self.name, cell.column, cell.row)

    def breaks_sharing(self) -> bool:
        return False

    def element(self, cell: FormulaCell, text: str, area: object = None) -> str:
        """A formula's XML, unshared. `area` is where an array formula has moved to."""
        attributes = attributes_in(cell.attributes) if cell.attributes else {}
        if attributes.get("t") == "shared":
            attributes = {k: v for k, v in attributes.items() if k not in ("t", "si", "ref")}
        elif area and "ref" in attributes:
            attributes["ref"] = str(area)
        return f"<f{as_attributes(attributes)}>{tree.escape(text)}</f>"

    def new_rows(self) -> Iterator[tuple[int, str]]:
        for number, text in self.grid.rows():
            yield number, self.with_new_formulas(number, text)

    def with_new_formulas(self, number: int, text: str) -> str:
        """A row with its formulas' new texts, and without their stale results."""
        if number in self._new_formulas:
            elements = iter(self._new_formulas[number])
            text = FORMULA.sub(lambda _: next(elements), text)
        return with_results(text, number, self._stale[number]) if number in self._stale else text
