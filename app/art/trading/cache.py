"""A cache of images that any thread may use.

Unlike `lru_cache` it is bounded by memory, since a face for print is fifty times a thumbnail.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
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
        used, lock = 0, Lock()

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            nonlocal used
            key = (args, tuple(kwargs.items()))
            with lock:
                if key in images:
                    images.move_to_end(key)
                    return images[key]
            image = draw(*args, **kwargs)  # Unlocked, so that the window never waits for an export.
            with lock:
                if images.setdefault(key, image) is image:
                    used += _size_of(image)
                while used > megabytes * 2**20:
                    used -= _size_of(images.popitem(last=False)[1])
            return image

        return cached

    return decorate
