"""Dialogs, and the other windows that lie over a screen."""
