import sys
import tkinter

import pytest

from app import __version__
from app.cli import main
from app.terminal.parser import COMMANDS


def status_of(*words):
    try:
        return main(words)
    except SystemExit as exit:
        return exit.code


def test_version(capsys):
    assert status_of("--version") == 0
    assert capsys.readouterr().out == f"Card Parlor {__version__}\n"


@pytest.mark.parametrize("command", [*COMMANDS, "simulate war", "simulate craps"])
def test_every_command_is_listed_and_has_help(command, capsys):
    assert status_of("--help") == 0
    assert command.split()[0] in capsys.readouterr().out
    assert status_of(*command.split(), "--help") == 0
    assert f"card-parlor {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words",
    ["--screen poker", "--deal -1", "--deal x", "simulate", "simulate poker", "collection", "a b"],
)
def test_wrong_usage_exits_with_2(words, capsys):
    assert status_of(*words.split()) == 2
    assert "usage:" in capsys.readouterr().err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert status_of("collection", "stats", str(tmp_path / "gone.xlsx")) == 1
    assert "gone.xlsx" in capsys.readouterr().err


def test_without_a_display_it_names_the_terminal_commands(monkeypatch, capsys):
    def refuse(*_, **__):
        raise tkinter.TclError("no display name and no $DISPLAY environment variable")

    monkeypatch.setattr(tkinter.Tk, "__init__", refuse)
    assert status_of() == 1
    assert "craps" in capsys.readouterr().err


def test_without_tk_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert status_of() == 1
    assert "install" in capsys.readouterr().err.lower()
