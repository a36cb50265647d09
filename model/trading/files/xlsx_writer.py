"""Names that were released from here, and now live in `xlsx.writer`."""

from model.trading.files.xlsx.writer import write_workbook

__all__ = ["write_workbook"]
