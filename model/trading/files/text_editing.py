"""Save into a text file. Rows that were not edited stay as they are, to the letter."""

from collections.abc import Iterator

from model.trading.card import Card
from model.trading.files.plan import Plan
from model.trading.files.text_source import TextSheet
from model.trading.files.text_writer import field_for, joined

Fields = list[str]


def edit_text(plan: Plan, separator: str, encoding: str) -> bytes:
    """The file's new content: in its own encoding if that is Unicode, and else in UTF-8."""
    sheet = TextSheet(plan.placement.data, separator, encoding)
    declaration, records = sheet.records_as_written()
    first = next((text for _, text in records if text), "")
    ending = first[len(first.rstrip("\r\n")) :] or "\r\n"
    # A row that is untouched, and has only moved, is found again by its fields.
    as_written = {id(fields): text.rstrip("\r\n") for fields, text in records if text}
    rows = _TextEdit(plan, [fields for fields, _ in records], sheet.decimal_mark).rows()
    lines = (as_written.get(id(fields)) or joined(fields, separator) for fields in rows)
    text = declaration + "".join(line + ending for line in lines)
    if encoding.casefold().startswith("utf") or text.isascii():
        return text.encode(encoding)
    return text.encode("utf-8-sig")  # Without the mark, Excel reads it in the local code page.


class _TextEdit:
    def __init__(self, plan: Plan, rows: list[Fields], decimal_mark: str) -> None:
        self._plan, self._old, self._mark = plan, rows, decimal_mark
        self._width = len(rows[plan.placement.heading_rows[0] - 1])
        self._formats = {at: plan.contents.formats.get(name) for name, at in plan.own.items()}

    def rows(self) -> Iterator[Fields]:
        plan = self._plan
        new = {plan.rows.at(row): self._edited(row) for row in range(1, len(self._old) + 1)}
        for number, card, source in plan.new_rows:
            if card and not source:
                new[number] = self._written(self._reshaped([""] * self._width), None, card, [])
        last = max(filter(None, new))
        if plan.placement.beside and plan.rows:
            yield from (
                self._beside(new.get(row, []), row)
                for row in range(1, max(last, len(self._old)) + 1)
            )
        else:
            yield from (new[row] for row in range(1, last + 1) if row in new)

    def _edited(self, row: int) -> Fields:
        plan, old = self._plan, self._old[row - 1]
        fields = self._reshaped(old) if old and (plan.columns or plan.added_columns) else old
        if row in plan.edited:
            return self._written(fields, *plan.edited[row], old)
        if row in plan.placement.heading_rows and plan.headings:
            return _with(
                fields,
                {
                    plan.place_of(at): field_for(text, None, ".")
                    for at, text in plan.headings.items()
                },
            )
        return fields

    def _reshaped(self, fields: Fields) -> Fields:
        plan = self._plan
        kept = {
            new: field
            for at, field in enumerate(fields)
            if (new := plan.columns.at(at)) is not None
        }
        return _with([""] * plan.new_span.stop, kept)

    def _written(self, fields: Fields, before: Card | None, card: Card, old: Fields) -> Fields:
        edits = self._plan.edits(
            before, card, {at: text.strip() or None for at, text in enumerate(old)}
        )
        texts = {
            self._plan.place_of(at): field_for(value, self._formats.get(at), self._mark)
            for at, value in edits.items()
        }
        return _with(fields, texts)

    def _beside(self, fields: Fields, row: int) -> Fields:
        """The row's fields in the table, between those beside it that were on this line before."""
        span = self._plan.new_span
        old = self._reshaped(self._old[row - 1] if row <= len(self._old) else [])
        merged = _with(old, {at: fields[at] if at < len(fields) else "" for at in span})
        return fields if merged == fields else merged


def _with(fields: Fields, texts: dict[int, str]) -> Fields:
    width = max(len(fields), max(texts, default=0) + 1)
    return [texts.get(at, fields[at] if at < len(fields) else "") for at in range(width)]
