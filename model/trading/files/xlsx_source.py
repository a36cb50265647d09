"""Names that were released from here, and now live in `xlsx.workbook`."""

from model.trading.files.xlsx.workbook import open_workbook

__all__ = ["open_workbook"]
