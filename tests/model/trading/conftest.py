import pytest

from tests.model.trading.samples import as_text, write_xlsx


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.xlsx"


@pytest.fixture(params=["xlsx", "csv"])
def write(request, path):
    """Writes rows as a workbook in one run of the test, and as CSV in another."""

    def write(rows):
        if request.param == "xlsx":
            return write_xlsx(path, rows)
        path.with_suffix(".csv").write_bytes(as_text(rows).encode())
        return path.with_suffix(".csv")

    return write
