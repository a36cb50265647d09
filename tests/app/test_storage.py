from app.storage import Store


def test_what_is_saved_comes_back_with_its_version():
    Store("game", 3, print).save({"deal": 7})
    assert Store("game", 4, print).load(dict) == {"deal": 7, "version": 3}


def test_a_missing_file_is_no_trouble():
    reports = []
    assert Store("game", 1, reports.append).load(dict) is None
    assert reports == []


def test_files_that_are_set_aside_never_replace_each_other(home):
    store = Store("game", 1, print)
    for content in ("first", "second"):
        store.path.write_text(content)
        assert store.load(dict) is None
    assert sorted(path.read_text() for path in home.iterdir()) == ["first", "second"]


def test_a_folder_that_cannot_be_written_is_reported_once(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("CARD_PARLOR_HOME", str(home / "file" / "below"))
    reports = []
    store = Store("game", 1, reports.append)
    assert store.load(dict) is None
    store.save({})
    store.save({})
    assert len(reports) == 1
    assert "could not be saved" in reports[0]
