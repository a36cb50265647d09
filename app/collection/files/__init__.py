"""The collection's files in the window: opening, saving, merging, exporting and recovery."""

from app.collection.files.controller import CollectionFiles

__all__ = ["CollectionFiles"]
