"""Names that were released from here, and now live in `xlsx.sheet`."""

from model.trading.files.xlsx.sheet import Book, XlsxSheet, refusing_damage, text_of

__all__ = ["Book", "XlsxSheet", "refusing_damage", "text_of"]
