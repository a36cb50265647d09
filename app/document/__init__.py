"""The open collection, and the dialogs that open, save, merge, export and recover it."""
