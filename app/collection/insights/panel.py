"""The statistics page: charts that follow the cards given, and narrow them when picked."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from tkinter import ttk

from PIL import Image, ImageDraw, ImageTk

from app.art.trading import TYPE_COLOURS
from app.collection.actions import CardActions
from app.collection.insights.figures import bin_label, damage_text, percent
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.charts import Bar, BarChart
from app.widgets.idle import IdleTask
from app.widgets.theme import font, px
from model.insights import Bin, Statistics
from model.trading import TYPES, Card, cut_to_tenths
from model.words import counted

_SLICE = 4000  # cards counted between two looks at the event queue
_BIN_WIDTH = 52
_FEWEST_BINS, _MOST_BINS = 4, 12
_NOTHING = "No cards match.\nClear the filter to see them all."
_LONGEST_SEARCH = 80


class StatisticsPanel(ttk.Frame):
    """`on_filter` is called with fields of a `Filter` as keywords, such as `hp=Range(20, 39)`."""

    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        actions: CardActions,
        on_filter: Callable[..., object],
    ) -> None:
        super().__init__(parent, style="Night.TFrame", padding=px(4))
        self._on_filter = on_filter
        self.statistics = Statistics()
        self._hp_bins: list[Bin] = []
        self._damage_bins: list[Bin] = []
        self._counting = IdleTask(self)

        self.by_type = self._chart("Cards by type", 0, 0, self._pick_type)
        self.damage_by_type = self._chart("Mean damage by type", 0, 1, self._pick_type)
        self.by_hp = self._chart("Cards by HP", 1, 0, self._pick_hp)
        self.by_damage = self._chart("Cards by mean damage", 1, 1, self._pick_damage)
        side = ttk.Frame(self, style="Night.TFrame")
        side.grid(row=0, column=2, rowspan=2, sticky="nsew")
        self.strongest = self._chart("Ten strongest", 0, 0, self._pick_card, side)
        self.shiny = ttk.Button(
            _tile(side, "Shiny cards", 1, 0),
            style="Quiet.TButton",
            compound="left",
            command=self._pick_shiny,
        )
        self.shiny.pack(fill="x")
        side.rowconfigure(0, weight=1)
        side.columnconfigure(0, weight=1)
        self.rowconfigure((0, 1), weight=1, uniform="row")
        self.columnconfigure((0, 1, 2), weight=1, uniform="column")
        self.by_hp.bind("<Configure>", lambda _: self._draw_histograms(), add=True)
        self._draw()

    def show(self, cards: Sequence[Card]) -> None:
        """Chart `cards`. They are counted between events; the old charts stay until then."""
        self._counting.start(self._count(cards))

    def _chart(
        self,
        title: str,
        row: int,
        column: int,
        on_pick: Callable[[int], object],
        parent: tk.Misc | None = None,
    ) -> BarChart:
        tile = _tile(parent or self, title, row, column)
        chart = BarChart(tile, 96, horizontal=row == 0, on_pick=on_pick, empty=_NOTHING)
        chart.pack(fill="both", expand=True)
        return chart

    def _count(self, cards: Sequence[Card]) -> Iterator[None]:
        statistics = Statistics()
        for start in range(0, len(cards), _SLICE):
            statistics.add(cards[start : start + _SLICE])
            yield
        self.statistics = statistics
        self._draw()

    def _draw(self) -> None:
        statistics = self.statistics
        types = statistics.by_type() if statistics.cards else []
        self.by_type.show([Bar(kind, n, f"{n:,}", TYPE_COLOURS[kind]) for kind, n, _ in types])
        self.damage_by_type.show(
            [
                Bar(kind, damage, damage_text(damage) if n else "–", TYPE_COLOURS[kind])
                for kind, n, damage in types
            ]
        )
        self.strongest.show([_card_bar(card) for card in statistics.strongest])
        self._draw_histograms()
        share = statistics.shiny_share
        self._ring = ImageTk.PhotoImage(_ring(float(share), px(36)), master=self)
        words = f"   {percent(share)} shiny\n   {statistics.shiny:,} of {counted(statistics.cards)}"
        self.shiny.configure(text=words, image=self._ring)

    def _draw_histograms(self) -> None:
        most = max(_FEWEST_BINS, min(_MOST_BINS, self.by_hp.winfo_width() // px(_BIN_WIDTH)))
        self._hp_bins = self.statistics.hp_bins(most)
        self._damage_bins = self.statistics.damage_bins(most)
        for chart, bins, colour in (
            (self.by_hp, self._hp_bins, theme.BLUE),
            (self.by_damage, self._damage_bins, theme.GOLD),
        ):
            chart.show([Bar(bin_label(bin), bin.cards, f"{bin.cards:,}", colour) for bin in bins])

    def _pick_type(self, index: int) -> None:
        if self.by_type.bars[index].value:
            self._on_filter(types=frozenset({TYPES[index]}))

    def _pick_hp(self, index: int) -> None:
        self._pick_range("hp", self._hp_bins[index])

    def _pick_damage(self, index: int) -> None:
        self._pick_range("damage", self._damage_bins[index])

    def _pick_range(self, field: str, bin: Bin) -> None:
        if bin.cards:
            self._on_filter(**{field: bin.within})

    def _pick_shiny(self) -> None:
        if self.statistics.shiny:
            self._on_filter(shiny_only=True)

    def _pick_card(self, index: int) -> None:
        name = " ".join(self.statistics.strongest[index].name.split())
        self._on_filter(text=name[:_LONGEST_SEARCH])


def _tile(parent: tk.Misc, title: str, row: int, column: int) -> ttk.Frame:
    tile = ttk.Frame(parent, padding=(px(8), px(6)))
    tile.grid(row=row, column=column, sticky="nsew", padx=px(4), pady=px(4))
    ttk.Label(tile, text=title, font=font(bold=True)).pack(anchor="w", padx=px(4), pady=(0, px(2)))
    return tile


def _card_bar(card: Card) -> Bar:
    damage = cut_to_tenths(card.mean_damage)
    name = " ".join(card.name[:_LONGEST_SEARCH].split())
    return Bar(name, damage, damage_text(damage), TYPE_COLOURS[card.type])


def _ring(share: float, size: int) -> Image.Image:
    """A ring that is gold for `share` of the way round."""
    smoothing = 4
    ring = Image.new("RGBA", (size * smoothing, size * smoothing))
    pen, box = ImageDraw.Draw(ring), (0, 0, ring.width - 1, ring.height - 1)
    pen.arc(box, 0, 360, theme.LINE, ring.width // 5)
    pen.arc(box, -90, 360 * share - 90, theme.GOLD, ring.width // 5)
    return ring.reduce(smoothing)
