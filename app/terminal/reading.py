"""The options and the reading of a collection file, which several commands share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial

from app.known_tables import KnownTables
from model.cardlist.errors import WorkbookError
from model.cardlist.read.reading import read_file
from model.cardlist.records import Reading
from model.cardlist.roles import MOVE_ROLES, ROLES
from model.spreadsheet.names import with_suffix
from model.values.text import fold
from model.words import listed


def add_file_options(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", help="the sheet to read, where several hold cards")
    parser.add_argument("--encoding", type=_encoding, help="of a text file, such as cp1250")
    parser.add_argument(
        "--column",
        dest="roles",
        type=parse_role,
        action="append",
        default=[],
        metavar="ROLE=HEADING",
        help=f"the column for one of {', '.join(ROLES)}; ROLE= for none",
    )


def read_collection(arguments: Namespace) -> Reading:
    """The file's cards. Its problems are raised, and its remarks go to standard error."""
    path = with_suffix(arguments.file)
    remembered, roles = KnownTables(partial(print, file=sys.stderr)).of(path), dict(arguments.roles)
    remembered = remembered._replace(given=roles)
    reading = read_file(
        path, arguments.sheet, encoding=arguments.encoding, remembered=remembered, mode="any"
    )
    columns = reading.contents.columns
    for heading in filter(None, roles.values()):
        if fold(heading) not in map(fold, columns):
            raise WorkbookError(f"{path} has no column {heading}. It has {listed(columns)}.")
    reading.raise_problems()
    for remark in reading.remarks():
        print(f"{reading.origin.path}: {remark}", file=sys.stderr)
    return reading


def parse_role(text: str) -> tuple[str, str | None]:
    role, has_sign, heading = text.partition("=")
    if not has_sign or role.strip().casefold() not in (*ROLES, *MOVE_ROLES):
        raise ArgumentTypeError(f"{text!r} is not ROLE=HEADING with one of {', '.join(ROLES)}")
    return role.strip().casefold(), heading.strip() or None


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is no text encoding") from None
    return name
