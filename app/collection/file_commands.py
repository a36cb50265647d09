"""The Collection screen's File menu."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.shell.collection import OpenCollection
from app.widgets.commands import Command
from model.words import shortened


def file_commands(
    state: CollectionState,
    actions: CardActions,
    open_collection: OpenCollection,
    *,
    notify: Callable[[str], None],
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

    saving = partial(Command, group=1)
    shown = partial(Command, enabled=state.has_rows, group=2)
    selected = partial(Command, enabled=state.has_selection, group=2)
    yield Command("file.new", "New", open_collection.new, "Mod+N")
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
    yield Command("file.merge", "Merge a file in…", open_collection.merge, "Mod+Shift+O", group=2)
    yield shown("file.export", "Export the cards shown…", actions.export_shown, "Mod+E")
    yield shown("file.print", "Print the cards shown to PDF…", actions.print_shown, "Mod+P")
    yield selected("file.print_selection", "Print the selection to PDF…", actions.print_selection)
    yield selected("file.picture", "Save the card as a picture…", actions.export_png)
