"""File and folder choosers in the app's theme for X11, which has none of the system's own."""

from __future__ import annotations

import os
import tkinter as tk
from datetime import datetime
from functools import partial
from pathlib import Path
from tkinter import ttk

from PIL import Image, ImageTk

from app.art.shapes import rounded_box
from app.widgets import theme
from app.widgets.controls.tree_rows import bind_double_click
from app.widgets.dialogs.dialog import Dialog, FileTypes, confirm
from app.widgets.dialogs.folders import FolderItem, items_in, places, size_text
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_COLUMNS = {"#0": ("Name", 300, "w"), "size": ("Size", 80, "e"), "date": ("Modified", 150, "e")}


def choose_for_tk(root: tk.Tk, command: str, *words: str) -> str:
    """Do the work of `tk_getOpenFile`, `tk_getSaveFile` or `tk_chooseDirectory`."""
    options, split = dict(zip(words[::2], words[1::2], strict=True)), root.tk.splitlist
    parent, title = root.nametowidget(options["-parent"]), options["-title"]
    folder = Path(options.get("-initialdir", "."))
    chooser: FileChooser
    if command == "tk_chooseDirectory":
        chooser = FolderChooser(parent, title, folder)
    else:
        types = [(name, patterns) for name, patterns in map(split, split(options["-filetypes"]))]
        suggested = options.get("-initialfile", "") if command == "tk_getSaveFile" else None
        chooser = FileChooser(parent, title, types, folder, suggested)
    chooser.run(chooser.name)
    return str(chooser.chosen or "")


