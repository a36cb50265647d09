"""The windows and terminal commands of Card Parlor."""

NAME = "Card Parlor"
__version__ = "1.0.0"
