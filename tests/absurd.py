"""Well-formed JSON that no window would have stored."""

ABSURD = (10**4000, -(10**20), float("nan"), "\ud800", "x" * 100_000, [["A4"]], {"a": 1}, None)


def absurd_variants(data):
    """Copies of JSON data, each with one value replaced by an absurd one."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from ({**data, key: new} for new in (*ABSURD, *absurd_variants(value)))
    elif isinstance(data, list) and data:
        yield from ([new, *data[1:]] for new in (*ABSURD, *absurd_variants(data[0])))
