"""`collection export`: the chosen cards as the kind of file that its ending names."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from app import exports
from app.terminal.collection.choosing import is_filtered, named_columns
from app.terminal.output import on_one_line
from app.terminal.progress import ProgressBar
from model.collection.columns import AnyColumn, OwnColumn
from model.collection.sharing.forms import Form, columns_for, obstacle
from model.collection.sharing.listing import Listing
from model.trading import (
    picture_folder,
)
from model.trading.files.names import with_suffix
from model.trading.files.records import Reading
from model.words import counted, listed

_FORMS = {".pdf": Form.SHEETS, ".html": Form.PAGE, ".htm": Form.PAGE, ".txt": Form.TEXT}
_CHECKLISTS = {".pdf": Form.CHECKLIST, ".xlsx": Form.WORKBOOK}


def export_cards(reading: Reading, listing: Listing, arguments: Namespace) -> None:
    path = Path(arguments.output)
    path = path if path.suffix.lower() in (*_FORMS, ".png") else with_suffix(path)
    ending, pictures = path.suffix.lower(), [picture_folder(reading.origin.path)]
    if reading.origin.is_at(path):
        raise ValueError(f"{path} is the collection itself. Export to another file.")
    if path.exists() and not arguments.force:
        raise ValueError(f"{path} exists already. Add --force to replace it.")
    if arguments.checklist and ending not in _CHECKLISTS:
        raise ValueError(f"A checklist is a {listed(list(_CHECKLISTS), 'or')} file.")
    if not listing.cards and ending in (".pdf", ".png", ".html", ".htm"):
        raise ValueError(f"{reading.origin.path} has no such card to draw.")
    if ending == ".png":
        if (different := len(set(listing.cards))) > 1:
            raise ValueError(
                f"A PNG shows one card, and {different:,} match. Pick one with --name, "
                "--type or --shiny."
            )
        exports.save_png(listing.cards[0], path, pictures)
        print(f"Wrote {counted(1)} to {path}")
        return
    form = _CHECKLISTS[ending] if arguments.checklist else _FORMS.get(ending, Form.COLLECTION)
    title = on_one_line(arguments.title or "").strip() or listing.title
    listing = replace(listing, title=title, columns=_exported_columns(listing, form, arguments))
    if problem := obstacle(listing, form):
        raise ValueError(problem)
    with ProgressBar(count := listing.count, "cards") as bar:
        remark = exports.save_listing(
            listing,
            form,
            path,
            arguments.paper,
            pictures,
            lambda done: bar.update(int(done * count)),
        )
    print(*filter(None, [remark, f"Wrote {counted(count)} to {path}"]), sep="\n")


def _exported_columns(listing: Listing, form: Form, arguments: Namespace) -> list[AnyColumn]:
    offered, usual = columns_for(listing, form)
    if arguments.columns is not None:
        return named_columns(arguments.columns, list(dict.fromkeys([*listing.offered, *offered])))
    if form is Form.COLLECTION and not is_filtered(arguments):  # A conversion, which loses nothing.
        return list(map(OwnColumn, listing.own.columns))
    return usual
