"""Saving, in place or in the standard layout."""
