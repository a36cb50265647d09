"""The ways of showing cards: the gallery, the table and the detail pane."""