class FileChooser(Dialog):
    """Asks for a file to open, or, given a name to suggest, to save. The answer is `chosen`."""

    def __init__(
        self, parent: tk.Misc, title: str, types: FileTypes, folder: Path, suggested: str | None
    ) -> None:
        super().__init__(parent, title, resizable=True)
        self.chosen: Path | None = None
        self._types = types or [("All files", "*")]
        self._suggested = suggested
        self._folder = Path(os.path.abspath(folder)) if os.path.isdir(folder) else Path.home()
        self._items: list[FolderItem] = []
        self._with_hidden = tk.BooleanVar(self)
        self._icons = {kind: ImageTk.PhotoImage(_icon(kind), master=self) for kind in (True, False)}
        self._add_places()
        self._add_list()
        self._add_fields()
        self.add_button("Cancel", self.cancel)
        label = "Open" if suggested is None else "Save"
        self._button = self.add_button(label, self._accept, primary=True)
        self._set_name(suggested or "")
        self._go_to(self._folder)

    def _add_places(self) -> None:
        up = ttk.Button(self.body, text="Up", command=self._go_up)
        self._where = ttk.Label(self.body, style="Gold.TLabel", width=1)
        column = ttk.Frame(self.body)
        for name, folder in places().items():
            go = partial(self._go_to, folder)
            ttk.Button(column, text=name, command=go, style="Place.Quiet.TButton").pack(fill="x")
        up.grid(row=0, column=0, sticky="ew", padx=(0, px(12)))
        self._where.grid(row=0, column=1, columnspan=2, sticky="ew")
        column.grid(row=1, column=0, sticky="new", padx=(0, px(12)), pady=px(8))
        self.bind("<Alt-Up>", lambda _: self._go_up())

    def _add_list(self) -> None:
        box = ttk.Frame(self.body)
        self.list = ttk.Treeview(box, columns=("size", "date"), height=9, selectmode="browse")
        for column, (heading, width, side) in _COLUMNS.items():
            self.tk.call(self.list, "heading", column, "-text", heading, "-anchor", side)
            self.tk.call(self.list, "column", column, "-width", grown(width), "-anchor", side)
            self.list.column(column, stretch=column == "#0")
        grid_with_scrollbar(self.list)
        box.grid(row=1, column=1, columnspan=2, sticky="nsew", pady=px(8))
        self.body.rowconfigure(1, weight=1)
        self.body.columnconfigure(1, weight=1)
        self.list.bind("<<TreeviewSelect>>", self._on_select)
        bind_double_click(self.list, self._open_selected)
        self.list.bind("<BackSpace>", lambda _: self._go_up())
        self.list.bind("<Down>", self._on_down)
        self.list.bind("<Key>", self._on_letter)

    def _add_fields(self) -> None:
        self.name = ttk.Entry(self.body)
        names = [name for name, _ in self._types]
        self._type = ttk.Combobox(self.body, values=names, state="readonly")
        self._type.configure(width=max(map(len, names)) + 2)
        wanted = f"*{Path(self._suggested or '').suffix}" if self._suggested else ""
        fitting = (at for at, (_, patterns) in enumerate(self._types) if wanted in patterns.split())
        self._type.current(next(fitting, 0))
        self._problem = ttk.Label(self.body, style="Error.TLabel", width=1)
        self._name_label = ttk.Label(self.body, text="File name")
        self._name_label.grid(row=2, column=0, sticky="w", padx=px(8))
        self.name.grid(row=2, column=1, sticky="ew")
        self._type.grid(row=2, column=2, padx=(px(8), 0))
        self._problem.grid(row=3, column=1, columnspan=2, sticky="ew", pady=(px(4), 0))
        hidden = ttk.Checkbutton(self.footer, text="Hidden files", variable=self._with_hidden)
        hidden.configure(command=lambda: self._go_to(self._folder))
        hidden.pack(side="left")
        self._type.bind("<<ComboboxSelected>>", self._on_type)
        self.name.bind("<Key>", self._on_name_key)

    @property
    def _patterns(self) -> list[str]:
        return self._types[self._type.current()][1].split()

    @property
    def _selected(self) -> FolderItem | None:
        return next((self._items[int(row)] for row in self.list.selection()), None)

    def _go_up(self) -> None:
        self._go_to(self._folder.parent)

    def _go_to(self, folder: Path) -> None:
        try:
            self._items = items_in(folder, self._patterns, self._with_hidden.get())
        except OSError as error:
            self._problem.configure(text=f"That folder can't be opened: {error.strerror}.")
            return
        self._folder = folder
        path = str(folder)
        self._where.configure(text=path if len(path) <= 64 else f"…{path[-63:]}")
        self._problem.configure(text="")
        self.list.delete(*self.list.get_children())
        for row, item in enumerate(self._items):
            size = "" if item.is_folder else size_text(item.size)
            values = size, f"{datetime.fromtimestamp(item.modified):%Y-%m-%d %H:%M}"
            icon = self._icons[item.is_folder]
            self.list.insert("", "end", str(row), text=item.name, values=values, image=icon)
        self.list.yview_moveto(0)

    def _set_name(self, name: str) -> None:
        self.name.delete(0, "end")
        self.name.insert(0, name)
        self.name.selection_range(0, "end")

    def _select(self, row: int) -> None:
        self.list.selection_set(row)
        self.list.focus(row)
        self.list.see(row)

    def _on_select(self, _: tk.Event[ttk.Treeview]) -> None:
        if (item := self._selected) and not item.is_folder:
            self._set_name(item.name)

    def _on_down(self, _: tk.Event[ttk.Treeview]) -> str | None:
        if self._items and not self._selected:
            self._select(0)
            return "break"
        return None

    def _on_letter(self, event: tk.Event[ttk.Treeview]) -> None:
        """Go to the next item that begins with the letter."""
        if event.char.isalnum():
            letter, after = event.char.lower(), int(self.list.focus() or -1)
            rows = [row for row, each in enumerate(self._items) if each.name[0].lower() == letter]
            if rows:
                self._select(next((row for row in rows if row > after), rows[0]))

    def _on_name_key(self, event: tk.Event[ttk.Entry]) -> None:
        if event.keysym == "Down" and self._items:
            self.list.focus_set()
            self._select(0)
        elif event.char.isprintable() and event.char:
            self.list.selection_set(())  # What is typed counts, not a folder clicked before.

    def _on_type(self, _: tk.Event[ttk.Combobox]) -> None:
        ending, (stem, old) = Path(self._patterns[0]).suffix, os.path.splitext(self.name.get())
        if self._suggested is not None and old and ending:
            self._set_name(stem + ending)
        self._go_to(self._folder)

    def _open_selected(self) -> None:
        self._accept()

    def _typed_path(self) -> Path:
        typed = self.name.get()
        # A listed name such as `~root` means itself.
        meant = typed if os.path.lexists(self._folder / typed) else os.path.expanduser(typed)
        return Path(os.path.normpath(self._folder / meant))

    def _accept(self) -> None:
        if (item := self._selected) and item.is_folder:
            self._go_to(self._folder / item.name)
            return
        if not self.name.get().strip():
            self._problem.configure(text="Choose a file, or type its name.")
            return
        path = self._typed_path()
        if os.path.isdir(path):
            self._set_name(self._suggested or "")
            self._go_to(path)
        elif self._suggested is not None:
            self._save_as(path if path.suffix else Path(f"{path}{self._ending()}"))
        elif os.path.isfile(path):
            self._finish(path)
        else:
            self._problem.configure(text=f"There is no file “{path.name}” there.")

    def _ending(self) -> str:
        """The default extension: the suggested name's, unless another file type was chosen."""
        suggested, first = Path(self._suggested or "").suffix, Path(self._patterns[0]).suffix
        return suggested if f"*{suggested}" in self._patterns else first or suggested

    def _save_as(self, path: Path) -> None:
        if not os.path.isdir(path.parent):
            self._problem.configure(text=f"There is no folder “{path.parent.name}” there.")
        elif not os.path.exists(path) or confirm(
            self, "Replace the file?", f"{path.name} is already in {path.parent}.", "Replace"
        ):
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.chosen = path
        self.close()


