import pytest

from app.widgets.dialogs.file_chooser import FolderChooser

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("keys", "button", "expected"),
    [
        ((), "Choose this folder", ""),
        (("Down",), "Choose", "photos"),
        (("Down", "Return"), "Choose this folder", "photos"),
        (("Down", "Down"), "Choose this folder", ""),
    ],
)
def test_it_gives_the_folder_selected_or_on_show(launch, tmp_path, keys, button, expected):
    (tmp_path / "photos").mkdir()
    (tmp_path / "a.png").touch()
    app = launch("deck")
    chooser = FolderChooser(app.window, "Choose", tmp_path)
    app.on_dialog(lambda _: (app.press(*keys), app.click(button)))
    chooser.run(chooser.name)
    assert chooser.chosen == tmp_path / expected
