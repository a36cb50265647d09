"""Breaks text into lines of a width."""

from app.widgets.theme.ruler import Ruler


def wrapped(ruler: Ruler, text: str, room: float) -> list[str]:
    """The text in lines of whole words. A word that is wider than `room` has a line to itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and ruler.width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fits(ruler: Ruler, text: str, room: float, most_lines: int) -> bool:
    """Whether the text can be read whole in so many lines."""
    lines = wrapped(ruler, text, room)
    return len(lines) <= most_lines and all(ruler.width(line) <= room for line in lines)


def fitted(ruler: Ruler, text: str, room: float, most_lines: int) -> str:
    """The text in at most so many lines, with an ellipsis where it had to be cut."""
    lines = wrapped(ruler, text, room)
    kept = [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])]
    return "\n".join(ruler.fit(line, max(1, room)) for line in kept if line)
