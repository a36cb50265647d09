"""Small pictures of which the felt shows many at once."""

from collections.abc import Callable, Hashable

from PIL import Image, ImageTk

from app.art.shapes import hard_mask
from app.widgets.felt import Felt

_FAINTEST = 40  # Of 255: anything more transparent is left out.


def opaque_photo(
    felt: Felt, render: Callable[..., Image.Image], *looks: Hashable
) -> ImageTk.PhotoImage:
    """`render(*looks)`, cached, with its soft edge already blended into the felt's colour.

    Tk fetches the background from the display for every translucent picture in every frame. A
    picture that is opaque or clear in each pixel is simply copied.
    """

    def blended() -> Image.Image:
        soft = render(*looks)
        hard = Image.alpha_composite(Image.new("RGBA", soft.size, felt["background"]), soft)
        hard.putalpha(hard_mask(soft, _FAINTEST))
        return hard

    return felt.photos.get((render, looks), blended)
