"""What a save does to the sheet that holds the cards."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from model.progress import Progress
from model.trading.fields import CellValue, Waiting
from model.trading.files.limits import MAX_COLUMNS, MAX_ROWS
from model.trading.files.plan import CannotKeep, Edits
from model.trading.files.rows import cell_name
from model.trading.files.survey import column_of
from model.trading.files.xlsx import tree
from model.trading.files.xlsx.blocks import check_blocks
from model.trading.files.xlsx.cells import CellMaker, value_of
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.grid import FORMULA, XmlCell, XmlRow, renumbered
from model.trading.files.xlsx.neighbours import look_of, neighbour_rows
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.references import TOKEN, FormulaReader, parse_area
from model.trading.files.xlsx.sheet import Book
from model.trading.files.xlsx.sheet_edit import SheetEdit
from model.trading.files.xlsx.staleness import FormulaCell, Staleness

_CARDS_READ_BACK = 500

Placed = tuple[int, XmlRow | str]
"""A row's new number, and the row itself: as text if it has only moved."""


class CardSheet(SheetEdit):
    """`excerpt` gathers, as they are written, all rows but most of the untouched cards."""

    def __init__(
        self, package: Package, book: Book, follower: Follower, progress: Progress
    ) -> None:
        self._plan = plan = follower.plan
        super().__init__(package, plan.placement.sheet, follower, progress)
        self.excerpt: list[str] = []
        self._book, self._maker = book, CellMaker(package, book)
        self._reader = FormulaReader(self.name)
        self._card_rows = plan.old_rows
        self._near = neighbour_rows(plan)
        self._rows_beside = {row for rows in plan.placement.beside.values() for row in rows}
        self._stays_beside = bool(plan.placement.beside and plan.rows)
        self._formats = {
            plan.place_of(at): plan.contents.formats.get(name) for name, at in plan.own.items()
        }
        self._formula_columns = {
            plan.placement.own_columns[name] for name in plan.placement.formulas
        }
        self._edits: dict[int, Edits] = {}
        self._neighbours: dict[int, XmlRow] = {}
        self._held: dict[int, str] = {}  # Rows that are needed out of their turn.
        self._headings = {
            plan.place_of(at): text
            for at, text in {**plan.placement.headings, **plan.headings}.items()
            if at not in plan.columns.deleted
        }

    @property
    def is_changed(self) -> bool:
        return True

    def look_at(self, number: int, text: str) -> None:
        plan = self._plan
        if number in plan.edited:
            cells = XmlRow.parse(text).cells
            values = {at: value_of(cells.get(at), self._book) for pair in plan.moves for at in pair}
            self._edits[number] = {
                at: value
                for at, value in plan.edits(*plan.edited[number], values).items()
                if not (at in self._formula_columns and "<f" in cells.get(at, XmlCell()).body)
            }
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
        """Tell `staleness` of the changed cells. Raises `CannotKeep` for one that is not simple."""
        plan, name = self._plan, self.name
        check_blocks(self.grid.frame, self.formulas, self._edits, self.follower)
        columns = range(plan.placement.span.start, plan.placement.span.stop + plan.added_columns)
        for row, edits in self._edits.items():
            staleness.mark(name, edits, [row])
        staleness.mark(name, plan.headings, plan.placement.heading_rows)
        staleness.mark(name, plan.columns.deleted, range(1, self.grid.last_row + 1))
        # A moved card keeps its values, so only the ranges that it leaves or joins change.
        moved, inserted = plan.rows.moved, plan.rows.inserted
        staleness.mark(name, plan.placement.span, set(plan.rows.deleted).difference(moved))
        for column in columns if inserted else ():
            top, bottom = min([inserted[0], *moved]), max([inserted[-1] + 1, *moved])
            staleness.mark_ranges(name, column, top, bottom)
        for cell in self.formulas if inserted else ():
            if not cell.local and self._reads_another_row_above(cell):
                staleness.condemn(name, cell)

    def _reads_another_row_above(self, cell: FormulaCell) -> bool:
        """Whether a formula such as a running total gets another card in the row above it."""
        rows, above = self._plan.rows, cell.row - 1
        if cell.row not in self._card_rows or (rows.at(above) or 0) + 1 == rows.at(cell.row):
            return False
        areas = (parse_area(token["area"]) for token in TOKEN.finditer(cell.text) if token["area"])
        return any(above in (area.top, area.bottom) for area in areas)

    def followed(self, cell: FormulaCell) -> str:
        plan = self._plan
        if not self.follower.has_work or cell.column in plan.columns.deleted:
            return cell.text
        if cell.row not in self._card_rows or cell.column not in plan.placement.span:
            return super().followed(cell)
        if (new_row := plan.rows.at(cell.row)) is None:
            return cell.text
        if cell.local and not plan.columns:
            return cell.local.on_row(new_row)  # The usual case, and far quicker.
        return self.follower.card_formula(cell.text, cell.row, new_row)

    def breaks_sharing(self) -> bool:
        edits = self._edits
        is_touched = (
            cell.is_stale or cell.column in edits.get(cell.row, ())
            for cell in self.formulas
            if cell.attributes
        )
        return self.follower.has_work or any(is_touched)

    def element(self, cell: FormulaCell, text: str, area: object = None) -> str:
        if area is None and 't="array"' in cell.attributes:
            area = self.follower.area(cell.area, grows=False)
        return super().element(cell, text, area)

    def new_rows(self) -> Iterator[str]:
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
            is_untouched = (
                isinstance(row, str) and number in cards and number not in self._rows_beside
            )
            if not is_untouched or len(self.excerpt) < _CARDS_READ_BACK:
                self.excerpt.append(text)
            cards.discard(number)
            if not number % 256:
                self._progress(0.3 + 0.6 * self.grid.fraction_read)
            yield text
        if cards:
            raise CannotKeep("the order of the rows")

    def _old_rows(self) -> Iterator[Placed]:
        plan = self._plan
        shifts, reshapes = bool(plan.rows), bool(plan.columns or plan.added_columns)
        touched = {*self._edits, *self._stale, *self._held}
        touched.update(plan.placement.heading_rows if plan.headings else ())
        for number, text in self.grid.rows():
            new = plan.rows.at(number) if shifts else number
            if new is None or number in plan.rows.moved:
                continue
            if reshapes or number in touched or (self._stays_beside and new in self._held):
                yield new, self._edited(number, new, text)
            else:
                text = self.with_new_formulas(number, text)
                yield new, text if new == number else renumbered(text, number, new)

    def _edited(self, number: int, new_number: int, text: str) -> XmlRow:
        plan, row = self._plan, self._reshaped(self.parsed(number, text))
        if self._stays_beside:
            row.cells = {at: cell for at, cell in row.cells.items() if at in plan.new_span}
        is_heading = number in plan.placement.heading_rows
        if plan.added_columns and (is_heading or number in self._card_rows):
            # A new column looks like the cards' types, which are plain text.
            like = row.cells.get(plan.place_of(plan.layout.type), XmlCell()).style
            for column in plan.new_columns:
                if like:
                    row.cells[column] = self._maker.cell(None, like)
        if is_heading:
            self._write(row, plan.headings, new_number)
        elif number in self._edits:
            self._write_edits(row, self._edits[number], new_number)
        else:
            self._write(row, {}, new_number)
        return row

    def _write_edits(self, row: XmlRow, edits: Edits, number: int) -> None:
        """A value takes a formula's place only if it is not what the formula now gives."""
        places = {at: self._plan.place_of(at) for at in edits}
        formulas = {at for at in edits if "</f>" in row.cells.get(places[at], XmlCell()).body}
        worked_out = self._write(row, {at: edits[at] for at in edits.keys() - formulas}, number)
        differing = {
            at: edits[at]
            for at in formulas
            if value_of(row.cells[places[at]], self._book) != edits[at]
        }
        if differing:
            for column in worked_out:  # Those may have read the values that are replaced.
                row.cells[column] = row.cells[column].without_result()
            self._write(row, differing, number)

    def _added_rows(self) -> Iterator[Placed]:
        plan = self._plan
        look = look_of(self._neighbours, self.formulas, plan.layout.name)
        kept = [at for at in plan.placement.span if at not in plan.columns.deleted]
        formulas = {
            at: look.formulas[at]
            for at in kept
            if at in look.formulas and at not in plan.layout.standard
        }
        styles = {plan.place_of(at): look.styles.get(at, 0) for at in kept}
        plain = styles[plan.place_of(plan.layout.type)]
        styles |= dict.fromkeys(plan.new_columns, plain)
        blank = {at: self._maker.cell(None, style) for at, style in styles.items() if style}
        for number, card, source in plan.new_rows:
            if source:
                yield number, self._edited(source, number, self._held[source])
                continue
            row = XmlRow(look.attributes, dict(blank))
            for at, cell in formulas.items():
                text = self.follower.card_formula(cell.text, cell.row, number, is_copy=True)
                column = plan.place_of(at)
                element = self.element(cell, text, cell_name(column, number))
                row.cells[column] = self._maker.cell(None, styles[column]).holding(element)
            edits = plan.edits(None, card, {}) if card else {}
            for at in formulas:
                if at in self._formula_columns or not plan.placement.rows:
                    edits.pop(at, None)  # That was the formula's result for another card.
            self._write(row, edits, number)
            yield number, row

    def _beside(self) -> Iterator[Placed]:
        span = self._plan.new_span
        for number, text in self._held.items() if self._stays_beside else ():
            cells = self._reshaped(self.parsed(number, text)).cells
            yield number, XmlRow({}, {at: cell for at, cell in cells.items() if at not in span})

    def _has_cells_beside(self, text: str) -> bool:
        span = self._plan.placement.span
        return self._stays_beside and any(at not in span for at in XmlRow.parse(text).cells)

    def _reshaped(self, row: XmlRow) -> XmlRow:
        if columns := self._plan.columns:
            places = ((columns.at(at), cell) for at, cell in row.cells.items())
            row.cells = {at: cell for at, cell in places if at is not None and at < MAX_COLUMNS}
        return row

    def _write(self, row: XmlRow, values: Mapping[int, CellValue], number: int) -> list[int]:
        """Put values into a row, and work out what it can of its formulas that lack a result.

        Returns the columns of those formulas.
        """
        for at, value in values.items():
            column = self._plan.place_of(at)
            style = row.cells.get(column, XmlCell()).style
            shown = (
                None if number in self._plan.placement.heading_rows else self._formats.get(column)
            )
            row.cells[column] = self._maker.cell(value, style, shown)
        waiting = {
            column: self._reader.read(tree.unescape(found[2]), column, number).formula
            for column, cell in row.cells.items()
            if (found := FORMULA.fullmatch(cell.body)) and found[2]
        }
        worked_out = list(waiting)
        waiting = {at: each for at, each in waiting.items() if each.expression is not None}
        for _ in range(len(waiting)):  # One formula may read another, in any order.
            for column, formula in list(waiting.items()):
                sources = [column_of(each, self._headings) for each in formula.inputs]
                result = formula.result([value_of(row.cells.get(at), self._book) for at in sources])
                if not isinstance(result, Waiting) and -1 not in sources:
                    cell = row.cells[column]
                    row.cells[column] = cell.holding(f"{cell.body}<v>{result}</v>")
                    del waiting[column]
        return worked_out
