"""One of the owner's columns as a place to type: what it shows, offers and accepts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import time
from functools import cached_property, partial

from model.collection.collection import Collection
from model.collection.kinds import Kind, answer_in, parse_value
from model.collection.number_formats import formatted
from model.collection.text import fold
from model.collection.usual_columns import USUAL_VALUES
from model.trading import CardError, CellValue, format_extra, parse_extra
from model.trading.fields import check_extra

_LINE_BREAK = "¶"  # A field has one line, and a cell may have several.
_MOST_CHOICES = 500


@dataclass(frozen=True)
class OwnField:
    """`find_values` gives the column's values, the commonest first. It is called at most once."""

    title: str
    kind: Kind = Kind.TEXT
    number_format: str | None = None
    find_values: Callable[[], Sequence[CellValue]] = tuple

    @classmethod
    def of(cls, collection: Collection, title: str) -> OwnField:
        kind, shown = collection.kind_of(title), collection.format_of(title)
        return cls(title, kind, shown, partial(collection.values_in, title))

    @cached_property
    def choices(self) -> list[str]:
        """What typing completes to, the likeliest first."""
        if self.kind is Kind.YES_NO:
            return ["Yes", "No"]
        if self.kind is not Kind.CHOICE:
            return []
        used = list(map(self.text, self._in_use[:_MOST_CHOICES]))
        usual = USUAL_VALUES.get(fold(self.title), ())
        # Whoever has words of their own is not offered ours.
        return list(dict.fromkeys([*used, *usual])) if set(used).issubset(usual) else used

    def text(self, value: CellValue) -> str:
        """A value as the column shows it, or in full where that would round or mislead."""
        if self.kind is Kind.YES_NO and value is not None and answer_in(value) is not None:
            return "Yes" if answer_in(value) else "No"
        if self.kind.is_summed or self.kind is Kind.DATE:
            shown = formatted(value, self.number_format)
            with suppress(CardError):
                if self._parsed(shown) == value:
                    return shown
        return format_extra(value).replace("\n", _LINE_BREAK)

    def value(self, text: str, old: CellValue = None) -> CellValue:
        """What `text` means in a cell that held `old`. A `CardError` says what to type instead."""
        if text == self.text(old):
            return old
        if isinstance(old, str) and "\n" in old and _LINE_BREAK in text and _LINE_BREAK not in old:
            return check_extra(text.replace(_LINE_BREAK, "\n").strip())
        if isinstance(old, time):
            with suppress(ValueError):
                return check_extra(time.fromisoformat(text.strip()))
        if self.kind is Kind.TEXT:
            if isinstance(old, bool) and text.strip().upper() in ("TRUE", "FALSE"):
                return text.strip().upper() == "TRUE"
            # A number that was kept as text, such as a serial number, was kept so on purpose.
            if isinstance(old, str) and not isinstance(parse_extra(old), str | None):
                return check_extra(text.strip())
        return self._parsed(text)

    @cached_property
    def _in_use(self) -> Sequence[CellValue]:
        return self.find_values()

    def _parsed(self, text: str) -> CellValue:
        needs_none = self.kind.is_summed or self.kind is Kind.DATE
        in_use = () if needs_none else self._in_use
        return parse_value(text, self.title, self.kind, self.number_format, in_use)
