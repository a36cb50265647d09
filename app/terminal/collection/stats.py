"""`collection stats`: a collection's totals."""

from decimal import Decimal

from app.terminal.output import on_one_line, print_json
from model.cardlist.damage import cut_to_tenths
from model.cardlist.prices import PriceColumn
from model.cardlist.records import Reading
from model.cardlist.roles import ROLES
from model.cardlist.waiting import describe_waiting
from model.collection import Collection
from model.collection.statistics.charts import Statistics
from model.collection.statistics.totals import Sum
from model.values.money import currency_key, to_cents


def print_stats(reading: Reading, as_json: bool) -> None:
    contents = reading.contents
    has_moves = bool(contents.roles.moves)
    columns = Collection.of(contents).summed_columns
    rows = [(card, card.quantity) for card in contents.cards]
    totals = columns.totals_of(rows)
    best = None if totals.most_powerful is None else contents.cards[totals.most_powerful]
    types = {kind: copies for kind, copies, _ in Statistics(rows).by_type()}
    if as_json:
        amounts = totals.value.amounts + totals.paid.amounts
        currencies = {currency_key(currency): currency for _, currency in reversed(amounts)}
        print_json(
            {
                "cards": totals.copies,
                "shiny": totals.shiny,
                "average_damage": totals.average_damage if has_moves else None,
                "most_powerful": best and best.name,
                "value": _single_sum(totals.value, columns.value),
                "paid": _single_sum(totals.paid, columns.paid),
                "totals": [
                    {
                        "currency": currencies[key] or None,
                        "value": _rounded(totals.value.number_in(key)),
                        "paid": _rounded(totals.paid.number_in(key)),
                    }
                    for key in dict.fromkeys(currency_key(currency) for _, currency in amounts)
                ],
                "columns": _headings_by_role(reading),
                "types": types,
                "waiting": totals.waiting,
            }
        )
        return
    print(f"Cards           {totals.copies:,}")
    print(f"Shiny           {totals.shiny:,}")
    if has_moves:
        print(f"Average damage  {totals.average_damage:.1f}")
    if columns.value:
        without = f" ({totals.unvalued:,} without)" if totals.unvalued else ""
        print(f"Value           {columns.value.text(totals.value.amounts) or '0.00'}{without}")
    if columns.paid and totals.paid.copies:
        print(f"Paid            {columns.paid.text(totals.paid.amounts)}")
    if totals.waiting:
        print(f"Left out        {describe_waiting(totals.waiting)}")
    if best:
        mean = cut_to_tenths(best.mean_damage)
        print(f"Most powerful   {on_one_line(best.name)} (average damage {mean:.1f})")
    if any(types.values()):
        print(f"By type         {', '.join(f'{t} {n:,}' for t, n in types.items() if n)}")


def _headings_by_role(reading: Reading) -> dict[str, str]:
    roles, placement = reading.contents.roles, reading.origin.placement
    found = {role: getattr(roles, role) for role in ROLES}
    if placement and (layout := placement.layout) and roles.is_standard:
        fixed = {"name": layout.name, "type": layout.type, "hp": layout.hp, "finish": layout.shiny}
        found |= {role: str(placement.headings[at]) for role, at in fixed.items()}
    return {role: heading for role, heading in found.items() if heading}


def _single_sum(total: Sum, column: PriceColumn | None) -> float | None:
    """None without the column, or with several currencies in it."""
    if column is None or len(total.amounts) > 1:
        return None
    return _rounded(total.amounts[0].number) if total.amounts else 0.0


def _rounded(number: Decimal | None) -> float | None:
    return None if number is None else float(to_cents(number))
