"""Checks Card Parlor under Wine, on Linux: `python -m tools.wine [--folder FOLDER] [CHECK ...]`.

`set_up` makes a Wine prefix with a Windows Python, `prefix` runs programs in it, `desktop` sees
their windows and presses keys, and `checks` holds what is checked.
"""
