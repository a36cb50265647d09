"""Keys and mouse buttons that differ between systems are named in one place."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WHERE_THEY_BELONG = {
    "app/widgets/input/keys.py",
    "app/shell/platform/keyboard.py",
    "tests/driver.py",
    "tests/test_key_names.py",
}
NOT_FOR_EVERY_SYSTEM = {
    r"""["'<-](Control|Command)-""": "Mod in a test; `bind_keys` or MOD_KEY in the app",
    r"<(\w+-)*(Alt|Option)-": "`bind_keys` or ALT_KEY",
    r"Button(Press|Release)?-[23]|button=[23]": "<<ContextMenu>>, or RIGHT_BUTTON in a test",
    r"""bind\(["']<(Key-)?Delete>""": "`bind_keys`: on macOS it is BackSpace too",
    r"<(\w+-)*KP_": "the ordinary key, as which the keypad's is sent on",
}
ON_X11_ALONE = {"app/widgets/dialogs/file_chooser.py"}


@pytest.mark.parametrize(("pattern", "instead"), NOT_FOR_EVERY_SYSTEM.items())
def test_no_code_names_a_key_as_only_some_systems_have_it(pattern, instead):
    folders = ("app", "tests", "tools", "benchmarks")
    found = {
        path.relative_to(ROOT).as_posix()
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        if re.search(pattern, path.read_text("utf-8"))
    }
    assert found - WHERE_THEY_BELONG - ON_X11_ALONE == set(), f"Use {instead}."
