"""The cards and columns that the options of `list` and `export` choose."""

from argparse import Namespace
from collections.abc import Sequence

from app.terminal.output import on_one_line
from model.cardlist.quantity import quantity_column
from model.cardlist.records import Reading
from model.collection.columns.column import Column
from model.collection.document.working_copy import WorkingCopy
from model.collection.export.listing import Listing
from model.collection.lists import lists_in
from model.collection.query.browser import Browser
from model.collection.query.filter import Filter
from model.progress import no_progress
from model.values.text import fold
from model.words import listed


def chosen_cards(reading: Reading, arguments: Namespace) -> Listing:
    copy = WorkingCopy.from_reading(reading)
    collection, within = copy.collection, arguments.within
    if isinstance(within, str):
        cells = collection.values_in(collection.roles.lists or "")
        names = {fold(name): name for cell in reversed(cells) for name in lists_in(cell)}
        if (within := names.get(fold(within.strip()))) is None:
            known = f"Its lists are {listed(sorted(names.values()))}" if names else "It has none"
            problem = f"{reading.origin.path} has no list {arguments.within}. {known}."
            raise ValueError(on_one_line(problem))
    browser = Browser(collection, Filter(arguments.search, arguments.shiny, within=within))
    version_ids = browser.view.matches
    if kind := arguments.type:
        version_ids = [at for at in version_ids if fold(collection.versions[at].type) == fold(kind)]
    if (name := arguments.name) is not None:
        version_ids = [
            at for at in version_ids if collection.versions[at].name.casefold() == name.casefold()
        ]
    listing = Listing.of(browser, reading.origin.path.stem, version_ids)
    return listing.calculated(copy.contents, copy.origin, no_progress)


def is_filtered(arguments: Namespace) -> bool:
    """Whether any option chooses among the cards, even if all of them pass."""
    options = arguments.search, arguments.type, arguments.shiny
    return any(options) or arguments.within is not None or arguments.name is not None


def named_columns(text: str, offered: Sequence[Column]) -> list[Column]:
    """The columns that `--columns` names. The name and the copies are always there."""
    by_title, columns = {fold(column.title): column for column in offered}, []
    for name in filter(None, map(str.strip, text.split(","))):
        if fold(name) in by_title:
            columns.append(by_title[fold(name)])
        elif fold(name) != "name" and not quantity_column([name]):
            known = listed([column.title for column in offered])
            raise ValueError(on_one_line(f"There is no column {name}. There are {known}."))
    return list(dict.fromkeys(columns))
