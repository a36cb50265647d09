"""The commands that open, save and share the collection."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.document.columns.dialog import COMMAND_LABEL
from app.document.open_collection import OpenCollection
from app.document.share_dialog import Offer
from app.export.formats import FORMATS, ExportFormat
from app.widgets.input.commands import Action, Command
from app.widgets.tasks.jobs import Cancelled
from model.collection.export.listing import Listing
from model.words import shortened


def file_commands(
    state: CollectionState,
    actions: CardActions,
    open_collection: OpenCollection,
    merge_file: Action,
) -> Iterator[Command]:
    def recent() -> list[Command]:
        return [
            Command(
                "file.open_path",
                f"{path.name}  —  {shortened(path.parent.name)}",
                partial(open_collection.open, path),
            )
            for path in open_collection.recent()
        ]

    def share(form: ExportFormat | None = None, starts_with_selection: bool = False) -> None:
        try:
            open_collection.finish_calculation()
        except Cancelled:
            return
        browser, selection = state.browser, None
        shown = Listing.of(browser, open_collection.stem)
        if starts_with_selection or 1 < state.rows_selected() < len(browser.view.rows):
            selection = Listing.of(browser, open_collection.stem, browser.selected_version_ids)
        open_collection.share(Offer(shown, selection, form, starts_with_selection))

    def look_over_columns() -> None:
        if (kinds := open_collection.look_over_columns()) is not None:
            state.arrange(kinds=kinds)

    def save_picture() -> None:
        if (card := state.browser.current_card) is not None:
            open_collection.export_png(card)

    saving = partial(Command, group=1)
    shown = partial(Command, enabled=state.has_rows, group=3)
    selected = partial(Command, enabled=state.has_selection, group=8)
    yield Command("file.new", "New…", actions.start_collection, "Mod+N")
    yield Command("file.open", "Open…", open_collection.open, "Mod+O", button="Open")
    yield Command("file.recent", "Open recent", enabled=lambda: bool(recent()), children=recent)
    yield Command("file.starter", "Open the starter collection", open_collection.open_starter)
    yield saving("file.save", "Save", open_collection.save, "Mod+S")
    yield saving(
        "file.save_as", "Save as…", open_collection.save_as, "Mod+Shift+S", button="Save as"
    )
    yield saving(
        "file.versions",
        "Earlier versions…",
        open_collection.earlier_versions,
        "Mod+Shift+E",
        lambda: open_collection.path is not None,
    )
    yield Command("edit.columns", COMMAND_LABEL, look_over_columns, group=7)
    yield Command("file.merge", "Merge a file in…", merge_file, "Mod+Shift+O", group=2)
    attach = open_collection.attach_photos
    yield Command("file.photos", "Attach a folder of photos…", attach, "", state.has_cards, 2)
    yield shown("file.export", "Share…", share, "Mod+E", button="Share")
    printing = partial(share, FORMATS["sheets"])
    yield shown("card.print", "Print cards to cut out…", printing, "Mod+P", group=8)
    yield selected("card.share", "Share the selection…", partial(share, None, True))
    yield selected("card.picture", "Save the card as a picture…", save_picture)
