"""A collection's columns: their kinds, and how their cells are shown, sorted and typed."""
