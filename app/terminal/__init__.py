"""Commands that run in a terminal and need no display."""
