from app.export import formats
from app.export.formats import FORMATS
from tests.model.collection.cards import card
from tests.model.collection.test_sharing import listing_of


def test_limits_go_by_what_the_file_would_hold(monkeypatch):
    monkeypatch.setattr(formats, "MOST_ON_A_PAGE", 2)
    monkeypatch.setattr(formats, "MOST_FACES_PRINTED", 2)
    two = [card("Moth")] * 9 + [card("Newt")]
    for form in (FORMATS["page"], FORMATS["sheets"]):
        assert form.limit_exceeded(listing_of(two)) is None
        assert "up to 2 different" in form.limit_exceeded(listing_of([*two, card("Eft")]))
    assert "100,000 copies" in FORMATS["sheets"].limit_exceeded(
        listing_of([card("Moth", Qty=10**12)])
    )
    assert "is owned" in FORMATS["sheets"].limit_exceeded(listing_of([card("Moth", Qty=0)]))
