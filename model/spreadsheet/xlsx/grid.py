"""A worksheet as the text of its rows, which is quick to pass on where nothing changes."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element
from xml.parsers import expat

from model.spreadsheet import limits
from model.spreadsheet.plan import CannotKeep
from model.spreadsheet.rows import cell_name
from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.references import column_number
from model.spreadsheet.xlsx.styles import number_in

FORMULA = re.compile(r"<f(?: ([^>]*?))?(?:/>|>([^<]*)</f>)")

_ROWS_BEGIN = re.compile(r"<(\w+:)?sheetData\s*(/?)>")
_USUAL_ROW_START = re.compile(r'\s*<row r="([0-9]+)"[^>]*(?<!/)>')
_UNUSUAL = re.compile(r"""<(?:c(?! r=")[\s/>]|[!?])""")
_ADDRESS = re.compile(r'(<c r="[A-Z]+)[0-9]+')
_CELL = re.compile(r'<c r="([A-Z]+)[0-9]+"([^>]*?)(?:/>|>(.*?)</c>)', re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w:]+)="([^"]*)"')
_STORED = re.compile(r"<v(?: [^>]*)?>([^<]*)</v>")
_VALUE_TYPE = re.compile(r'\s+(?:t|vm)="[^"]*"')
_EMPTY_ROWS = "<sheetData/>"


def attributes_in(text: str) -> dict[str, str]:
    return dict(_ATTRIBUTE.findall(text))


def as_attributes(attributes: dict[str, str]) -> str:
    return "".join(f' {name}="{value}"' for name, value in attributes.items())


class Result(NamedTuple):
    """A formula's result as a cell stores it. `kind` is "" for a number, or "str", "b" or "e"."""

    kind: str
    text: str


class XmlCell(NamedTuple):
    """A cell's attributes, but for its address, and what stands between its tags."""

    attributes: str = ""
    body: str = ""

    @property
    def style(self) -> int:
        return number_in(attributes_in(self.attributes).get("s"))

    @property
    def stored(self) -> str:
        """The text of its value, or "" if it has none or holds it inline."""
        found = _STORED.search(self.body)
        return tree.unescape(found[1]) if found else ""

    def with_result(self, result: Result | None) -> XmlCell:
        """The cell with its formula, if it has one, and this stored result or none."""
        formula = FORMULA.search(self.body)
        attributes, body = _VALUE_TYPE.sub("", self.attributes), formula[0] if formula else ""
        if result is None:
            return XmlCell(attributes, body)
        kind = f' t="{result.kind}"' if result.kind else ""
        return XmlCell(attributes + kind, f"{body}<v>{tree.escape(result.text)}</v>")

    def holding(self, body: str) -> XmlCell:
        """The cell with other content, which is no text."""
        return XmlCell(_VALUE_TYPE.sub("", self.attributes), body)

    def text(self, address: str) -> str:
        return f'<c r="{address}"{self.attributes}' + (f">{self.body}</c>" if self.body else "/>")


@dataclass
class XmlRow:
    attributes: dict[str, str] = field(default_factory=dict)
    cells: dict[int, XmlCell] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> XmlRow:
        attributes = attributes_in(text[: text.index(">")])
        return cls(
            {name: value for name, value in attributes.items() if name not in ("r", "spans")},
            {column_number(at): XmlCell(more, body) for at, more, body in _CELL.findall(text)},
        )

    def text(self, number: int) -> str:
        cells = "".join(
            cell.text(cell_name(column, number)) for column, cell in sorted(self.cells.items())
        )
        return f'<row r="{number}"{as_attributes(self.attributes)}>{cells}</row>'


def cell_in(row: str, column: int, number: int) -> XmlCell:
    """One cell of a row's text, without parsing the others."""
    found = _find_cell(row, cell_name(column, number))
    return XmlCell(found[2], found[3] or "") if found else XmlCell()


def with_results(row: str, number: int, results: Mapping[int, Result | None]) -> str:
    """A row's text with these results, by column."""
    for column, result in results.items():
        if found := _find_cell(row, address := cell_name(column, number)):
            cell = XmlCell(found[2], found[3] or "").with_result(result)
            row = f"{row[: found.start()]}{cell.text(address)}{row[found.end() :]}"
        elif result:
            parsed = XmlRow.parse(row)
            parsed.cells[column] = XmlCell().with_result(result)
            row = parsed.text(number)
    return row


