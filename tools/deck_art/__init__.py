"""Draws the playing cards, dice, icon and sidebar glyphs: ``python -m tools.deck_art``.

Every picture is built as SVG text by plain functions, so a run always gives the same files.
"""
