"""The forms in which a listing can leave the app, and how much each can hold."""

from enum import Enum

from model.collection.columns import AnyColumn
from model.collection.sharing.listing import Listing

MOST_ON_A_PAGE = 1000  # About 27 MB, which is all that most mail takes.
MOST_FACES_PRINTED = 10_000  # reportlab builds the file in memory, and needs three times its size.
MOST_COPIES_PRINTED = 100_000
MOST_CHECKLIST_COLUMNS = 14


class Form(Enum):
    """The values are stored in the app's files."""

    TEXT = "text"
    PAGE = "page"
    CHECKLIST = "checklist"
    WORKBOOK = "workbook"
    SHEETS = "sheets"
    """True-size cards to cut out."""
    COLLECTION = "collection"
    """The standard layout, which the app opens and merges."""


def columns_for(listing: Listing, form: Form) -> tuple[list[AnyColumn], list[AnyColumn]]:
    """The columns on offer in a form, and those of them that are picked at first."""
    if form is Form.SHEETS:
        return [], []
    if form is Form.COLLECTION:
        own = listing.own_columns()
        return own, [column for column in own if column not in listing.private]
    return list(listing.offered), listing.usual_columns()


def obstacle(listing: Listing, form: Form) -> str | None:
    """Why the listing cannot take this form, if it cannot."""
    if form is Form.PAGE and len(listing.cards) > MOST_ON_A_PAGE:
        rows = MOST_ON_A_PAGE + 1
        # Copies may share a line. The start of a large listing mostly settles it.
        if any(len(part.lines()) >= rows for part in (listing.first(2 * rows), listing)):
            return f"A web page holds up to {MOST_ON_A_PAGE:,} different cards. Share fewer."
    if form is Form.CHECKLIST and len(listing.columns) > MOST_CHECKLIST_COLUMNS:
        return f"A checklist has room for {MOST_CHECKLIST_COLUMNS} columns. Pick fewer."
    if form is Form.SHEETS:
        if not listing.count:
            return "None of these cards is owned. To print wanted cards, print the list Wanted."
        if listing.count > MOST_COPIES_PRINTED:
            return f"A PDF holds up to {MOST_COPIES_PRINTED:,} copies. Print them in parts."
        if count_faces(listing, MOST_FACES_PRINTED + 1) > MOST_FACES_PRINTED:
            return f"A PDF holds up to {MOST_FACES_PRINTED:,} different cards. Print them in parts."
    return None


def count_faces(listing: Listing, enough: int = MOST_FACES_PRINTED) -> int:
    """How many different faces its copies show, counting no further than `enough`."""
    faces = set()
    for card, copies in zip(listing.cards, listing.copies, strict=True):
        if copies:
            faces.add((card, card.picture))
            if len(faces) == enough:
                break
    return len(faces)
