"""Writes a PDF straight to its file, keeping nothing of a page once it is written.

Pillow's own writer holds every page in memory, or rereads the file for each page it appends.
"""

from array import array
from collections.abc import Iterable
from io import BytesIO
from typing import BinaryIO

from PIL import Image

_CATALOGUE, _PAGE_TREE = 1, 2
_LONGEST_WITH_TABLE = 10**10  # a plain table gives an offset ten digits


class PdfWriter:
    """Pages of one size, in points, that hold images and lines. End with `finish`."""

    def __init__(self, file: BinaryIO, width: float, height: float) -> None:
        self._file = file
        self._page_box = f"[0 0 {width:.3f} {height:.3f}]"
        self._offsets = array("Q", [0, 0])  # the catalogue and the page tree are written last
        self._pages = array("Q")
        file.write(b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n")

    def add_image(self, image: Image.Image) -> int:
        """Store an RGB image. A page draws image ``n`` with ``/In Do``."""
        jpeg = BytesIO()
        image.save(jpeg, "JPEG", quality=92, subsampling="4:4:4")
        return self._add(
            f"/Subtype /Image /Width {image.width} /Height {image.height} "
            "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode",
            jpeg.getvalue(),
        )

    def add_page(self, operators: str, images: Iterable[int]) -> None:
        """Add a page that is drawn by PDF ``operators`` and may use ``images``."""
        contents = self._add("", operators.encode("ascii"))
        names = " ".join(f"/I{image} {image} 0 R" for image in images)
        page = self._add(
            f"/Type /Page /Parent {_PAGE_TREE} 0 R /MediaBox {self._page_box} "
            f"/Contents {contents} 0 R /Resources << /XObject << {names} >> >>"
        )
        self._pages.append(page)

    def finish(self) -> None:
        """Write the tables that make the file a document."""
        pages = "\n".join(f"{page} 0 R" for page in self._pages)
        self._write(_PAGE_TREE, f"/Type /Pages /Count {len(self._pages)} /Kids [{pages}]")
        # Without this a viewer shrinks the page to its printer's margins.
        true_size = "/ViewerPreferences << /PrintScaling /None >>"
        self._write(_CATALOGUE, f"/Type /Catalog /Pages {_PAGE_TREE} 0 R {true_size}")
        start = self._file.tell()
        if start < _LONGEST_WITH_TABLE:
            self._write_offset_table()
        else:
            self._write_offset_stream()
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _write_offset_table(self) -> None:
        size = len(self._offsets) + 1
        self._file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._file.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        self._file.write(b"trailer\n<< /Size %d /Root %d 0 R >>\n" % (size, _CATALOGUE))

    def _write_offset_stream(self) -> None:
        offsets = [*self._offsets, self._file.tell()]  # the stream lists itself
        self._add(
            f"/Type /XRef /W [0 8 0] /Index [1 {len(offsets)}] /Size {len(offsets) + 1} "
            f"/Root {_CATALOGUE} 0 R",
            b"".join(offset.to_bytes(8, "big") for offset in offsets),
        )

    def _add(self, entries: str, stream: bytes | None = None) -> int:
        self._offsets.append(0)
        self._write(len(self._offsets), entries, stream)
        return len(self._offsets)

    def _write(self, number: int, entries: str, stream: bytes | None = None) -> None:
        self._offsets[number - 1] = self._file.tell()
        self._file.write(f"{number} 0 obj\n<< {entries} ".encode("ascii"))
        if stream is None:
            self._file.write(b">>\nendobj\n")
        else:
            self._file.write(
                b"/Length %d >>\nstream\n%b\nendstream\nendobj\n" % (len(stream), stream)
            )
