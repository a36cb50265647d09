"""A small vocabulary for writing SVG. Every function returns markup or path data as text."""

import zlib
from collections.abc import Iterable

from tools.deck_art.inks import INK

Point = tuple[float, float]

OUTLINE = 2.2


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Return any element; an underscore in an attribute's name stands for a hyphen."""
    pairs = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>"


def document(width: int, height: int, *children: str) -> str:
    """Return a whole picture, with round line ends throughout."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def identifier(content: str) -> str:
    """Return an id that depends only on what it names, so that drawings can be combined freely."""
    return f"n{zlib.crc32(content.encode()):08x}"


def fill(path: str, colour: str) -> str:
    """Return a shape with no outline."""
    return element("path", d=path, fill=colour)


def line(path: str, colour: str = INK, width: float = 1.5) -> str:
    """Return a line of even width."""
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width)


def shape(path: str, colour: str, width: float = OUTLINE, outline: str = INK) -> str:
    """Return a filled shape with an outline."""
    return element("path", d=path, fill=colour, stroke=outline, stroke_width=width)


def lettering(text: str, size: float, colour: str, **attributes: str | float) -> str:
    """Return text in the app's typeface, centred on the origin and standing on it."""
    font = {"font_family": "Source Sans Pro", "font_weight": "600", "text_anchor": "middle"}
    return element("text", text, font_size=size, fill=colour, **font, **attributes)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    """Return the path of an ellipse from its centre and its two radii."""
    arc = f"a{across} {down} 0 1 0"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def circle(x: float, y: float, radius: float) -> str:
    """Return the path of a circle."""
    return ellipse(x, y, radius, radius)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """Return the path of a rectangle with rounded corners."""
    arc = f"a{radius} {radius} 0 0 1"
    across, down = width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def polyline(points: Iterable[Point]) -> str:
    """Return the path that joins the points with straight lines."""
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def place(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    """Move a drawing's origin to a point, scaled and turned clockwise by ``turn`` degrees."""
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})"
    return element("g", *children, transform=transform)


def flipped(*children: str) -> str:
    """Return a drawing with left and right exchanged about its origin."""
    return element("g", *children, transform="scale(-1 1)")


def mirrored(*children: str) -> str:
    """Return a drawing together with its mirror image."""
    return "".join(children) + flipped(*children)


def around(count: int, *children: str) -> str:
    """Repeat a drawing evenly around its origin."""
    return "".join(place(0, 0, *children, turn=360 * step / count) for step in range(count))


def clipped(path: str, *children: str) -> str:
    """Return the part of a drawing that lies inside a path."""
    name = identifier(path)
    window = element("clipPath", element("path", d=path), id=name)
    return window + element("g", *children, clip_path=f"url(#{name})")


def shaded(path: str, kind: str, stops: dict[float, str], **geometry: float) -> str:
    """Return a shape filled with a ``linear`` or ``radial`` gradient."""
    name = identifier(f"{kind}{stops}{geometry}")
    colours = (element("stop", offset=at, stop_color=colour) for at, colour in stops.items())
    return element(f"{kind}Gradient", *colours, id=name, **geometry) + fill(path, f"url(#{name})")
