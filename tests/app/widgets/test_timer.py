import tkinter as tk

import pytest

from app.widgets.tasks.timer import Timer

AN_HOUR = 3_600_000


@pytest.fixture
def app(launch):
    return launch("deck")


def test_start_counts_afresh_and_ensure_does_not(app):
    calls = []
    restarted = Timer(app.window, lambda: calls.append("restarted"))
    ensured = Timer(app.window, lambda: calls.append("ensured"))
    restarted.start(0)
    ensured.start(0)
    restarted.start(AN_HOUR)
    ensured.ensure(AN_HOUR)
    app.wait_until(lambda: calls)
    assert calls == ["ensured"]
    assert restarted.is_waiting and not ensured.is_waiting


def test_flush_makes_only_a_call_that_is_waiting(app):
    calls = []
    timer = Timer(app.window, lambda: calls.append(1))
    timer.start(AN_HOUR)
    timer.flush()
    timer.flush()
    assert calls == [1]


def test_a_timer_ends_with_its_own_widget_and_not_with_a_child(app):
    window = tk.Toplevel(app.window)
    timer = Timer(window, pytest.fail)
    timer.start(AN_HOUR)
    tk.Frame(window).destroy()
    assert timer.is_waiting
    window.destroy()
    assert not timer.is_waiting
