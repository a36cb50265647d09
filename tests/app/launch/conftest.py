import pytest

from tests.app.launch.project import Project, finish


@pytest.fixture(scope="session")
def first_starts(tmp_path_factory):
    """A project after two simultaneous first starts, and how those ended."""
    project = Project(tmp_path_factory.mktemp("first"))
    return project, [finish(process) for process in (project.start(), project.start())]


@pytest.fixture
def fresh(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def ready(tmp_path, first_starts):
    """A project that was set up in another folder."""
    return Project(tmp_path, copy_of=first_starts[0])
