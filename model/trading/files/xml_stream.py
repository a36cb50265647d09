"""Names that were released from here, and now live in `xlsx.stream`."""

from model.trading.files.xlsx.stream import stream

__all__ = ["stream"]
