import pytest


@pytest.fixture
def start(launch):
    """Opens War on a deal, and returns the driver and the screen."""

    def start(deal=None, speed="off"):
        driver = launch("war", speed, deal=deal)
        return driver, driver.window.screen

    return start
