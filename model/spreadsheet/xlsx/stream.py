"""Read a large XML part piece by piece, quickly and in bounded memory."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from defusedxml.ElementTree import DefusedXMLParser

from model.spreadsheet import limits

_CHUNK = 32 * 1024


def stream(source: IO[bytes], containers: frozenset[str] = frozenset()) -> Iterator[Element]:
    """Give each child of the root once it is complete, and then forget it.

    Of a child whose tag is in `containers`, its own children are given instead.
    """
    builder = TreeBuilder()
    # A parent of our own lets us reach the tree while it is still being built.
    document = builder.start("document", {})
    parser = XMLParser(target=builder)
    # Entities can only be declared before the root, so the slow, safe parser reads no further.
    guard = DefusedXMLParser(forbid_dtd=True)
    pending = 0
    while chunk := source.read(_CHUNK if len(document) else 512):
        if not len(document):
            guard.feed(chunk)
        parser.feed(chunk)
        pending += len(chunk)
        if len(document):
            for element in _take_complete(document[0], containers, is_open=True):
                pending = 0
                yield element
        if pending > limits.MAX_ROW_BYTES:
            raise limits.too_large(f"one row unpacks to over {limits.MAX_ROW_BYTES >> 20} MB")
    parser.close()
    yield from _take_complete(document[0], containers, is_open=False)


def _take_complete(parent: Element, containers: frozenset[str], is_open: bool) -> Iterator[Element]:
    complete = parent[:-1] if is_open else parent[:]
    del parent[: len(complete)]
    for child in complete:
        if child.tag in containers:
            yield from child
        else:
            yield child
    if len(parent) and parent[0].tag in containers:
        yield from _take_complete(parent[0], frozenset(), is_open=True)
