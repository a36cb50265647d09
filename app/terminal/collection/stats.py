"""`collection stats`: a collection's totals."""

from app.terminal.output import on_one_line, print_json
from model.collection.worth import amount_in, worth_of
from model.trading import TYPES, average_damage, cut_to_tenths, most_powerful
from model.trading.files.records import Contents
from model.trading.formulas import count_waiting, describe_waiting
from model.trading.roles import roles_of


def print_stats(contents: Contents, as_json: bool) -> None:
    cards = contents.cards
    roles = roles_of(contents.columns)
    column, summed = roles.value, list(filter(None, (roles.quantity, roles.value, roles.paid)))
    waiting = sum(count_waiting(card, summed) for card in cards)
    copies, value = sum(card.quantity for card in cards), worth_of(cards, column)
    best, average = most_powerful(cards), average_damage(cards)
    shiny = sum(card.quantity for card in cards if card.shiny)
    types = {kind: sum(card.quantity for card in cards if card.type == kind) for kind in TYPES}
    if as_json:
        print_json(
            {
                "cards": copies,
                "shiny": shiny,
                "average_damage": average,
                "most_powerful": best and best.name,
                "value": None if value is None else float(value),
                "types": types,
                "waiting": waiting,
            }
        )
        return
    print(f"Cards           {copies:,}")
    print(f"Shiny           {shiny:,}")
    print(f"Average damage  {average:.1f}")
    if column is not None:
        known = (card for card in cards if not count_waiting(card, [column]))
        unvalued = sum(card.quantity for card in known if amount_in(column)(card) is None)
        print(f"Value           {value:,}" + f" ({unvalued:,} without)" * bool(unvalued))
    if waiting:
        print(f"Left out        {describe_waiting(waiting)}")
    if best:
        mean = cut_to_tenths(best.mean_damage)
        print(f"Most powerful   {on_one_line(best.name)} (average damage {mean:.1f})")
        print(f"By type         {', '.join(f'{t} {types[t]:,}' for t in TYPES if types[t])}")
