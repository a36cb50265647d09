"""What is noted about a table while it is read: its rows, its formulas and what lies beside it."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from model.trading.card import Card
from model.trading.files.layout import Layout
from model.trading.files.placement import Placement
from model.trading.files.rows import Cell, Cells, Row
from model.trading.formulas import Formula

_LAST_STANDARD = 13


class Survey:
    """Hears of each row from the first headings on."""

    def __init__(self) -> None:
        self.formula_cells: dict[int, tuple[int, ...]] = {}
        self._layouts: list[Layout] = []
        self._headings: Cells = {}
        self._heading_rows: list[int] = []
        self._card_rows = array("l")
        self._first_row = Row(0, {})
        self._other_cells: dict[int, list[int]] = defaultdict(list)
        self._spellings: Counter[tuple[bool, Cell]] = Counter()
        self._formulas: dict[int, Formula] = {}
        self._formula_counts: Counter[int] = Counter()

    def note_headings(self, cells: Cells, row: int, layout: Layout) -> None:
        self._layouts.append(layout)
        self._headings = cells
        self._heading_rows.append(row)

    def note_card(self, row: Row, card: Card) -> None:
        self._card_rows.append(row.number)
        self._spellings[card.shiny, row.cells.get(self._layouts[-1].shiny)] += 1
        if row.formulas:
            self.formula_cells[row.number] = tuple(row.formulas)
        for column, formula in row.formulas.items():
            self._formula_counts[column] += 1
            # The formula that most rows have in a run is the column's, not an odd last one.
            if self._formula_counts[column] < 3 or formula is self._formulas.get(~column):
                self._formulas[column] = formula
            self._formulas[~column] = formula

    def note_other(self, row: Row) -> None:
        """A row under the headings that is no card."""
        if row.number == self._heading_rows[-1] + 1:
            self._first_row = row
        for column in row.cells:
            self._other_cells[column].append(row.number)

    def placement(
        self, data: bytes, sheet: str, cards: Sequence[Card], unheaded: Mapping[int, str]
    ) -> Placement:
        layout = self._layouts[0]
        own = {name: column for column, name in sorted({**unheaded, **layout.own}.items())}
        filled = {*self._headings, *own.values(), *self._other_cells}
        span = self._span(filled)
        beside = {
            column: list(self._other_cells.get(column, ()))
            for column in filled
            if column not in span
        }
        for name, column in own.items():
            if column in beside:
                beside[column] += self._heading_rows[:1] * (column in self._headings)
                rows = zip(self._card_rows, cards, strict=True)
                beside[column] += (row for row, card in rows if name in card.extras)
        placement = Placement(
            data=data,
            sheet=sheet,
            heading_rows=self._heading_rows,
            headings=self._headings,
            layout=layout if all(other == layout for other in self._layouts) else None,
            own_columns=own,
            span=span,
            beside=beside,
            has_free_first_row=self._is_free(self._first_row, span),
            shiny_spellings=dict(pair for pair, _ in reversed(self._spellings.most_common())),
            keys=range(len(cards)),
            rows=self._card_rows,
            cards=cards,
        )
        return replace(placement, formulas=self._formula_columns(placement))

    def _formula_columns(self, placement: Placement) -> dict[str, Formula]:
        """The owner's columns in which most cards have a formula that reads other cells."""
        layout = self._layouts[0]
        standard = [layout.name, layout.type, layout.hp, layout.shiny, *sum(layout.moves, ())]
        fields: dict[int | str, int | str] = {
            at: name for name, at in placement.own_columns.items()
        }
        fields |= {at: place for place, at in enumerate(standard) if place <= _LAST_STANDARD}
        found = {}
        for name, column in placement.own_columns.items():
            formula = self._formulas.get(column)
            is_usual = 2 * self._formula_counts[column] > len(self._card_rows)
            if formula is None or not is_usual or column not in placement.span:
                continue
            if not (formula.inputs or formula.last_row_read or "!" in formula.text):
                continue  # A typed sum such as =4+2.5, a link, or LibreOffice's TRUE().
            inputs = [fields.get(column_of(each, self._headings), "") for each in formula.inputs]
            found[name] = replace(
                formula,
                inputs=tuple(inputs),
                expression=None if "" in inputs else formula.expression,
                last_row_read=formula.last_row_read
                * (formula.last_row_read > self._heading_rows[0]),
            )
        return found

    def _is_free(self, row: Row, span: range) -> bool:
        """Whether a row holds no more than the formulas that a card there would have."""
        return all(
            at in row.formulas and (row.formulas[at].inputs or not row.has_sum)
            for at in row.cells
            if at in span
        )

    def _span(self, filled: set[int]) -> range:
        """The standard columns, and outwards from them each block of columns about the cards."""
        standard = self._layouts[0].standard
        runs = groupby(enumerate(sorted(filled)), lambda pair: pair[1] - pair[0])
        blocks = [[column for _, column in run] for _, run in runs]
        inner = [at for at, block in enumerate(blocks) if not standard.isdisjoint(block)]
        first, last = inner[0], inner[-1]
        while first > 0 and self._is_about_cards(blocks[first - 1]):
            first -= 1
        while last + 1 < len(blocks) and self._is_about_cards(blocks[last + 1]):
            last += 1
        return range(blocks[first][0], blocks[last][-1] + 1)

    def _is_about_cards(self, block: list[int]) -> bool:
        """Whether columns beyond an empty one are more of the table, and not a summary."""
        layout = self._layouts[0]
        if layout.has_side_table or not all(
            isinstance(self._headings.get(at), str) for at in block
        ):
            return False
        formulas = [self._formulas[at] for at in block if at in self._formulas]
        return not any(
            formula.last_row_read and all(each in block for each in formula.inputs)
            for formula in formulas
        )


def column_of(source: int | str, headings: Cells) -> int:
    """The column of one of a formula's inputs, or -1."""
    if isinstance(source, int):
        return source
    wanted = source.strip().casefold()
    return next((at for at, text in headings.items() if str(text).strip().casefold() == wanted), -1)
