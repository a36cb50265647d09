"""A listing as a workbook of just its own columns."""

from pathlib import Path

from model.atomic import replacing
from model.collection.export.listing import Listing
from model.progress import Progress, stage
from model.spreadsheet.backups import keep_backup


def save_workbook(listing: Listing, path: Path, progress: Progress) -> str:
    """Write it. A file in its way may be a collection, so it is kept, and a line says where."""
    from model.spreadsheet.xlsx.plain_table import write_table  # Loads openpyxl.

    rows = list(map(listing.values_of, listing.lines(stage(progress, 0, 0.3))))
    above = [[listing.title], [listing.summary], listing.headings]
    formats = [None, None, *(listing.own.formats.get(each.title) for each in listing.columns)]
    with replacing(path) as file:
        write_table(file, above, rows, formats, stage(progress, 0.3, 1))
        backup = keep_backup(path) if path.is_file() and path.stat().st_size else None
    return f"The earlier {path.name} is kept as {backup}" if backup else ""
