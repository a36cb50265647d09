"""What F1 says about the Collection screen."""

RULES = (
    (
        "Finding cards",
        "Just start typing: the search looks through names, moves and your own columns, "
        "whatever the case and accents. The type chips, Shiny only, Duplicates only and the "
        "ranges all combine with it, and Esc clears them all. The totals, the statistics, "
        "exports and printing follow the filter.",
    ),
    (
        "Changing cards",
        "Select with the arrow keys or the mouse; Shift extends the selection and Ctrl or "
        "Command adds to it. Enter edits a card, and a right click lists the rest. Nothing "
        "asks whether you are sure, because every change can be undone. Rows can be copied to "
        "a spreadsheet and pasted from one.",
    ),
    (
        "Beside your spreadsheet",
        "When a spreadsheet saves the open file, the window follows, and keeps your unsaved edits. "
        "File ▸ Earlier versions has what each save replaced, and brings back a deleted card. "
        "File ▸ Merge adds another file's cards, or updates yours from it.",
    ),
    (
        "Damage",
        "A card's damage is the mean of its moves, and the most powerful card has the highest. "
        "Figures are cut to one decimal, not rounded.",
    ),
    (
        "Your own columns",
        "Edit ▸ Add a column makes room for a price, a condition or notes. The column shows in "
        "the table, in the editor and under the large card, and is saved with the cards.",
    ),
)
