"""The felt, and what is drawn and moved on a canvas."""
