"""XML as a tree that is written back with its own prefixes, on which Excel relies."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_IN_ATTRIBUTE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})
_MARKUP = re.compile("[&<>\r]")
_ENTITY = re.compile(r"&(?:#x([0-9A-Fa-f]+)|#([0-9]+)|(\w+));")
_ENCODED = re.compile("_x([0-9A-Fa-f]{4})_")
_TO_ENCODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NAMED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}


def parse(xml: bytes | str) -> Element:
    """The root. A prefix for the spreadsheet's own namespace is dropped; others stay in tags."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.Parse(xml, True)
    root = builder.close()
    prefix = root.tag.rpartition(":")[0]
    if prefix and root.get(f"xmlns:{prefix}") == MAIN:
        root.set("xmlns", MAIN)
        for element in root.iter():
            element.tag = element.tag.removeprefix(f"{prefix}:")
    return root


def to_text(element: Element) -> str:
    attributes = "".join(f' {k}="{v.translate(_IN_ATTRIBUTE)}"' for k, v in element.items())
    inner = escape(element.text or "")
    inner += "".join(to_text(child) + escape(child.tail or "") for child in element)
    start = f"<{element.tag}{attributes}"
    return f"{start}>{inner}</{element.tag}>" if inner else f"{start}/>"


def local_name(element: Element) -> str:
    return element.tag.rpartition(":")[2]


def named(root: Element, *names: str) -> list[Element]:
    """The elements at any depth that have one of these names, whatever their prefix."""
    return [element for element in root.iter() if local_name(element) in names]


def with_parents(root: Element) -> Iterator[tuple[Element, Element]]:
    """Each element below `root` after its parent, from which it may be removed meanwhile."""
    return iter([(parent, child) for parent in root.iter() for child in parent])


def escape(text: str) -> str:
    return text.translate(_IN_TEXT) if _MARKUP.search(text) else text


def unescape(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        return (
            _NAMED[entity[3]]
            if entity[3]
            else chr(int(entity[1] or entity[2], 16 if entity[1] else 10))
        )

    return _ENTITY.sub(character, text) if "&" in text else text


def encode_text(text: str, in_attribute: bool = False) -> str:
    """Text in a workbook's own escapes, such as `_x000a_`, for what XML cannot hold."""
    text = _TO_ENCODE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return re.sub("[\n\t]", lambda found: f"_x{ord(found[0]):04x}_", text) if in_attribute else text


def decode_text(text: str) -> str:
    """The reverse of `encode_text`."""
    if "_x" not in text:
        return text
    text = _ENCODED.sub(lambda found: chr(int(found[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A workbook has no document type, whose entities could expand without end.")
