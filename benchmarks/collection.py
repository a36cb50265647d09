"""The Collection screen with many cards: stalls, finding, sorting, undo, scrolling and memory."""

from __future__ import annotations

import random
import sys
import tempfile
import time
import tkinter as tk
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tkinter import ttk

from app.collection.layout import CARD_WIDTHS
from app.collection.options import GALLERY, TABLE, Options
from app.collection.screen import CollectionScreen
from app.collection.views.rows import RowsView
from benchmarks.harness import (
    Result,
    isolated,
    memory_mb,
    open_window,
    paint,
    run_for,
    seconds,
    stalls,
)
from model.collection import Filter, Range
from model.collection.columns.column import Column, columns_of
from model.collection.query.filter import BuiltInList, Condition
from model.collection.query.sort import Sort
from model.trading import TYPES, Card, Deck

LARGE, MEDIUM, SMALL = 100_000, 10_000, 100
_LONGEST_STALL_MS = {MEDIUM: (100, 250), LARGE: (1500, 1500)}
"""For a keystroke, a sort, a filter or an undo; and for an edit of every row."""
_SYLLABLES = ("ka", "zé", "mor", "lin", "dra", "vex", "ul", "shi", "ton", "gri", "ña", "pho", "ber")
_MOST_CARDS = Filter(
    conditions=(
        Condition("Rarity", frozenset({"Common", "Uncommon"})),
        Condition("Quantity", limits=Range(1, None)),
    )
)


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        paths = {count: _write(Path(folder), count) for count in (SMALL, MEDIUM, LARGE)}
        yield from isolated(_measure_window, paths[SMALL], paths[LARGE])
        for count in _LONGEST_STALL_MS:
            yield from isolated(_measure_stalls, paths[count], count)


def _write(folder: Path, count: int) -> Path:
    """All-different cards, with quantities, lists, notes and prices of mixed kinds."""
    draw = random.Random(count)

    def word() -> str:
        return "".join(draw.choices(_SYLLABLES, k=draw.randint(3, 5))).capitalize()

    moves = [word() for _ in range(2000)]
    deck = Deck()
    for number in range(count):
        price = draw.choice([draw.randrange(10_000) / 100, draw.randrange(500), "ask", None])
        card = Card(
            f"{word()} {number}",
            draw.choice(TYPES),
            draw.randint(10, 300),
            [(move, draw.randrange(150)) for move in draw.sample(moves, draw.randint(1, 5))],
            draw.random() < 0.1,
            extras={
                "Quantity": draw.choice([0, 1, 1, 2, 4]),
                "Rarity": draw.choices(["Common", "Uncommon", "Rare"], [6, 3, 1])[0],
                "Price": price,
                "Paid": draw.randrange(1000) / 100,
                "Notes": draw.choice([f"From {word()}", None]),
                "Lists": draw.choice([None, None, "Binder", "Binder; Deck ×2"]),
            },
        )
        deck.addCard(card)
    path = folder / f"{count}.xlsx"
    deck.saveToFile(path)
    return path


def _measure_window(small: Path, large: Path) -> Iterator[Result]:
    # A peer brings NumPy, which openpyxl would load. The app's own packages don't include it.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    with open_window("collection") as window:
        screen = window.screen
        assert isinstance(screen, CollectionScreen)
        screen.open_file(small)
        small_steps = _scroll_steps(screen)
        screen.open_file(large)
        _wait_until_drawn(screen)
        for mode, step in _scroll_steps(screen).items():
            detail = f"{step * 1000:.1f} ms against {small_steps[mode] * 1000:.1f} ms"
            name = f"{mode} scroll step, {LARGE:,} cards ÷ {SMALL}"
            yield Result(name, step / small_steps[mode], "×", 1.25, detail=detail)
        _scroll_far(screen, [Options.zoom] * 4)
        yield Result("Peak memory after scrolling far", memory_mb("VmHWM"), "MB", 300)
        _scroll_far(screen, range(len(CARD_WIDTHS)))
        yield Result("Peak memory after scrolling at every zoom", memory_mb("VmHWM"), "MB", 300)
        search = seconds(partial(screen.search.insert, "end", "r")) + seconds(
            partial(paint, screen)
        )
        peer = _fill_treeview(screen)
        detail = f"{search * 1000:.0f} ms against {peer * 1000:.0f} ms"
        yield Result("A search ÷ filling a Treeview", search / peer, "×", 1, detail=detail)


def _measure_stalls(path: Path, count: int) -> Iterator[Result]:
    """The longest gap in the event loop, from a command until all is drawn."""
    sys.modules["numpy"] = None  # type: ignore[assignment]
    with open_window("collection") as window:
        screen = window.screen
        assert isinstance(screen, CollectionScreen)
        actions, (finding, editing) = screen.actions, _LONGEST_STALL_MS[count]

        def stall(verb: str, command: Callable[[], object], target: float) -> Result:
            with stalls(screen) as gaps:
                command()
                _wait_until_drawn(screen)
            return Result(f"{verb} {count:,} cards: longest stall", max(gaps), "ms", target)

        yield stall("Open and show", partial(screen.open_file, path), editing)
        assert len(screen.browser.collection) == count
        yield Result(f"Peak memory on opening {count:,} cards", memory_mb("VmHWM"), "MB", 300)
        for name, cost in _costs(screen):
            yield Result(f"{name}, {count:,} cards", cost * 1000, "ms", finding)
        screen.set_options(mode=GALLERY)
        screen.sort_by(Sort(Column("Name")))
        _wait_until_drawn(screen)
        for verb, wanted in (
            ("Show the spares of", Filter(within=BuiltInList.SPARES)),
            ("Show a list of", Filter(within="Binder")),
            ("Clear the filter of", Filter()),
        ):
            yield stall(verb, partial(screen.set_filter, wanted), finding)
        screen.sort_by(None)
        for verb, edit in (
            ("Add to a list", partial(screen.lists.add, "Deck")),
            ("Set the type of", partial(actions.set_type, "Air")),
            ("Make shiny", partial(actions.set_shiny, True)),
            ("Delete a column of", partial(actions.columns.delete, "Price")),
            ("Duplicate", actions.duplicate),
            ("Delete", actions.delete),
        ):
            screen.select_all()
            _wait_until_drawn(screen)
            yield stall(verb, edit, editing)
            actions.undo()
            _wait_until_drawn(screen)


