import pytest

from tests.app.collection.workbooks import write_workbook
from tests.app.collector import Collector


@pytest.fixture
def opened(launch, tmp_path):
    """The window, started with `cards.xlsx`."""
    collector = Collector(launch(file=write_workbook(tmp_path / "cards.xlsx")))
    collector.wait_until(lambda: collector.shows("6 cards") and collector.view.winfo_ismapped())
    return collector
