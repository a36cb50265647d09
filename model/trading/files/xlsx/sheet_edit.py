"""What a save does to any sheet: its formulas follow the cards, and stale results go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, product

from model.progress import Progress
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.grid import FORMULA, Grid, XmlRow, as_attributes, attributes_in
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.staleness import FormulaCell, FormulaFinder


class SheetEdit:
    """Call `scan`, then `follow_formulas` once it is known what is stale, then `written`."""

    def __init__(self, package: Package, name: str, follower: Follower, progress: Progress) -> None:
        self.name = name.casefold()
        self.grid = Grid(package, package.sheets[name].part or "")
        self.formulas: list[FormulaCell] = []
        self.follower = follower
        self._progress = progress
        self._new_formulas: dict[int, list[str]] = {}
        self._stale: dict[int, list[int]] = defaultdict(list)

    @property
    def is_changed(self) -> bool:
        return bool(self._new_formulas or self._stale or self.grid.is_frame_changed)

    def scan(self) -> None:
        finder = FormulaFinder(self.name)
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
        for cell in self.formulas:
            # One that has no result yet is looked at only if we might work it out.
            if cell.is_stale and (cell.result or cell.local or "[" in cell.text or cell.attributes):
                left, top, right, bottom, _ = cell.area
                for row, column in product(range(top, bottom + 1), range(left, right + 1)):
                    self._stale[row].append(column)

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
        return self.follower.formula(cell.text, self.name) if self.follower.has_work else cell.text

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

    def written(self) -> Iterator[bytes]:
        return self.grid.written(self.new_rows())

    def new_rows(self) -> Iterator[str]:
        for number, text in self.grid.rows():
            if number in self._stale:
                yield self.parsed(number, text).text(number)
            else:
                yield self.with_new_formulas(number, text)

    def with_new_formulas(self, number: int, text: str) -> str:
        if number not in self._new_formulas:
            return text
        elements = iter(self._new_formulas[number])
        return FORMULA.sub(lambda _: next(elements), text)

    def parsed(self, number: int, text: str) -> XmlRow:
        """A row with its formulas' new texts, and without their stale results."""
        row = XmlRow.parse(self.with_new_formulas(number, text))
        for column in row.cells.keys() & self._stale.get(number, ()):
            row.cells[column] = row.cells[column].without_result()
        return row
