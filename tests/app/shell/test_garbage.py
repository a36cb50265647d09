import gc
import weakref

from app.shell import garbage


class Circle:
    def __init__(self):
        self.itself = self


def test_old_garbage_waits_until_another_window_has_the_focus(launch, monkeypatch):
    monkeypatch.setattr(garbage, "_AWAY_MS", 1)
    app = launch("deck")
    app.window.focus_force()
    app.wait_until(lambda: app.window.tk.eval("focus"))
    circle = Circle()
    gc.collect(0)
    is_alive = weakref.ref(circle)
    del circle

    waited = []
    app.window.event_generate("<FocusOut>")  # As when the focus moves within the app.
    app.window.focus_force()
    app.window.after(20, waited.append, True)
    app.wait_until(lambda: waited)
    assert is_alive()

    launch("deck").window.focus_force()
    app.wait_until(lambda: not is_alive())
