"""Random ledgers, saved several times. The oracles are plain Python and LibreOffice."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

import openpyxl
import pytest
from openpyxl.utils import get_column_letter
from xlsxwriter import Workbook

from tests.model.trading.owned import results, through_libreoffice
from tests.model.trading.samples import load
from tests.model.trading.sheets import HEAD, add_table, new_card, row

pytestmark = pytest.mark.slow

RATES = {"Base": 1, "Deep": 2, "Promo": 5}
OWN = ["Set", "Qty", "Price", "Line", "So far", "Share", "Rate"]
BLOCKS = {
    "table": [["Shop", "Spent"], ["a", 10], ["b", 20]],
    "long": [["Item", "Value"], *([f"item {n}", n] for n in range(40))],
    "legend": [["Key", "Means"], ["green", "trade"]],
}


@dataclass
class Layout:
    """The list of rates, and perhaps one of `BLOCKS`, stand on either side of the cards."""

    top: int
    is_table: bool
    has_sections: bool
    rates_at_left: bool
    block: str | None
    dollars: str
    running: str

    @classmethod
    def at_random(cls, random):
        is_table = random.random() < 0.4
        return cls(
            random.choice([1, 3]),
            is_table,
            not is_table and random.random() < 0.5,
            random.random() < 0.5,
            random.choice([None, *BLOCKS]),
            random.choice(["", "$"]),
            random.choice(["chain", "range"]),
        )

    @property
    def left(self):
        return 3 if self.rates_at_left else 0

    def letter(self, heading):
        return get_column_letter(self.left + [*HEAD, *OWN].index(heading) + 1)

    def blocks(self):
        """Each block by its first column."""
        right = self.left + len(HEAD + OWN) + 1
        rates = [["Kind of set", "Factor"], *map(list, RATES.items())]
        found = {0 if self.rates_at_left else right + 3: rates}
        return found | ({right: BLOCKS[self.block]} if self.block else {})

    def write(self, path, cards):
        with Workbook(path) as book:
            sheet = book.add_worksheet("Cards")
            sheet.write_row(self.top - 1, self.left, [*HEAD, *OWN])
            first, last = self._write_cards(sheet, cards)
            if self.is_table:
                cells = f"{self.letter('Name')}{self.top}:{self.letter('Rate')}{last}"
                add_table(sheet, cells, "Owned", [*HEAD, *OWN])
            for column, block in self.blocks().items():
                for number, line in enumerate(block, self.top - 1):
                    sheet.write_row(number, column, line)
                if block is BLOCKS["table"]:
                    columns = [{"header": heading} for heading in block[0]]
                    sheet.add_table(
                        self.top - 1, column, self.top + 1, column + 1, {"columns": columns}
                    )

            def column(heading):
                letter = self.letter(heading)
                return (
                    f"Owned[{heading}]"
                    if self.is_table
                    else f"Cards!{letter}{first}:{letter}{last}"
                )

            book.define_name("Copies", f"=Cards!${self.letter('Qty')}:${self.letter('Qty')}")
            book.add_worksheet("Sums").write_column(
                "A1",
                [
                    f"=SUBTOTAL(9,{column('Line')})",
                    f'=SUMIF({column("Set")},"Base",{column("Qty")})',
                    f"=SUMPRODUCT({column('Qty')},{column('Price')})",
                    "=SUM(Copies)",
                ],
            )
        return path

    def _write_cards(self, sheet, cards):
        half = len(cards) // 2
        sections = [cards[:half], cards[half:]] if self.has_sections else [cards]
        first, last = self.top + 1, self.top + len(cards) + len(sections) - 1
        kind, quantity, price, line, so_far = map(self.letter, OWN[:5])
        start = (
            get_column_letter(next(iter(self.blocks())) + 1),
            get_column_letter(next(iter(self.blocks())) + 2),
        )
        rates, mark = f"${start[0]}${self.top + 1}:${start[1]}${self.top + 3}", self.dollars
        number, above = first, None
        for section in sections:
            for card in section:
                chain = f"={so_far}{above}+{line}{number}" if above else f"={line}{number}"
                ranges = ",".join(f"{at}${first}:{at}{number}" for at in (quantity, price))
                formulas = [
                    f"={quantity}{number}*{price}{number}",
                    chain if self.running == "chain" else f"=SUMPRODUCT({ranges})",
                    f"={quantity}{number}/SUM({quantity}{mark}{first}:{quantity}{mark}{last})",
                    f"=VLOOKUP({kind}{number},{rates},2,FALSE)",
                ]
                sheet.write_row(
                    number - 1, self.left, row(card.name, *card.extras.values(), *formulas)
                )
                number, above = number + 1, number
            sheet.write(number - 1, self.left, "Subtotal")
            cells = f"{line}{number - len(section)}:{line}{number - 1}"
            sheet.write(f"{line}{number}", f"=SUBTOTAL(9,{cells})")
            number += 1
        return first, last


def random_card(random, number):
    own = {"Set": random.choice(list(RATES)), "Qty": random.randint(1, 9)}
    return new_card(f"Moth {number}", **own, Price=random.randint(1, 400) / 4)


def edit_at_random(path, layout, random):
    """Several saves of several edits. Gives the names and own values that should be left."""
    deck, numbers = load(path), iter(range(100, 200))
    for _ in range(random.randint(1, 4)):
        for _ in range(random.randint(1, 4)):
            cards, step = (
                deck.getCards(),
                random.choice(["add", "remove", "back", "edit", "column"]),
            )
            card = random.choice([cards[0], cards[-1], random.choice(cards)])
            if step in ("remove", "back") and len(cards) > 2:
                deck.rmCard(card)
                if step == "back":
                    deck.addCard(card)
            elif step == "add":
                deck.addCard(random_card(random, next(numbers)))
            elif step == "column":
                card.extras = {**card.extras, "Grade": 9}
            else:
                card.extras = {**card.extras, **random_card(random, 0).extras}
        assert deck.saveToFile(path) is None or layout.block == "legend"
        if random.random() < 0.5:
            deck = load(path)
    return [(card.name, *map(card.extras.get, OWN[:3])) for card in deck.getCards()]


def check(path, layout, cards):
    book = results(path)
    rows = [list(line) for line in book["Cards"].values][layout.top - 1 :]
    lines = [quantity * price for _, _, quantity, price in cards]
    copies = sum(card[2] for card in cards)
    expected = [
        [*row(*card), line, so_far, card[2] / copies, RATES[card[1]]]
        for card, line, so_far in zip(cards, lines, accumulate(lines), strict=True)
    ]
    ours = [line[layout.left :][: len(HEAD + OWN)] for line in rows]
    found = [line for line in ours if str(line[0]).startswith("Moth")]
    assert found == [pytest.approx(line) for line in expected]
    subtotals = [line[len(HEAD) + 3] for line in ours if line[0] == "Subtotal"]
    assert (len(subtotals), sum(subtotals)) == (1 + layout.has_sections, sum(lines))
    base = sum(card[2] for card in cards if card[1] == "Base")
    assert [line[0] for line in book["Sums"].values] == [sum(lines), base, sum(lines), copies]
    for block in layout.blocks().values():
        column = rows[0].index(block[0][0])
        assert [line[column : column + 2] for line in rows[: len(block)]] == block


def calculated_afresh(paths, folder):
    folder.mkdir()
    for path in paths:  # This drops every stored result.
        openpyxl.load_workbook(path).save(folder / path.name)
    return through_libreoffice([folder / path.name for path in paths], folder / "calculated")


def test_stored_and_calculated_results_are_right_and_nothing_beside_the_cards_moves(tmp_path):
    randoms = [Random(seed) for seed in range(40)]
    layouts = [Layout.at_random(random) for random in randoms]
    paths = [
        layout.write(
            tmp_path / f"{seed}.xlsx",
            [random_card(random, n) for n in range(random.choice([3, 4, 9]))],
        )
        for seed, (layout, random) in enumerate(zip(layouts, randoms, strict=True))
    ]
    # The first round edits XlsxWriter's files, and the second LibreOffice's.
    for round_number in range(2):
        left = list(map(edit_at_random, paths, layouts, randoms))
        theirs = calculated_afresh(paths, tmp_path / f"round {round_number}")
        for layout, cards, *both in zip(layouts, left, paths, theirs, strict=True):
            for path in both:
                print(path, layout)
                check(path, layout, cards)
        paths = theirs
