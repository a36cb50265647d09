import ctypes
import errno
import os
import subprocess
import sys
import tkinter
from importlib import import_module
from unittest.mock import Mock

import pytest

from app import __version__
from app.cli import main
from app.launch import ROOT
from app.terminal import craps
from app.terminal.parser import COMMANDS

PROGRAM = [sys.executable, "-c", "import sys, app.cli; sys.exit(app.cli.main())"]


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


def test_redirected_output_is_utf_8_whatever_the_system_prefers(tmp_path):
    file = tmp_path / "Łódź.csv"
    file.write_text("Name,Type,HP,Shiny,Move Name 1,Damage 1\nŁódź,Fire,50,0,Hit,20\n", "utf-8")
    options = {"cwd": ROOT, "env": {**os.environ, "PYTHONIOENCODING": "cp1252"}}
    listed, failed = (
        subprocess.run([*PROGRAM, "collection", "list", path], capture_output=True, **options)
        for path in (file, file.with_suffix(".xlsx"))
    )
    assert "Łódź".encode() in listed.stdout
    assert "Łódź".encode() in failed.stderr


@pytest.mark.parametrize("words", ["craps", "war --rules classic --deal 1", "--help"])
def test_a_reader_that_has_left_is_no_failure(words):
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run(
        [*PROGRAM, *words.split()], cwd=ROOT, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_a_commands_own_error_is_not_taken_for_a_closed_pipe(monkeypatch, capsys):
    def fail(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(craps, "run", fail)
    assert status_of("craps") == 1
    assert "Invalid argument" in capsys.readouterr().err


def test_without_a_display_it_names_the_terminal_commands(monkeypatch, capsys):
    def refuse(*_, **__):
        raise tkinter.TclError("no display name and no $DISPLAY environment variable")

    monkeypatch.setattr(tkinter.Tk, "__init__", refuse)
    assert status_of() == 1
    assert "craps" in capsys.readouterr().err


@pytest.mark.parametrize(("stderr", "boxes"), [(None, 1), (sys.stderr, 0)], ids=["none", "console"])
def test_on_windows_a_failure_to_open_is_shown_if_there_is_no_console(monkeypatch, stderr, boxes):
    monkeypatch.setattr(tkinter.Tk, "__init__", Mock(side_effect=tkinter.TclError("no init.tcl")))
    monkeypatch.setattr(ctypes, "windll", windows := Mock(), raising=False)
    import_module("app.shell.window")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "__stderr__", stderr)
        assert status_of() == 1
    shown = [call.args[1] for call in windows.user32.MessageBoxW.call_args_list]
    assert shown == ["Tk could not start: no init.tcl"] * boxes


def test_without_tk_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert status_of() == 1
    assert "install" in capsys.readouterr().err.lower()
