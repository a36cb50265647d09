"""Draws the layers of the trading cards' art: ``python -m tools.creature_art``."""
