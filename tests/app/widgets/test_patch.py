import pytest
from PIL import Image, ImageTk

from app.widgets.canvas.patch import Patch

pytestmark = pytest.mark.slow


def test_a_patch_is_opaque_and_shows_what_was_prepared_only_when_told(launch):
    felt = launch("deck").window.screen.view.felt
    red, blue = (
        ImageTk.PhotoImage(Image.new("RGBA", (20, 10), colour), master=felt)
        for colour in ("#ff0000f0", "#0000fff0")
    )
    patch = Patch(felt, "patch")

    def corner():
        image = felt.itemcget("patch", "image")
        assert not felt.tk.getboolean(felt.tk.call(image, "transparency", "get", 0, 0))
        return felt.tk.call(image, "get", 0, 0)

    patch.show([(red, (50, 50))])
    patch.prepare([(blue, (80, 50))])
    assert felt.bbox("patch") == (40, 45, 60, 55) and 240 <= corner()[0] < 255
    patch.show([(blue, (80, 50))])
    assert felt.bbox("patch") == (70, 45, 90, 55) and 240 <= corner()[2] < 255
    patch.prepare([(red, (50, 50))])
    patch.show([(blue, (50, 50))])
    assert felt.bbox("patch") == (40, 45, 60, 55) and corner()[2] >= 240
    patch.show([])
    assert not felt.itemcget("patch", "image")
