import ast
import shutil
import signal
import sys
from pathlib import Path

import pytest

from app.launch import ROOT
from app.lock import try_lock
from tests.app.launch.project import answer, build_wheel, finish

pytestmark = pytest.mark.slow
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def test_two_first_starts_share_one_set_up_and_keep_it_off_standard_output(first_starts):
    project, starts = first_starts
    for start in starts:
        assert start.returncode == 0
        assert Path(answer(start)["file"]).is_relative_to(project.packages)
    assert sum(start.stderr.count("Installing packages") for start in starts) == 1


def test_a_moved_folder_starts_offline_with_arguments_folder_status_and_children(ready):
    ready.go_offline()
    main = ready.folder / "main.py"
    started = ready.run(sys.executable, main, "a b", "--é", folder=ready.wheels, EXIT_STATUS="2")
    assert (started.returncode, started.stderr) == (2, "")
    assert answer(started) == {
        "arguments": ["a b", "--é"],
        "folder": str(ready.wheels),
        "version": "1.0",
        "child": "1.0",
        "file": str(ready.packages / "parlor_felt" / "__init__.py"),
    }


def test_a_later_start_imports_nothing_heavy(ready):
    ready.write("app/cli.py", "import sys\ndef main(): print(*sys.modules)")
    loaded = set(ready.run(sys.executable, "-S", ready.folder / "main.py").stdout.split())
    assert "app.launch.bootstrap" in loaded
    assert not loaded & {"subprocess", "venv", "pathlib", "importlib.metadata", "re", "typing"}


def test_packages_that_are_already_there_need_no_set_up(fresh, first_starts):
    assert answer(fresh.run(PYTHONPATH=first_starts[0].venv.packages))["version"] == "1.0"
    assert not Path(fresh.venv.folder).exists()


def test_changed_requirements_are_installed_and_other_packages_kept(ready):
    (ready.packages / "mine.py").touch()
    ready.write("requirements.txt", "parlor-felt>=2\n")
    assert answer(ready.run())["version"] == "2.0"
    assert (ready.packages / "mine.py").exists()


@pytest.mark.parametrize("package", ["parlor_felt", "parlor_wool"])
def test_a_missing_package_or_dependency_is_put_back_once(ready, package):
    shutil.rmtree(ready.packages / package)
    mended = ready.run(sys.executable, ready.folder / "main.py", "a b", EXIT_STATUS="2")
    assert (mended.returncode, answer(mended)["arguments"]) == (2, ["a b"])
    assert ready.run().stderr == ""


def test_an_import_that_fails_in_the_window_is_mended_at_the_next_start(ready):
    (ready.packages / "parlor_wool" / "__init__.py").unlink()
    ready.write(
        "app/cli.py",
        "from app.launch.environment import note_failure\n"
        "def main():\n"
        "    try: from parlor_wool import VERSION\n"
        "    except ImportError as error: return 7 * note_failure(error)",
    )
    assert [ready.run().returncode for _ in range(2)] == [7, 0]


@pytest.mark.parametrize(("module", "set_ups"), [("app.absent", 0), ("parlor_absent", 1)])
def test_an_import_that_no_set_up_mends_ends_in_its_error(ready, module, set_ups):
    ready.write("app/cli.py", f"import {module}")
    failed = ready.run()
    assert (failed.returncode, failed.stderr.count("Setting up")) == (1, set_ups)
    assert f"No module named '{module}'" in failed.stderr


def test_damage_is_mended_even_when_run_by_the_environments_own_python(ready):
    (ready.packages / "parlor_wool" / "__init__.py").write_text("(")
    assert answer(ready.run(ready.venv.python, ready.folder / "main.py"))["version"] == "1.0"


def test_a_set_up_cut_off_before_pip_was_there_is_redone(ready):
    shutil.rmtree(ready.packages)
    Path(ready.venv.folder, "requirements.txt.stamp").unlink()
    assert answer(ready.run())["version"] == "1.0"


