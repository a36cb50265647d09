"""The owner's pictures, which live in a folder beside the workbook."""

import os
from pathlib import Path


def picture_folder(workbook_path: str | os.PathLike[str]) -> Path:
    """The folder for a workbook's pictures: "Dragons pictures" beside "Dragons.xlsx"."""
    path = Path(workbook_path)
    return path.with_name(f"{path.stem} pictures")
