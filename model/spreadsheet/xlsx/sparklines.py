"""The sparklines in the cards' rows. Each is for one cell, and behaves as a formula there does."""

from copy import deepcopy
from xml.etree.ElementTree import Element

from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.card_formulas import CardFormulas
from model.spreadsheet.xlsx.following import Follower
from model.spreadsheet.xlsx.formulas.cells import FormulaCell
from model.spreadsheet.xlsx.formulas.patterns import PatternFinder
from model.spreadsheet.xlsx.references import parse_area


def follow_sparklines(frame: Element, follower: Follower) -> tuple[Element, ...]:
    """Move them with their cards, and fill them down. Returns the elements that are done."""
    plan, done = follower.plan, list[Element]()
    found = _in_cards_rows(frame, follower) if follower.has_work else {}
    formulas = CardFormulas(found, follower)

    def place(model: FormulaCell, text: str, row: int) -> None:
        group, element = found[model]
        source, cell = element = deepcopy(element)
        source.text, cell.text = text, cell_name(plan.place_of(model.column), row)
        group.append(element)
        done.extend(element.iter())

    for group, element in found.values():
        group.remove(element)
    for each, text in formulas.texts.items():
        place(each, text, plan.rows.at(each.row) or 0)
    for row, added in formulas.added.items():
        for model, text in added.values():
            place(model, text, row)
    return tuple(done)


def _in_cards_rows(
    frame: Element, follower: Follower
) -> dict[FormulaCell, tuple[Element, Element]]:
    """Each as a formula, from the top, with the group of those that look alike and its element."""
    plan, by_cell, patterns = follower.plan, {}, PatternFinder()
    for group in tree.named(frame, "sparklines"):
        for element in group:
            if len(element) == 2:  # One without cells to draw has only its place.
                column, row, *_ = parse_area(element[1].text or "")
                if row in plan.old_rows and plan.edges.moves(column):
                    by_cell[row, column] = element[0].text or "", group, element
    return {
        FormulaCell(row, column, text, patterns.find(text, column, row)): (group, element)
        for (row, column), (text, group, element) in sorted(by_cell.items())
    }
