"""The dialog in which a card is entered or changed."""

from app.collection.editor.dialog import edit_card

__all__ = ["edit_card"]
