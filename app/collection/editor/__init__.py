"""The dialog in which a card is entered or changed."""

from app.collection.editor.dialog import CardEditor

__all__ = ["CardEditor"]
