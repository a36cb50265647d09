import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from app.shell.platform.sound import Speaker


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(subprocess, "Popen", Mock())
    return subprocess.Popen


def test_without_a_player_it_is_silent(start, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    Speaker().play("deal")
    start.assert_not_called()


def test_a_failing_player_makes_way_for_the_next(start, monkeypatch):
    monkeypatch.setattr("shutil.which", {"paplay": "paplay", "aplay": "aplay"}.get)
    start.return_value = Mock(returncode=1, poll=lambda: 1)
    speaker = Speaker()
    speaker.play("deal")
    speaker.play("win")
    commands = [call.args[0] for call in start.call_args_list]
    assert [player for player, _ in commands] == ["paplay", "aplay"]
    assert all(Path(sound).is_file() for _, sound in commands)
