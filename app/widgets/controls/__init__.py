"""Buttons, entries and lists."""
