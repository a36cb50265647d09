"""The open collection, and the dialogs that open, save, merge, export and recover it."""

from app.shell.collection.open_collection import OpenCollection

__all__ = ["OpenCollection"]
