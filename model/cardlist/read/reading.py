"""Read a file of cards, in whichever format it turns out to be."""

import errno
import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from types import MappingProxyType

from model.cardlist.errors import SheetChoiceError, WorkbookError
from model.cardlist.headings import STANDARD_HEADINGS
from model.cardlist.read.layout import missing_columns
from model.cardlist.read.placed_pictures import note_placed_pictures
from model.cardlist.read.plain_table import PlainTable, find_headings, heading_score, name_column
from model.cardlist.read.table import Table
from model.cardlist.read.text_sheet import CardTextSheet
from model.cardlist.records import Origin, Reading, ReadMode
from model.cardlist.roles import doubt_as_name, role_of
from model.held_files import retrying
from model.progress import Progress, no_progress
from model.spreadsheet import limits
from model.spreadsheet.csv.sheet import TextSheet
from model.spreadsheet.edges import Choices, Edges
from model.spreadsheet.encodings import ENCODINGS
from model.spreadsheet.limits import Refusal
from model.spreadsheet.names import FOREIGN_SUFFIXES, SAVE_AS_XLSX, suffix_of
from model.spreadsheet.rows import Cells, Sheet
from model.words import listed

NO_CHOICES: Choices = MappingProxyType({})

NO_ROLES: Mapping[str, str | None] = MappingProxyType({})

_ROWS_GLIMPSED = 200
_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)
_DEFAULT_SHEET_NAME = re.compile(r"[^\W\d]+ ?\d")


def read_file(
    path: Path,
    sheet: str | None = None,
    progress: Progress = no_progress,
    encoding: str | None = None,
    *,
    choices: Choices = NO_CHOICES,
    calculates: bool = True,
    mode: ReadMode = "strict",
    roles: Mapping[str, str | None] = NO_ROLES,
) -> Reading:
    """Read a file's cards, and list its bad cells.

    `encoding` is for a text file, and is guessed if the file declares none. If it `calculates`,
    formulas without a stored result are worked out. `roles` has the owner's choice of a column
    for some roles.
    Raises `FileNotFoundError`, `SheetChoiceError` if several sheets hold cards and `sheet` picks
    none, or `WorkbookError` if the file as a whole cannot be read.
    """
    try:
        data = _load(path)
        reading = read_data(
            path,
            data,
            sheet,
            progress,
            encoding,
            choices=choices,
            calculates=calculates,
            mode=mode,
            roles=roles,
        )
        note_placed_pictures(reading.origin.placement)
        return reading
    except Refusal as refusal:
        raise WorkbookError(f"{path} {refusal}") from refusal.__cause__
    except MemoryError:
        raise WorkbookError(f"{path} is too large for the memory that is free.") from None


def digest_of(path: Path) -> str:
    """A fingerprint of a file's content, which tells a change where its date would not."""
    digest = hashlib.sha256()
    with retrying(lambda: path.open("rb")) as file:
        while chunk := file.read(limits.MEGABYTE):
            digest.update(chunk)
    return digest.hexdigest()