def _find_cell(row: str, address: str) -> re.Match[str] | None:
    start = row.find(f'<c r="{address}"')
    return _CELL.match(row, start) if start >= 0 else None


def renumbered(text: str, old: int, new: int) -> str:
    """A row's text at another number. Its formulas are left as they are."""
    pieces, number = _ADDRESS.split(text.replace(f'r="{old}"', f'r="{new}"', 1)), str(new)
    pieces[1::2] = [start + number for start in pieces[1::2]]
    return "".join(pieces)


class Grid:
    """One sheet. `frame`, all that surrounds the rows, is there once they have been read."""

    frame: Element

    def __init__(self, package: Package, part: str) -> None:
        self.part = part
        self.fraction_read = 0.0
        self._archive = package.archive
        self._frame_as_read = ""
        self.last_row = 0

    @property
    def is_frame_changed(self) -> bool:
        return tree.to_text(self.frame) != self._frame_as_read

    def rows(self) -> Iterator[tuple[int, str]]:
        """Each row's number and text, in which the row and its cells start with their address."""
        chunks, head = self._chunks(), ""
        while not (begin := _ROWS_BEGIN.search(head)):
            head += next(chunks, "") or _cannot_follow()
        prefix, rest, self.last_row = begin[1] or "", head[begin.end() :], 0
        end = f"</{prefix}sheetData>"
        if begin[2]:
            rest = end + rest
        while True:
            body, is_last, tail = rest.partition(end)
            *pieces, rest = body.split(f"</{prefix}row>")
            done = body[: len(body) - len(rest)]
            is_usual = not prefix and not _UNUSUAL.search(done) and "='" not in done
            for piece in pieces:
                if is_usual and (start := _USUAL_ROW_START.match(piece)):
                    yield self._counted(int(start[1])), piece + "</row>"
                else:
                    yield from self._tidied(f"{piece}</row>", prefix)
            if is_last:
                yield from self._tidied(rest, prefix)
                break
            rest += next(chunks, "") or _cannot_follow()
        if not self._frame_as_read:
            self.frame = tree.parse(
                f"{head[: begin.start()]}<{prefix}sheetData/>{tail}{''.join(chunks)}"
            )
            self._frame_as_read = tree.to_text(self.frame)

    def written(self, rows: Iterable[str]) -> Iterator[bytes]:
        """The sheet with these rows, in pieces that are checked to be well-formed."""
        head, _, tail = tree.to_text(self.frame).partition(_EMPTY_ROWS)
        checker = expat.ParserCreate()
        batch = [tree.DECLARATION, head, "<sheetData>"]
        for row in rows:
            batch.append(row)
            if len(batch) > 500:
                checker.Parse(piece := "".join(batch).encode())
                batch.clear()
                yield piece
        checker.Parse(piece := "".join([*batch, "</sheetData>", tail]).encode(), True)
        yield piece

    def _chunks(self) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder("utf-8-sig")()
        size = self._archive.getinfo(self.part).file_size
        with self._archive.open(self.part) as source:
            while chunk := source.read(limits.MEGABYTE // 4):
                self.fraction_read = source.tell() / size
                yield decoder.decode(chunk)

    def _tidied(self, text: str, prefix: str) -> Iterator[tuple[int, str]]:
        """Rows as rarer programs write them: empty, without addresses, or otherwise quoted."""
        if "<!" in text or "<?" in text:
            _cannot_follow()
        text = text.replace(f"<{prefix}", "<").replace(f"</{prefix}", "</")
        for row in tree.parse(f"<rows>{text}</rows>"):
            number = self._counted(int(float(row.get("r") or self.last_row + 1)))
            column = -1
            for cell in row:
                if cell.tag != "c":
                    _cannot_follow()
                letters = cell.attrib.pop("r", "").rstrip("0123456789")
                column = column_number(letters) if letters else column + 1
                cell.attrib = {"r": cell_name(column, number), **cell.attrib}
            row.attrib.pop("r", None)
            row.attrib = {"r": str(number), **row.attrib}
            yield number, tree.to_text(row)

    def _counted(self, number: int) -> int:
        if number <= self.last_row:
            _cannot_follow()
        self.last_row = number
        return number


def _cannot_follow() -> str:
    raise CannotKeep("a sheet that is stored in an unusual way")
