"""A chart's references, and the copy that it keeps of their cells' values."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from model.spreadsheet.xlsx import tree
from model.spreadsheet.xlsx.cells import value_of
from model.spreadsheet.xlsx.formulas.names import Names
from model.spreadsheet.xlsx.grid import XmlCell, attributes_in, cell_in
from model.spreadsheet.xlsx.package import Package
from model.spreadsheet.xlsx.references import areas_in, functions_in, sheet_of
from model.spreadsheet.xlsx.sheet import Book
from model.spreadsheet.xlsx.sheet_texts import SheetTexts
from model.values.cells import format_extra

_CACHES = {
    "numRef": "numCache",
    "strRef": "strCache",
    "multiLvlStrRef": "multiLvlStrCache",
    "datalabelsRange": "dlblRangeCache",
}
_NEWER_SOURCES = ("numDim", "strDim")  # Of histograms, tree maps and the like.

Source = tuple[Element, Element]
"""The element that holds some of a chart's data, and its child with the formula."""


def sources_in(package: Package) -> Iterator[Source]:
    """Those of every chart."""
    for _, _, part in package.sheets.values():
        for drawing in package.related(part or "", "drawing"):
            for chart in package.related(drawing, "chart", "chartEx"):
                for parent, element in tree.with_parents(package.edit(chart)):
                    if tree.local_name(element) == "f" and element.text:
                        yield parent, element


def refresh_cache(source: Source, texts: SheetTexts, names: Names, book: Book) -> None:
    """Copy the cells' values afresh. If they cannot be told, the chart keeps no copy."""
    holder, formula = source
    kind, prefix = tree.local_name(holder), holder.tag.removesuffix(tree.local_name(holder))
    lines = _cells_of(formula.text or "", texts, names)
    old = tree.named(holder, *_CACHES.values(), "lvl")
    holder[:] = [each for each in holder if each not in old]
    if not lines or kind not in (*_CACHES, *_NEWER_SOURCES):
        return
    in_line = [cell for line in lines for cell in line]
    has_levels = kind in ("multiLvlStrRef", "strDim") and len(lines) > 1
    levels = list(zip(*lines, strict=False))[::-1] if has_levels else [tuple(in_line)]
    count, is_numeric = str(len(levels[0])), kind.startswith("num")
    if kind in _NEWER_SOURCES:
        for level in levels:
            looks = old[0].attrib if old else {}
            listing = SubElement(holder, f"{prefix}lvl", looks, ptCount=count)
            for index, text in _points(level, is_numeric, book):
                SubElement(listing, f"{prefix}pt", idx=index).text = text
        return
    cache = Element(prefix + _CACHES[kind])
    holder.insert(list(holder).index(formula) + 1, cache)
    # The cache of data labels is in a later namespace, but not its points.
    prefix = (
        old[0][0].tag.removesuffix(tree.local_name(old[0][0])) if old and len(old[0]) else prefix
    )
    cache.extend(tree.named(old[0], "formatCode")[:1] if old else ())
    SubElement(cache, f"{prefix}ptCount", val=count)
    for level in levels:
        listing = SubElement(cache, f"{prefix}lvl") if kind == "multiLvlStrRef" else cache
        for index, text in _points(level, is_numeric, book):
            SubElement(SubElement(listing, f"{prefix}pt", idx=index), f"{prefix}v").text = text


def _cells_of(formula: str, texts: SheetTexts, names: Names) -> list[list[XmlCell]]:
    """By row."""
    plain = names.reads_of(formula.removeprefix("[0]!")).plain
    areas = [(area, sheet_of(token, "")) for area, token in areas_in(plain)]
    if functions_in(plain) or any(sheet not in texts.grids for _, sheet in areas):
        return []
    lines = []
    for area, sheet in areas:
        rows, columns = texts.rows(sheet), range(area.left, area.right + 1)
        for number in range(area.top, min(area.bottom, max(rows, default=0)) + 1):
            lines.append([cell_in(rows.get(number, ""), at, number) for at in columns])
    return lines


def _points(cells: tuple[XmlCell, ...], is_numeric: bool, book: Book) -> Iterator[tuple[str, str]]:
    for index, cell in enumerate(cells):
        if attributes_in(cell.attributes).get("t", "n") == "n":
            text = cell.stored
        else:
            value = None if is_numeric else value_of(cell, book)
            text = format_extra(value) if isinstance(value, str | bool) else ""
        if text:
            yield str(index), "0" if text == "0.0" else text
