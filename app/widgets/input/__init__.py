"""Commands, and the keyboard, the wheel and the clipboard on every platform."""
