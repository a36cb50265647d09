"""What a save does to the sheet that holds the cards."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from model.progress import Progress
from model.spreadsheet.limits import MAX_COLUMNS, MAX_ROWS
from model.spreadsheet.plan import CannotKeep, Edits
from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx.card_formulas import CardFormulas
from model.spreadsheet.xlsx.cells import CellMaker
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.staleness import Staleness
from model.spreadsheet.xlsx.grid import Grid, XmlCell, XmlRow, renumbered
from model.spreadsheet.xlsx.neighbours import look_of, neighbour_rows
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.sheet import Book
from model.spreadsheet.xlsx.sheet_edit import SheetEdit
from model.values.cells import CellValue, UncalculatedFormula

_CARDS_READ_BACK = 500

Placed = tuple[int, XmlRow | str]
"""A row's new number, and the row itself: as text if no value was written to it."""


class CardSheet(SheetEdit):
    """`excerpt` gathers, as they are written, all rows but most of the untouched cards.

    `edits` has the cells to write by their old row, once the sheet has been scanned.
    """

    def __init__(
        self, package: Package, grid: Grid, book: Book, follower: Follower, progress: Progress
    ) -> None:
        super().__init__(follower.sheet, grid, follower, progress)
        self._plan = plan = follower.plan
        self.excerpt: dict[int, str] = {}
        self.edits: dict[int, Edits] = {}
        self._book, self._maker = book, CellMaker(package, book)
        self._card_rows = plan.old_rows
        self._near = neighbour_rows(plan)
        self._stays_beside = bool(plan.edges.has_staying_cells and plan.rows)
        self._formats = {
            plan.place_of(at): plan.contents.formats.get(name) for name, at in plan.places.items()
        }
        self._formula_columns = {plan.placement.columns[name] for name in plan.placement.formulas}
        self._neighbours: dict[int, XmlRow] = {}
        self._held: dict[int, str] = {}  # Rows that are needed out of their turn.

    @property
    def is_changed(self) -> bool:
        return True

    @property
    def lacks_results(self) -> bool:
        return super().lacks_results or bool(self._plan.new_rows and self._card_formulas.added)

    @property
    def _is_rewritten(self) -> bool:
        is_typed_over = (cell.column in self.edits.get(cell.row, ()) for cell in self.formulas)
        return super()._is_rewritten or self.follower.has_work or any(is_typed_over)

    @cached_property
    def _card_formulas(self) -> CardFormulas:
        return CardFormulas(self.formulas, self.follower)

    def look_at(self, number: int, text: str) -> None:
        plan = self._plan
        if number in plan.edited:
            cells = XmlRow.parse(text).cells
            formulas = {at for at, cell in cells.items() if "<f" in cell.body}
            edits = {
                at: value
                for at, value in plan.typed_cells(number).items()
                if at in formulas and not isinstance(value, UncalculatedFormula)
            }
            edits |= plan.edits(*plan.edited[number])
            kept = formulas & self._formula_columns
            self.edits[number] = {at: value for at, value in edits.items() if at not in kept}
        if number in self._near:
            self._neighbours[number] = XmlRow.parse(text)
        if number in plan.rows.moved or self._has_cells_beside(text):
            self._held[number] = text
        if (
            plan.columns.deleted
            and number not in self._card_rows
            and number not in plan.placement.heading_rows
        ):
            cells = XmlRow.parse(text).cells
            for column in cells.keys() & plan.columns.deleted:
                if cells[column].body and "<f" not in cells[column].body:
                    self.follower.remarks.append(
                        f"{cell_name(column, number)} went with the deleted column."
                    )

    def mark_changes(self, staleness: Staleness) -> None:
        """Tell `staleness` of the cells that are written, and of formulas that read new ones."""
        plan, name = self._plan, self.name
        for row in plan.placement.heading_rows:
            staleness.mark(name, row, [*map(plan.old_place_of, plan.headings)])
        for row, edits in self.edits.items():
            staleness.mark(name, row, [*map(plan.old_place_of, edits)])
        for row in {cell.row for cell in self.formulas} if plan.columns.deleted else ():
            staleness.mark(name, row, plan.columns.deleted)
        if not plan.rows:
            return
        subtotals = {row for row in plan.placement.subtotal_rows if row - 1 in plan.rows.ends}
        for cell in self.formulas:
            if cell.row in subtotals and plan.edges.moves(cell.column):
                follower = self.follower
                if follower.formula(cell.text, name, row=cell.row) != follower.formula(
                    cell.text, name
                ):
                    staleness.mark_stale(name, cell)  # Its one cell becomes a range.
        for cell in self._card_formulas.relinked:
            staleness.mark_stale(name, cell)

    def followed(self, cell: FormulaCell) -> str:
        plan = self._plan
        if not self.follower.has_work or cell.column in plan.columns.deleted:
            return cell.text
        if plan.edges.moves(cell.column) and cell.row in self._card_rows:
            return self._card_formulas.texts.get(cell, cell.text)
        return super().followed(cell)

    def breaks_sharing(self) -> bool:
        edits = self.edits
        is_touched = (
            cell.column in edits.get(cell.row, ()) for cell in self.formulas if cell.attributes
        )
        return self.follower.has_work or any(is_touched)

    def element(self, cell: FormulaCell, text: str, area: object = None) -> str:
        if area is None and cell.is_array:
            area = self.follower.area(cell.area, grows=False)
        return super().element(cell, text, area)

    def new_rows(self) -> Iterator[tuple[int, str]]:
        cards = set(self._plan.card_rows)
        sources = [self._old_rows(), self._added_rows(), self._beside()]
        merged = heapq.merge(*sources, key=itemgetter(0))
        for number, group in groupby(merged, itemgetter(0)):
            row, *beside = (row for _, row in group)
            if isinstance(row, XmlRow):
                for more in beside:
                    row.cells |= more.cells  # type: ignore[union-attr]
            text = row if isinstance(row, str) else row.text(number)
            if number > MAX_ROWS:
                if "</c>" in text:
                    raise CannotKeep("the cells in the last rows of the sheet")
                continue
            is_untouched = isinstance(row, str) and number in cards
            if not is_untouched or len(self.excerpt) < _CARDS_READ_BACK:
                self.excerpt[number] = text
            cards.discard(number)
            if not number % 256:
                self._progress(0.3 + 0.4 * self.grid.fraction_read)
            yield number, text
        if cards:
            raise CannotKeep("the order of the rows")

    def _old_rows(self) -> Iterator[Placed]:
        plan = self._plan
        shifts, reshapes = bool(plan.rows), bool(plan.columns or plan.added_columns)
        touched = {*self.edits, *self._held}
        touched.update(plan.placement.heading_rows if plan.headings else ())
        for number, text in self.grid.rows():
            new = plan.rows.at(number) if shifts else number
            if new is None or number in plan.rows.moved:
                continue
            if reshapes or number in touched or (self._stays_beside and new in self._held):
                yield new, self._edited(number, text)
            else:
                text = self.with_new_formulas(number, text)
                yield new, text if new == number else renumbered(text, number, new)

    def _edited(self, number: int, text: str) -> XmlRow:
        plan, row = self._plan, self._part_of(number, text, moving=True)
        is_heading = number in plan.placement.heading_rows
        if plan.added_columns and (is_heading or number in self._card_rows):
            like = row.cells.get(plan.place_of(plan.placement.plain_column), XmlCell()).style
            for column in plan.new_columns:
                if like:
                    row.cells[column] = self._maker.cell(None, like)
        self._write(row, plan.headings if is_heading else self.edits.get(number, {}), is_heading)
        return row

    def _added_rows(self) -> Iterator[Placed]:
        plan = self._plan
        look = look_of(self._neighbours, plan.placement.key_column)
        styles = {
            plan.place_of(at): style
            for at, style in look.styles.items()
            if plan.edges.holds(at) and at not in plan.columns.deleted
        }
        styles |= dict.fromkeys(plan.new_columns, look.styles.get(plan.placement.plain_column, 0))
        blank = {at: self._maker.cell(None, style) for at, style in styles.items() if style}
        for number, card, source in plan.new_rows:
            if source:
                yield number, self._edited(source, self._held[source])
                continue
            row = XmlRow(look.attributes, dict(blank))
            edits = plan.edits(None, card) if card else {}
            for at, (model, text) in self._card_formulas.added[number].items():
                if at not in plan.placement.fixed_columns:
                    column = plan.place_of(at)
                    element = self.element(model, text, cell_name(column, number))
                    row.cells[column] = blank.get(column, XmlCell()).holding(element)
                    if at in self._formula_columns or not plan.placement.rows:
                        edits.pop(at, None)  # That was the formula's result for another card.
            self._write(row, edits)
            yield number, row

    def _beside(self) -> Iterator[Placed]:
        for number, text in self._held.items() if self._stays_beside else ():
            yield number, XmlRow({}, self._part_of(number, text, moving=False).cells)

    def _has_cells_beside(self, text: str) -> bool:
        moves = self._plan.edges.moves
        return self._stays_beside and not all(map(moves, XmlRow.parse(text).cells))

    def _part_of(self, number: int, text: str, moving: bool) -> XmlRow:
        """A row's cells that move with it, or else those that stay, in their new columns."""
        plan, row = self._plan, XmlRow.parse(self.with_new_formulas(number, text))
        if self._stays_beside:
            row.cells = {at: c for at, c in row.cells.items() if plan.edges.moves(at) == moving}
        if plan.columns:
            places = ((plan.columns.at(at), cell) for at, cell in row.cells.items())
            row.cells = {at: cell for at, cell in places if at is not None and at < MAX_COLUMNS}
        return row

    def _write(
        self, row: XmlRow, values: Mapping[int, CellValue], is_heading: bool = False
    ) -> None:
        for at, value in values.items():
            column = self._plan.place_of(at)
            style = row.cells.get(column, XmlCell()).style
            shown = None if is_heading else self._formats.get(column)
            row.cells[column] = self._maker.cell(value, style, shown)
