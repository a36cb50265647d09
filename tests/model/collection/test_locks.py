from pathlib import Path

import pytest

from model.collection.document.rereading import program_holding


@pytest.mark.parametrize(
    ("names", "program"),
    [
        (["~$My long ledger.xlsx"], "Excel"),
        ([".~lock.My long ledger.xlsx#", "~$My long ledger.xlsx"], "LibreOffice"),
        (["~$ long ledger.xlsx", ".~lock.My long ledger.csv#"], None),
    ],
)
def test_a_lock_file_names_its_program(names, program):
    present = {Path("cards", name) for name in names}
    assert program_holding(Path("cards/My long ledger.xlsx"), present.__contains__) == program
