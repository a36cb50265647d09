"""A memo for images that is bounded by their memory, not by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

_BYTES_PER_ENTRY = 1024  # the key, the image object and the allocator's slack


def _size_of(image: Image) -> int:
    return _BYTES_PER_ENTRY + image.width * image.height * (1 if image.mode == "L" else 4)


def image_cache(megabytes: float) -> Callable[[Callable[P, Image]], Callable[P, Image]]:
    """Remember a function's most recent images. They are shared: copy one before drawing on it."""

    def decorate(draw: Callable[P, Image]) -> Callable[P, Image]:
        images: OrderedDict[Hashable, Image] = OrderedDict()
        used = 0

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            nonlocal used
            key = (args, tuple(kwargs.items()))
            if key in images:
                images.move_to_end(key)
                return images[key]
            image = images[key] = draw(*args, **kwargs)
            used += _size_of(image)
            while used > megabytes * 2**20:
                used -= _size_of(images.popitem(last=False)[1])
            return image

        return cached

    return decorate