class FolderChooser(FileChooser):
    """Asks for a folder: the one selected or typed, or else the one on show.

    Files are listed too, greyed, so that the right folder can be told by what is in it.
    """

    def __init__(self, parent: tk.Misc, title: str, folder: Path) -> None:
        super().__init__(parent, title, (), folder, None)
        self._name_label.configure(text="Folder")
        self._type.grid_remove()
        self.name.grid(columnspan=2)
        self.list.tag_configure("file", foreground=theme.DISABLED)
        self.list.bind("<Return>", self._on_list_enter)
        self.name.bind("<KeyRelease>", lambda _: self._name_the_button())

    def _go_to(self, folder: Path) -> None:
        super()._go_to(folder)
        files = [str(row) for row, item in enumerate(self._items) if not item.is_folder]
        self.tk.call(self.list, "tag", "add", "file", files)
        self._set_name("")

    def _set_name(self, name: str) -> None:
        super()._set_name(name)
        self._name_the_button()

    def _name_the_button(self) -> None:
        self._button.configure(text="Choose" if self.name.get() else "Choose this folder")

    def _on_select(self, _: tk.Event[ttk.Treeview]) -> None:
        if item := self._selected:
            self._set_name(item.name if item.is_folder else "")

    def _on_list_enter(self, _: tk.Event[ttk.Treeview]) -> str | None:
        if not ((item := self._selected) and item.is_folder):
            return None
        self._open_selected()
        return "break"

    def _open_selected(self) -> None:
        if (item := self._selected) and item.is_folder:
            self._go_to(self._folder / item.name)

    def _accept(self) -> None:
        if os.path.isdir(path := self._typed_path()):
            self._finish(path)
        else:
            self._problem.configure(text=f"There is no folder “{path.name}” there.")


def _icon(is_folder: bool) -> Image.Image:
    icon = Image.new("RGBA", (grown(26), grown(18)))
    folder = (0, 1, 9, 6, theme.GOLD), (0, 4, 19, 13, theme.GOLD)
    sheet = (3, 0, 14, 18, theme.MUTED), *((6, top, 8, 2, theme.NIGHT) for top in (4, 8, 12))
    for left, top, width, height, colour in folder if is_folder else sheet:
        box = rounded_box(grown(width), grown(height), grown(min(2, height / 2)), colour)
        icon.alpha_composite(box, (grown(left), grown(top)))
    return icon
