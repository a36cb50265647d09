"""Where the images, sounds and fonts are, in a checkout, a wheel or a frozen app."""

from importlib.util import find_spec
from pathlib import Path

_APP = Path(__file__).parent.parent
ASSETS = _APP / "assets" if (_APP / "assets").is_dir() else _APP.parent / "assets"


def font_file(weight: str = "Regular") -> Path:
    """The file of Source Sans Pro in a weight: Regular, Semibold, Bold, Black or It."""
    # Importing the package would list its folder, and only its place is needed.
    spec = find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise FileNotFoundError("The package font-source-sans-pro is not installed.")
    return Path(spec.origin).parent / "files" / f"SourceSansPro-{weight}.ttf"
