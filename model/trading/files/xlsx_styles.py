"""Names that were released from here, and now live in `xlsx.styles`."""

from model.trading.files.xlsx.styles import Styles, read_styles

__all__ = ["Styles", "read_styles"]
