"""The directions in which the code may depend on itself."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from app.shell.catalogue import SCREENS

ROOT = Path(__file__).parent.parent
SCREEN_PACKAGES = {f"app.{name}" for name in SCREENS}
FORBIDDEN = {
    "model": {"app", "tkinter", "PIL"},
    "model/values": {"model.spreadsheet", "model.cardlist", "model.trading", "model.collection"},
    "model/spreadsheet": {"model.cardlist", "model.trading", "model.collection"},
    "model/cardlist": {"model.trading", "model.collection"},
    "model/trading": {"model.collection"},
    "app/art": {"tkinter", "PIL.ImageTk", "app.widgets", "app.shell", *SCREEN_PACKAGES},
    "app/widgets": {"model", *SCREEN_PACKAGES},
    "app/export": {"tkinter", "app.widgets", "app.shell", *SCREEN_PACKAGES},
    "app/terminal": {"tkinter", "app.widgets"},
    "app/launch": {"PIL", "openpyxl", "platformdirs", *SCREEN_PACKAGES},
    "app/shell": SCREEN_PACKAGES,
    "app/document": {"app.shell", *SCREEN_PACKAGES},
    **{f"app/{name}": SCREEN_PACKAGES - {f"app.{name}"} for name in SCREENS},
}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules_loaded_by(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_point_one_way(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    wrong = [
        (path.name, name)
        for path in files
        for name in imported_names(path)
        if any(f"{name}.".startswith(f"{banned}.") for banned in FORBIDDEN[folder])
    ]
    assert wrong == []


def import_graph():
    """Each module of the program, with those that it imports anywhere, if only for a type."""
    paths = [path for folder in ("app", "model") for path in (ROOT / folder).rglob("*.py")]
    modules = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in paths
    }
    return {
        module: {
            name if name in modules else name.rpartition(".")[0] for name in imported_names(path)
        }
        for module, path in modules.items()
    }


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph()
    assert "app.document.open_collection" in graph["app.shell.screen"], "type-only imports count"
    TopologicalSorter(graph).prepare()  # Its error lists the circle.


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_has_the_same_files(screen):
    files = {path.stem for path in (ROOT / "app" / screen).glob("*.py")}
    assert files >= {"screen", "commands", "view", "layout", "help"}


def test_the_public_modules_load_no_heavy_package():
    loaded = modules_loaded_by(
        "import model.hand, model.trading, model.cards, model.war, model.craps, model.duel\n"
        "import Card, PlayerHand, TradingCards"
    )
    assert "model.trading" in loaded
    assert not loaded & {"tkinter", "PIL", "openpyxl"}


def test_the_first_screen_loads_no_other(display):
    loaded = modules_loaded_by(
        "from app.shell.window import MainWindow\nw = MainWindow(); w.start(); w.update()"
    )
    assert loaded & SCREEN_PACKAGES == {"app.war"}
    assert "openpyxl" not in loaded
