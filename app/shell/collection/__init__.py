"""The collection's files in the window: opening, saving, merging, exporting and recovery."""

from app.shell.collection.open_collection import OpenCollection

__all__ = ["OpenCollection"]