def test_a_stamp_that_was_cut_short_is_written_again_without_a_download(ready):
    stamp = Path(ready.venv.folder, "requirements.txt.stamp")
    whole = stamp.read_text()
    stamp.write_text(whole[: len(whole) // 2])
    ready.go_offline()
    assert answer(ready.run())["version"] == "1.0"
    assert stamp.read_text() == whole


def test_the_cache_folder_is_used_where_no_venv_can_be_made(fresh):
    fresh.write(".venv", "")  # Unlike permissions, a file in the way stops root too.
    assert Path(answer(fresh.run())["file"]).is_relative_to(fresh.base / "user")
    assert fresh.run().stderr == ""


def test_no_folder_at_all_is_explained(fresh):
    fresh.write(".venv", "")
    (fresh.base / "user").touch()
    failed = fresh.run()
    assert failed.returncode == 1
    assert "no folder to keep its packages in" in failed.stderr


@posix_only
def test_the_venv_of_another_python_is_left_alone(fresh):
    python = Path(fresh.venv.python)
    python.parent.mkdir(parents=True)
    python.write_text("#!/bin/sh\necho cpython-399\n")
    python.chmod(0o755)
    (fresh.base / "user").touch()
    assert "belongs to another Python" in fresh.run().stderr
    assert "cpython-399" in python.read_text()


def test_a_failed_set_up_says_why_and_the_next_start_tries_again(ready):
    ready.write("requirements.txt", "parlor-felt\nparlor-baize\n")
    failed = ready.run()
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "internet connection" in failed.stderr
    assert "parlor-baize" in failed.stderr
    assert "Traceback" not in failed.stderr
    build_wheel(ready.wheels, "parlor_baize", "1.0")
    assert ready.run().returncode == 0


def test_a_python_without_ensurepip_names_debians_package(fresh):
    fresh.write("site/sitecustomize.py", "import sys; sys.modules['ensurepip'] = None")
    failed = fresh.run(PYTHONPATH=str(fresh.folder / "site"))
    assert failed.returncode == 1
    assert "-venv" in failed.stderr


def test_a_missing_requirements_file_is_explained(ready):
    (ready.folder / "requirements.txt").unlink()
    failed = ready.run()
    assert failed.returncode == 1
    assert "requirements.txt" in failed.stderr
    assert "Traceback" not in failed.stderr


@posix_only
@pytest.mark.parametrize("by", ["Ctrl+C", "Cancel"])
def test_a_set_up_waits_for_another_and_can_be_stopped_meanwhile(fresh, by):
    if by == "Cancel":
        fresh.write("app/launch/dialog.py", "raise SystemExit(130)")
    Path(fresh.venv.folder).mkdir()
    with Path(fresh.venv.folder, "set-up.lock").open("ab") as lock:
        assert try_lock(lock)
        # A test run in the background of a shell ignores Ctrl+C, and hands that on.
        heed = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        code = f"{heed}; from app.launch.bootstrap import start; start()"
        waiting = fresh.start(sys.executable, "-c", code, folder=fresh.folder)
        assert any("Waiting for another" in line for line in waiting.stderr)
        if by == "Ctrl+C":
            waiting.send_signal(signal.SIGINT)
        assert finish(waiting).returncode == 130
    assert not fresh.packages.exists()


def test_it_sets_up_and_runs_without_standard_streams(ready):
    ready.write("requirements.txt", "parlor-felt==1.0\n")
    ready.write("app/cli.py", "import sys\ndef main(): return sys.stdout.write('seven!!')")
    assert ready.run_main_after("sys.stdout = sys.stderr = None").returncode == 7


def test_a_frozen_build_sets_nothing_up(fresh):
    fresh.write("app/cli.py", "def main(): return 7")
    assert fresh.run_main_after("sys.frozen = True").returncode == 7
    assert not Path(fresh.venv.folder).exists()


def test_an_old_python_is_told_so(fresh):
    ast.parse(Path(ROOT, "main.py").read_text(), feature_version=(3, 4))
    failed = fresh.run_main_after("sys.version_info = (3, 9, 1); sys.argv.append('war')")
    assert failed.returncode == 1
    assert "needs Python 3.10 or later, and this is Python 3.9." in failed.stderr


def test_the_tests_command_sets_up_both_lists_and_passes_arguments_and_status_on(ready):
    for name in ("__init__.py", "__main__.py", "display.py"):
        ready.write(f"tests/{name}", Path(ROOT, "tests", name).read_text(encoding="utf-8"))
    ready.write("requirements-test.txt", "parlor-baize\n")
    build_wheel(ready.wheels, "parlor_baize", "1.0")
    ready.write("pytest.py", "import sys, parlor_baize, parlor_felt; print(sys.argv[1:]); exit(5)")
    # With nothing on the PATH there is no apt-get to call.
    ran = ready.run(sys.executable, "-m", "tests", "-k", "a b", folder=ready.folder, PATH="")
    assert (ran.returncode, ran.stdout) == (5, "['-k', 'a b']\n")
