"""`collection export`: the chosen cards as the kind of file that its ending names."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from app.export.files import save_png
from app.export.formats import FORMATS, ExportFormat, ExportOptions
from app.terminal.collection.choosing import is_filtered, named_columns
from app.terminal.output import on_one_line
from app.terminal.progress import ProgressBar
from model.cardlist.pictures import picture_folder
from model.cardlist.records import Reading
from model.collection.columns.column import Column
from model.collection.export.listing import Listing
from model.spreadsheet.names import with_suffix
from model.words import counted, listed


def export_cards(reading: Reading, listing: Listing, arguments: Namespace) -> None:
    path = Path(arguments.output)
    endings = {ending for each in FORMATS.values() for ending in each.endings}
    path = path if path.suffix.lower() in (*endings, ".png") else with_suffix(path)
    ending, pictures = path.suffix.lower(), [picture_folder(reading.origin.path)]
    if reading.origin.is_at(path):
        raise ValueError(f"{path} is the collection itself. Export to another file.")
    if path.exists() and not arguments.force:
        raise ValueError(f"{path} exists already. Add --force to replace it.")
    form = _format_for(ending, arguments.checklist)
    if not listing.cards and (form.needs_cards or ending == ".png"):
        raise ValueError(f"{reading.origin.path} has no such card to draw.")
    if ending == ".png":
        if (different := len({(card, card.captions) for card in listing.cards})) > 1:
            raise ValueError(
                f"A PNG shows one card, and {different:,} match. Pick one with --name, "
                "--type, --shiny or --search."
            )
        save_png(listing.cards[0], path, pictures)
        print(f"Wrote {counted(1)} to {path}")
        return
    title = on_one_line(arguments.title or "").strip() or listing.title
    listing = replace(listing, title=title, columns=_exported_columns(listing, form, arguments))
    if problem := form.limit_exceeded(listing):
        raise ValueError(problem)
    with ProgressBar(count := listing.count, "cards") as bar:
        options = ExportOptions(arguments.paper, pictures)
        remark = form.write(listing, path, options, lambda done: bar.update(int(done * count)))
    print(*filter(None, [remark, f"Wrote {counted(count)} to {path}"]), sep="\n")


def _format_for(ending: str, is_checklist: bool) -> ExportFormat:
    """Any ending that no format claims is a collection file's."""
    offered = (each for each in FORMATS.values() if each.needs_checklist_option == is_checklist)
    by_ending = {ending: each for each in offered for ending in each.endings}
    if is_checklist and ending not in by_ending:
        raise ValueError(f"A checklist is a {listed(list(by_ending), 'or')} file.")
    return by_ending.get(ending, FORMATS["collection"])


def _exported_columns(listing: Listing, form: ExportFormat, arguments: Namespace) -> list[Column]:
    offered, usual = form.columns(listing)
    if arguments.columns is not None:
        return named_columns(arguments.columns, list(dict.fromkeys([*listing.offered, *offered])))
    if form.is_whole_collection and not is_filtered(
        arguments
    ):  # A conversion, which loses nothing.
        photos = (column for column in offered if column.role == "picture")
        return list(dict.fromkeys([*map(Column, listing.own.own_columns), *photos]))
    return usual
