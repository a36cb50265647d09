"""A listing as one web page, which needs no other file and runs no script."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from html import escape

from model.cardlist.row import Row
from model.collection.export.listing import Line, Listing
from model.collection.export.text import copies_text, details_of

_START = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { max-width: 1280px; margin: 0 auto; padding: 24px 16px; background: #0d1224; color: #fdfaf2;
  font: 16px/1.35 "Source Sans Pro", system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 2em; line-height: 1.15; }
header p { margin: 4px 0 24px; color: #ecc15f; font-size: 1.1em; }
ul { display: grid; gap: 24px 16px; margin: 0; padding: 0; list-style: none;
  grid-template-columns: repeat(auto-fill, minmax(clamp(136px, 22vw, 220px), 1fr)); }
li { min-width: 0; break-inside: avoid; }
img { display: block; width: 100%; height: auto; border-radius: 4.8% / 3.4%; }
h2 { margin: 8px 0 2px; font-size: 1em; }
b { color: #ecc15f; }
li p { margin: 0; color: #aab3d0; font-size: .875em; }
li span { display: inline-block; }
@media print { body { background: none; } body, header p, b, li p { color: #1d2340; } }
</style>
"""


def page_parts(
    listing: Listing, lines: Sequence[Line], webp_of: Callable[[Row], bytes]
) -> Iterator[str]:
    """The page in pieces: its start, one for each of the listing's `lines`, and its end."""
    title = escape(listing.title)
    yield (
        f"{_START}<title>{title}</title>\n</head>\n<body>\n"
        f'<header><h1 dir="auto">{title}</h1><p>{escape(listing.summary)}</p></header>\n<ul>\n'
    )
    for line in lines:
        details = "&nbsp;·</span> <span>".join(
            f"<bdi>{escape(each)}</bdi>" for each in details_of(listing, line)
        )
        yield (
            f'<li><img width="63" height="88" alt="{escape(str(line.card))}" '
            f'src="data:image/webp;base64,{b64encode(webp_of(line.card)).decode()}">\n'
            f"<h2><b>{copies_text(line)}</b> <bdi>{escape(line.card.name)}</bdi></h2>"
            f"<p><span>{details}</span></p></li>\n"
        )
    yield "</ul>\n</body>\n</html>\n"
