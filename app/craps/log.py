"""The log: each roll and what it paid, oldest first, with the dealer's tip at the end."""

from __future__ import annotations

import tkinter as tk

from app.craps import wording
from app.craps.panel import Panel
from app.craps.state import CrapsState
from app.craps.strip import overlap
from app.widgets import theme
from app.widgets.controls.updating import set_text
from app.widgets.input.scrolling import ScrolledText
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown
from model.craps.records import LogEntry
from model.words import counted

_INKS = {"gain": theme.GOOD, "loss": theme.BAD, "even": theme.MUTED, "tip": theme.GOLD}
_WIDEST_LINE = 400  # Any wider, and the eye loses its way from a bet to its amount.


class Page(ScrolledText):
    """Lines that are tagged with their colour."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1)
        self.text.configure(padx=px(8), pady=px(3), spacing3=0, font=growing_font(self, 14))
        for tag, ink in _INKS.items():
            self.text.tag_configure(tag, foreground=ink)


class Log(Panel):
    """Only the rolls that are new are written, as a long log is slow to write afresh."""

    def __init__(self, parent: tk.Misc, state: CrapsState) -> None:
        super().__init__(parent)
        self._state = state
        page = Page(self)
        self.hold(page)
        self.text = page.text
        self.text.tag_configure("read", background=theme.RAISED)
        self.text.tag_raise("sel")
        self.text.bind("<Configure>", self._on_resize)
        self._entries: list[LogEntry] = []
        self._with_names = False

    def _on_resize(self, event: tk.Event[tk.Text]) -> None:
        amounts_end = min(max(grown(24), event.width - px(20)), grown(_WIDEST_LINE))
        self.text.configure(tabs=(grown(12), "left", amounts_end, "right"))
        self._scroll()

    def show(self) -> None:
        state, text = self._state, self.text
        entries, with_names = list(state.table.log), len(state.table.players) > 1
        kept = overlap(self._entries, entries) if with_names == self._with_names else 0
        text.configure(state="normal")
        text.delete(_line_after(self._entries), "end-1c")
        text.delete("1.0", _line_after(self._entries[: len(self._entries) - kept]))
        for entry in entries[kept:]:
            self._write(entry, with_names)
        text.insert("end", self._tip(), "tip")
        text.configure(state="disabled")
        self._entries, self._with_names = entries, with_names
        set_text(self.heading, "Payouts" if state.table.with_chips else "Rolls")
        self._scroll()

    def _write(self, entry: LogEntry, with_names: bool) -> None:
        parts = [f"{wording.logged(entry.throw)}\n", ""]
        for payout in entry.payouts:
            item, amount = wording.settled(payout, entry.throw.roll.total)
            owner = f"{payout.name}: " if with_names or payout.name != entry.throw.shooter else ""
            tag = "gain" if payout.gain > 0 else "loss" if payout.gain < 0 else "even"
            parts += f"\t{owner}{item}\t{amount}\n", tag
        self.text.insert("end", *parts)

    def _tip(self) -> str:
        state = self._state
        if state.moment:
            return state.moment
        if not state.table.with_chips:
            return wording.plain_tip(state.table)
        if state.last_bet and state.top_up:
            return wording.whole_dollars(state.last_bet, state.player.bets[state.last_bet])
        return wording.next_step(state.player, state.table)

    def _scroll(self) -> None:
        """Bring the roll that is being read into view, or else the end.

        What the last roll paid goes before a tip, until someone bets again.
        """
        state, back = self._state, self._state.rolls_back
        self.text.tag_remove("read", "1.0", "end")
        if 0 < back < len(self._entries):
            start, end = _line_after(self._entries[: -back - 1]), _line_after(self._entries[:-back])
            self.text.tag_add("read", start, end)
            self.text.yview(start)
        elif (
            self._entries and self._entries[-1].payouts and not (state.undo.player or state.moment)
        ):
            self.text.yview(_line_after(self._entries[:-1]))
        else:
            self.text.yview("end")
        set_text(self.figure, f"{counted(back, 'roll')} back" if back else "")


def _line_after(entries: list[LogEntry]) -> str:
    """The text index of the first line after these entries."""
    return f"{sum(1 + len(entry.payouts) for entry in entries) + 1}.0"
