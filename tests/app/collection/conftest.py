import pytest

from tests.app.collection.ledger import open_ledger, write_ledger
from tests.app.collection.workbooks import write_workbook
from tests.app.collector import Collector


@pytest.fixture
def opened(launch, tmp_path):
    """The window, started with `cards.xlsx`."""
    collector = Collector(launch(file=write_workbook(tmp_path / "cards.xlsx")))
    collector.wait_until(lambda: collector.shows("6 cards") and collector.view.winfo_ismapped())
    return collector


@pytest.fixture
def ledger(launch, tmp_path):
    """The window, started with `ledger.xlsx`."""
    return open_ledger(launch, write_ledger(tmp_path / "ledger.xlsx"))
