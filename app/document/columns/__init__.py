"""The Columns view, in which the owner says how a table is to be read."""
