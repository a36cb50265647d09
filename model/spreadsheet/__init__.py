"""A table in a workbook or a text file. It knows cells, rows and formulas, and no game."""
