"""The encodings in which spreadsheets save text files."""

ENCODINGS = {
    "cp1252": "Western European (Windows 1252)",
    "mac-roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS 850)",
    "cp1250": "Central European (Windows 1250)",
    "cp1251": "Cyrillic (Windows 1251)",
    "cp1253": "Greek (Windows 1253)",
    "cp1254": "Turkish (Windows 1254)",
    "cp1255": "Hebrew (Windows 1255)",
    "cp1256": "Arabic (Windows 1256)",
    "cp1257": "Baltic (Windows 1257)",
    "cp1258": "Vietnamese (Windows 1258)",
    "cp874": "Thai (Windows 874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB18030, Windows 936)",
    "cp950": "Traditional Chinese (Big5, Windows 950)",
    "cp949": "Korean (Windows 949)",
}
"""Those that a file doesn't declare, so that they are guessed or picked, with their usual names."""

# Each further candidate makes the guess worse on a short file.
_LIKELY = (
    "cp1252",
    "mac-roman",
    "cp850",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp932",
    "gb18030",
)
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def detect_encoding(data: bytes) -> str:
    """The name of the codec that the text is likeliest to be in."""
    import chardet

    allowed = [*_CERTAIN, *_LIKELY]
    found = chardet.detect(
        data, include_encodings=allowed, max_bytes=len(data) + 1, compat_names=False
    )
    return found["encoding"] or "utf-8"
