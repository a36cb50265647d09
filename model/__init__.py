"""The rules and data of Card Parlor. Nothing here knows of Tk, Pillow or the app."""
