"""The command line: ``python -m tools.deck_art [PATTERN ...]``."""

from argparse import ArgumentParser
from fnmatch import fnmatchcase
from pathlib import Path

from tools.deck_art.catalogue import ICON, catalogue
from tools.deck_art.render import contact_sheet, rasterise, save_platform_icons, save_png

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    """Draw the pictures that the arguments name."""
    parser = ArgumentParser(prog="python -m tools.deck_art", description="Draw the app's pictures.")
    parser.add_argument(
        "patterns", nargs="*", default=["*"], metavar="PATTERN", help="such as 'DECK/13*' (all)"
    )
    parser.add_argument("--output", type=Path, default=ASSETS, help="folder to write to (assets)")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="also write a contact sheet")
    parser.add_argument("--svg", action="store_true", help="keep the SVG beside each PNG")
    arguments = parser.parse_args()

    chosen = {
        name: draw
        for name, draw in catalogue().items()
        if any(fnmatchcase(name, pattern) for pattern in arguments.patterns)
    }
    if not chosen:
        parser.error(f"no picture matches {' or '.join(arguments.patterns)}")

    images = []
    for name, draw in chosen.items():
        svg, path = draw(), arguments.output / f"{name}.png"
        images.append(rasterise(svg))
        save_png(images[-1], path)
        if arguments.svg:
            path.with_suffix(".svg").write_text(svg, encoding="utf-8")
        if name == ICON:
            save_platform_icons(svg, path.parent)
    if arguments.sheet:
        save_png(contact_sheet(images), arguments.sheet)
    print(f"Drew {len(images)} of {len(catalogue())} pictures in {arguments.output}")


if __name__ == "__main__":
    main()