def _costs(screen: CollectionScreen) -> Iterator[tuple[str, float]]:
    """Each figure runs from the command to the redrawn table. None is warmed up or repeated."""
    screen.set_options(mode=TABLE)
    run_for(screen, 0.2)
    search, collection = screen.search, screen.browser.collection

    def cost(action: Callable[[], object]) -> float:
        taken = seconds(action) + seconds(partial(paint, screen))
        assert not screen.browser.is_behind
        run_for(screen, 0.01)
        return taken

    def type_and_erase(text: str) -> list[float]:
        typing = [cost(partial(search.insert, "end", letter)) for letter in text]
        assert 0 < len(screen.browser.view.rows) < len(collection) / 10
        return typing + [cost(partial(search.delete, end)) for end in reversed(range(len(text)))]

    keystrokes = type_and_erase("raze ka")
    yield "First search keystroke", keystrokes[0]
    yield "Slowest search keystroke", max(keystrokes)
    sorts = [
        cost(partial(screen.sort_by, Sort(column, descending)))
        for column in columns_of(collection)
        for descending in (False, True)
    ]
    assert screen.browser.card_at(0) != collection.cards[0]
    yield "First sort", sorts[0]
    yield "Slowest sort of any column", max(sorts)
    screen.sort_by(Sort(Column("Name")))
    yield "Slowest keystroke, sorted by name", max(type_and_erase("raze ka"))
    screen.actions.delete()
    yield "Undo of one card, sorted by name", cost(screen.actions.undo)
    yield "First filter, sorted by name", cost(partial(screen.set_filter, _MOST_CARDS))
    yield "Slowest keystroke, filtered and sorted", max(type_and_erase("raze ka"))
    screen.actions.delete()
    yield "Undo of one card, filtered and sorted", cost(screen.actions.undo)
    screen.set_filter(Filter())
    screen.sort_by(None)
    screen.select_all()
    screen.actions.delete()
    run_for(screen, 0.2)
    yield "Undo of deleting every card", cost(screen.actions.undo)
    screen.browser.selection.select(0)


def _scroll_steps(screen: CollectionScreen) -> dict[str, float]:
    """The median time of a turn of the wheel, in the middle of the gallery and of the table."""
    steps = {}
    for mode, view in ((GALLERY, screen.view.gallery), (TABLE, screen.view.table)):
        screen.set_options(mode=mode)
        run_for(screen, 0.1)
        view.scrollbar.scroll_by(
            len(screen.browser.view.rows) // view.per_line * view.line_height * 0.3
        )
        times = []
        for pixels in ([56] * 15 + [-56] * 15) * 5:
            times.append(seconds(partial(_scroll, view, pixels)))
            _wait(screen, lambda: screen.view.gallery.is_complete)
        steps[mode] = median(times)
    return steps


def _scroll(view: RowsView, pixels: float) -> None:
    view.scrollbar.scroll_by(pixels)
    paint(view)


def _scroll_far(screen: CollectionScreen, zooms: Iterable[int]) -> None:
    """Draw enough faces, at each of these zooms, to fill every cache several times over."""
    gallery = screen.view.gallery
    for zoom in zooms:
        screen.set_options(mode=GALLERY, zoom=zoom)
        for _ in range(15):
            screen.browser.selection.select(screen.browser.selection.cursor + 900)
            screen.view.show_selection(reveal=True)
            run_for(screen, 0.05)
            _wait(screen, lambda: gallery.is_complete)
    screen.set_options(zoom=Options.zoom)


def _fill_treeview(screen: CollectionScreen) -> float:
    """The best of three fillings, with the rows' text made beforehand."""
    columns = columns_of(screen.browser.collection)
    rows = [[column.text(card) for column in columns] for card in screen.browser.collection.cards]
    window = tk.Toplevel(screen)

    def fill() -> float:
        tree = ttk.Treeview(window, columns=[column.title for column in columns], show="headings")
        tree.pack()
        start = time.perf_counter()
        for row in rows:
            tree.insert("", "end", values=row)
        paint(tree)
        taken = time.perf_counter() - start
        tree.destroy()
        return taken

    return min(fill() for _ in range(3))


def _wait_until_drawn(screen: CollectionScreen) -> None:
    run_for(screen, 0.05)
    _wait(screen, lambda: screen.view.gallery.is_complete)


def _wait(screen: CollectionScreen, is_done: Callable[[], bool]) -> None:
    paint(screen)
    while not is_done():
        run_for(screen, 0.01)
