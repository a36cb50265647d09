import pytest

from app.widgets.canvas.felt import Felt
from tests.model.collection.cards import card

PICTURES = 5  # The cloth, the panel and three cards.


@pytest.mark.slow
def test_the_welcome_holds_its_pictures_only_while_it_shows(launch):
    app = launch("collection")
    pages = app.window.screen.view.winfo_children()
    (felt,) = (each for page in pages for each in page.winfo_children() if isinstance(each, Felt))

    def pictures():
        items = (item for item in felt.find_all() if felt.type(item) == "image")
        return set(filter(None, (felt.itemcget(item, "image") for item in items)))

    app.wait_until(lambda: len(pictures()) == PICTURES)
    before, collection = pictures(), app.window.open_collection.collection
    collection.add([card("First")], "Add")
    app.settle()
    assert before.isdisjoint(map(str, app.window.image_names()))
    collection.undo()
    app.wait_until(lambda: len(pictures()) == PICTURES)
