from tests.app.collection.screen_driver import opened

__all__ = ["opened"]
