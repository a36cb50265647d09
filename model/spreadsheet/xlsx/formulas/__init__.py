"""A workbook's formulas: what they read, which results an edit makes stale, and their new results.

`cells` finds them, and `patterns` lets one that is filled down be analysed once. `names` reduces
each to the cells that it reads, by which `staleness` follows a change. `calculation` stores the
results that are missing, which `engine` gets from formualizer once `translation` has reworded them.
"""
