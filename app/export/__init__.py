"""Cards as files for other people and programs, for the window and the terminal alike.

The art is imported where it is used, so that `collection stats` and `list` need not load Pillow.
"""
