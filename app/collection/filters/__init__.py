"""The filter popover, and the editors for each kind of column."""
