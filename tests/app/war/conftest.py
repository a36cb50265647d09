import pytest


@pytest.fixture
def start(launch):
    """Opens War on a deal, and returns the driver and the screen."""

    def start(deal=None, speed="off"):
        driver = launch("war", speed, deal=deal)
        driver.wait_until(lambda: driver.window.screen.view._choices)
        return driver, driver.window.screen

    return start