def _load(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise Refusal("is a folder, not a file." if path.is_dir() else "is not a plain file.")
        if kind := FOREIGN_SUFFIXES.get(suffix_of(path)):
            raise Refusal(f"is {kind}. {SAVE_AS_XLSX}")
        with retrying(lambda: path.open("rb")) as file:
            return file.read(min(size, limits.MAX_FILE_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path)) from None
    except OSError as error:
        raise Refusal(f"cannot be read: {error.strerror}.") from error


def read_data(
    path: Path,
    data: bytes,
    wanted: str | None,
    progress: Progress,
    encoding: str | None = None,
    *,
    choices: Choices = NO_CHOICES,
    calculates: bool = False,
    strings: list[str] | None = None,
    edges: Edges | None = None,
    mode: ReadMode = "strict",
    roles: Mapping[str, str | None] = NO_ROLES,
) -> Reading:
    """`read_file` for content that is, or is about to be, at `path`. Raises `Refusal`.

    Its shared `strings` and its table's `edges` may be known from an earlier reading.
    """
    if len(data) > limits.MAX_FILE_BYTES:
        raise limits.too_large(f"it is over {limits.MAX_FILE_BYTES >> 20} MB")
    sheets, unwritable = _open(data, encoding, strings)
    is_text = not data.startswith(_ZIP)
    if is_misnamed := is_text == (suffix_of(path) in (".xlsx", ".xlsm")):
        unwritable.add("a format other than its name says")
    may_be_plain = mode == "any"
    if may_be_plain:
        named = [_named(sheets, wanted)] if wanted is not None and sheets else sheets
        mode = "plain" if _is_plain_list(named) else "standard"
    sheet = _choose(path, sheets, wanted, progress, mode)
    if any(_matters(other) for other in sheets if other is not sheet):
        unwritable.add("other sheets")
    table = _read_whole_table(sheet, progress, mode, stops_without_results=calculates)
    lacks_results = sheet.facts.lacks_results
    if table is None:
        from model.spreadsheet.xlsx.formulas.calculation import with_missing_results

        calculated, _ = _open(with_missing_results(data, progress), None, sheet.facts.strings)
        sheet = next(each for each in calculated if each.name == sheet.name)
        table = _read_whole_table(sheet, progress, mode, stops_without_results=False)
        assert table is not None
    # Such as Pokémon under the specification's headings, with types of their own.
    is_other_game = 2 * table.misfit_rows > len(table.records) and not table.problems
    if may_be_plain and is_other_game and table.survey.layout:
        listed_plainly = _read_whole_table(sheet, progress, "plain", stops_without_results=False)
        if listed_plainly and listed_plainly.heading_row == table.heading_row:
            listed_plainly.misfits, table, mode = table.misfits, listed_plainly, "plain"
    plain = mode == "plain"
    if table.layout is None:
        if is_text and suffix_of(path) == ".xlsx" and not table.near_miss:
            raise Refusal("is damaged or is not an Excel workbook.")
        raise _no_table(sheet, table, plain or may_be_plain)
    if isinstance(sheet, TextSheet):
        table.own.infer_types(sheet.decimal_mark)
    contents, placement = table.contents(data, sheet, choices, edges, roles)
    placement = replace(placement, strings=sheet.facts.strings, lacks_results=lacks_results)
    origin = Origin(
        path,
        hashlib.sha256(data).hexdigest(),
        tuple(sorted(unwritable | table.unwritable(sheet.facts))),
        sheet=sheet.name if len(sheets) > 1 else None,
        placement=None if table.problems or is_misnamed else placement,
        choices=dict(choices),
        is_plain_list=plain,
    )
    if isinstance(sheet, TextSheet):
        is_guessed = encoding is None and sheet.encoding in ENCODINGS
        origin = replace(
            origin,
            separator=sheet.separator,
            encoding=sheet.encoding,
            is_encoding_guessed=is_guessed,
        )
    return Reading(
        contents,
        origin,
        table.problems,
        table.problem_count,
        table.skipped_rows,
        table.survey.formula_cells,
        table.misfits,
        [
            each.name
            for each in sheets
            if plain and wanted is None and each.name != sheet.name and find_headings(each.rows())
        ],
        mode == "strict",
    )


def _open(
    data: bytes, encoding: str | None, strings: list[str] | None
) -> tuple[Sequence[Sheet], set[str]]:
    if not data:
        raise Refusal("is empty.")
    if data.startswith(_ZIP):
        from model.spreadsheet.xlsx.workbook import open_workbook  # Loads openpyxl.

        return open_workbook(data, _heads_names, strings)
    if data.startswith(_COMPOUND_FILE):
        raise Refusal(
            f"is protected by a password, or is an Excel 97–2003 workbook (.xls). {SAVE_AS_XLSX}"
        )
    if _MARKUP.match(data):
        raise Refusal(f"is a web page or an XML file, not a workbook. {SAVE_AS_XLSX}")
    return [CardTextSheet(data, encoding=encoding)], set()


def _heads_names(cells: Cells) -> int | None:
    return name_column(cells) if heading_score(cells) > 1 else None


def _choose(
    path: Path, sheets: Sequence[Sheet], wanted: str | None, progress: Progress, mode: ReadMode
) -> Sheet:
    if not sheets:
        raise Refusal("has no sheet of cells.")
    if wanted is not None:
        return _named(sheets, wanted)
    if len(sheets) == 1:
        return sheets[0]
    glimpses = [(sheet, _read_table(sheet, progress, mode, glimpse=True)) for sheet in sheets]
    holding = [sheet for sheet, table in glimpses if table.is_card_list]
    if (
        mode == "plain" and holding
    ):  # Lists that plainly have names, and then a quantity, come first.
        ranks = {
            sheet.name: (
                (doubt_as_name(table.roles.name) or 0) < 2,
                "quantity" in map(role_of, table.own.names),
            )
            for sheet, table in glimpses
            if table.is_card_list
        }
        holding = [sheet for sheet in holding if ranks[sheet.name] == max(ranks.values())]
    if len(holding) > 1:
        raise SheetChoiceError(
            f"{path} has cards on several sheets: {_quoted(holding)}. Choose one with sheet= "
            "or --sheet.",
            [sheet.name for sheet in holding],
        )
    if holding:
        return holding[0]
    # The sheet that comes nearest explains best what is missing.
    return max(
        glimpses,
        key=lambda seen: (seen[1].holds_cards, bool(seen[1].layout), bool(seen[1].near_miss)),
    )[0]


def _is_plain_list(sheets: Sequence[Sheet]) -> bool:
    """Whether no sheet starts with the specification's headings, and one has a column of names."""
    for sheet in sheets:
        table = Table()
        for row in islice(sheet.rows(), _ROWS_GLIMPSED):
            table.add(row)
            if table.layout:
                return False
    return any(find_headings(sheet.rows()) for sheet in sheets)


def _named(sheets: Sequence[Sheet], wanted: str) -> Sheet:
    if isinstance(sheets[0], TextSheet):
        raise Refusal(f'is a text file, so it has no sheet "{wanted}".')
    for sheet in sorted(sheets, key=lambda sheet: sheet.name != wanted):
        if sheet.name.strip().casefold() == str(wanted).strip().casefold():
            return sheet
    raise Refusal(f'has no sheet "{wanted}". It has {_quoted(sheets)}.')


def _quoted(sheets: Sequence[Sheet]) -> str:
    return listed([f'"{sheet.name}"' for sheet in sheets])


def _matters(sheet: Sheet) -> bool:
    """Older spreadsheets add an empty Sheet2 and Sheet3 to every workbook."""
    return not _DEFAULT_SHEET_NAME.fullmatch(sheet.name) or next(sheet.rows(), None) is not None


def _read_whole_table(
    sheet: Sheet, progress: Progress, mode: ReadMode, stops_without_results: bool
) -> Table | None:
    """None if it has stopped at a formula without a result."""

    def stops() -> bool:
        return stops_without_results and sheet.facts.lacks_results

    table = _read_table(sheet, progress, mode, stops=stops)
    # A section title is a problem until the merges, which follow the rows, show what it is.
    if not stops() and (
        sheet.needs_second_reading()
        or ((table.problems or table.misfits or mode == "plain") and sheet.facts.banner_rows)
    ):
        table = _read_table(sheet, progress, mode, stops=stops)
    return None if stops() else table


def _read_table(
    sheet: Sheet,
    progress: Progress,
    mode: ReadMode,
    glimpse: bool = False,
    stops: Callable[[], bool] = lambda: False,
) -> Table:
    """Read a sheet; for a `glimpse`, only until it has shown itself to be a list of cards."""
    about = sheet.decimal_mark, sheet.facts.banner_rows, sheet.structures()
    plain = mode == "plain"
    headings = find_headings(sheet.rows()) if plain else None
    if plain and headings is None:
        return Table()
    table = PlainTable(headings, *about) if headings else Table(*about, mode == "strict")
    filled = sheet.count_card_sized_rows()
    for count, row in enumerate(sheet.rows(), 1):
        table.add(row)
        if glimpse:
            if table.is_card_list:
                break
        elif row.number == table.heading_row and filled - count > limits.MAX_CARDS:
            raise Refusal(limits.TOO_MANY_CARDS)
        if not count % 256:
            if stops():
                break
            progress(0.0 if glimpse else sheet.fraction_read)
    table.finish()
    return table


def _no_table(sheet: Sheet, table: Table, needs_only_names: bool) -> Refusal:
    if needs_only_names:
        return Refusal(
            "has no table of cards. It needs a row of headings, among them Name or Card name."
        )
    if table.near_miss is None:
        return Refusal(
            "has no table of cards. It needs a row of headings: "
            f"{', '.join(STANDARD_HEADINGS[:6])} and so on."
        )
    missing = missing_columns(table.near_miss.cells)
    where = f' of the sheet "{sheet.name}"' if sheet.name else ""
    return Refusal(
        f"has no column for {listed(missing)} among the headings in row "
        f"{table.near_miss.number}{where}. Add what is missing, or correct the heading."
    )
