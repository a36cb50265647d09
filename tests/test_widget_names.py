import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_class_takes_the_attributes_by_which_tkinter_knows_a_widget():
    """With another `_name`, a destroyed widget stays among its parent's children for ever."""
    taken = re.compile(r"self\._(name|w)\b")
    assert [
        path.name for path in ROOT.glob("app/**/*.py") if taken.search(path.read_text("utf-8"))
    ] == []
