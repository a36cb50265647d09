from pathlib import Path

import pytest

from app.launch import ROOT
from app.launch.requirements import Requirement, are_met, read_requirements


@pytest.mark.parametrize(
    ("line", "version", "allowed"),
    [
        ("a", "0.1", True),
        ("a>=3.1.5,<3.2", "3.1.5", True),
        ("a>=3.1.5,<3.2", "3.1.10", True),
        ("a>=3.1.5,<3.2", "3.1.4", False),
        ("a>=3.1.5,<3.2", "3.2.0", False),
        ("a >= 10.3", "9.5.0", False),
        ("a==1.4", "1.4.0", True),
        ("a!=1.4", "1.4.0", False),
        ("a>1", "1.0", False),
        ("a<=2.9", "2.9.0.post0", True),
    ],
)
def test_versions_compare_as_numbers(line, version, allowed):
    assert Requirement(line).allows(version) is allowed


@pytest.mark.parametrize("line", ["a~=1.0", "a[b]", "a>=1; os_name=='nt'", "a==1.*", "a=1", "-e ."])
def test_what_cannot_be_checked_is_refused(line):
    with pytest.raises(ValueError, match="not a name with version bounds"):
        Requirement(line)


def test_the_projects_own_files_can_be_read():
    names = {each.name for each in read_requirements(str(Path(ROOT, "requirements-dev.txt")))}
    assert {"pillow", "font_source_sans_pro", "pytest", "pyinstaller"} <= names


def test_the_first_folder_that_has_a_package_decides(tmp_path):
    (tmp_path / "old" / "Some_Name-1.0.dist-info").mkdir(parents=True)
    (tmp_path / "new" / "some.name-2.0.dist-info").mkdir(parents=True)
    old, new, absent = (str(tmp_path / name) for name in ("old", "new", "absent"))
    wanted = [Requirement("some-name>=2")]
    assert are_met(wanted, [absent, new, old])
    assert not are_met(wanted, [old, new])
    assert not are_met(wanted, [absent])
