"""`run.py` on a real environment. Only pip is left out: `.ci/run` runs that."""

import importlib.util
import os
import re
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.referee.games import ROOT


class Checkout:
    def __init__(self, path):
        self.path = path
        path.mkdir()
        shutil.copyfile(ROOT / "run.py", path / "run.py")
        (path / "pyproject.toml").write_text("dependencies")

    def installs(self, extra=None, install=None):
        """What pip is asked for when a job starts."""
        wanted = []
        spec = importlib.util.spec_from_file_location("run", self.path / "run.py")
        script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(script)
        script.install = install or wanted.append
        script.set_up(extra)
        assert script.environment_version()
        return wanted

    def move(self, name):
        self.path = self.path.rename(self.path.with_name(name))


@pytest.fixture
def checkout(tmp_path):
    made = Checkout(tmp_path / "first place")
    assert made.installs() == ["."]
    return made


def test_the_set_up_is_repeated_only_for_other_dependencies(checkout):
    assert checkout.installs() == []
    assert checkout.installs("test") == [".[test]"]
    assert checkout.installs("test") == checkout.installs() == []
    assert checkout.installs("app") == [".[test,app]"]
    assert checkout.installs("test") == checkout.installs("app") == []
    (checkout.path / "pyproject.toml").write_text("more dependencies")
    assert checkout.installs() == ["."]


def test_a_checkout_that_is_moved_and_moved_back_runs_its_own_code(checkout):
    (checkout.path / "referee").mkdir()
    shutil.copyfile(ROOT / "referee" / "paths.py", checkout.path / "referee" / "paths.py")
    (checkout.path / "referee" / "__init__.py").touch()
    (checkout.path / "referee" / "commands.py").write_text(
        "import os, sys\n"
        "def main(): print(__file__, os.environ['REDITUM_LAUNCHER'], *sys.argv[1:], sep='|')"
    )
    for name in ("second place", "first place"):
        checkout.move(name)
        script = checkout.path / "run.py"
        ended = subprocess.run([sys.executable, script, "ask"], capture_output=True, check=True)
        file, call, command = ended.stdout.decode().strip().split("|")
        assert (checkout.path / "referee" / "commands.py").samefile(file)
        assert call.split(" ", 1)[1] in (f"'{script}'", f'"{script}"')
        assert (command, ended.stderr) == ("ask", b"")


def test_an_environment_whose_python_is_gone_is_made_again(checkout, tmp_path):
    environment = checkout.path / ".venv"
    if os.name == "nt":
        (environment / "pyvenv.cfg").write_text(f"home = {tmp_path / 'removed'}\n")
    else:
        for link in (environment / "bin").glob("python*"):
            link.unlink()
            link.symlink_to(tmp_path / "removed")
    assert checkout.installs() == ["."]


def test_what_an_interrupted_set_up_left_is_cleared(checkout):
    half = checkout.path / ".venv" / "half a package"

    def interrupted(_):
        half.touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        checkout.installs("test", install=interrupted)
    assert checkout.installs() == []
    assert checkout.installs("test") == [".[test]"]
    assert not half.exists()


def test_each_failure_names_its_own_cause(checkout):
    def offline(_):
        raise OSError("no route")

    with pytest.raises(SystemExit, match=r"no route\n.*internet"):
        checkout.installs("test", install=offline)
    assert checkout.installs() == []
    shutil.rmtree(checkout.path / ".venv")
    (checkout.path / ".venv").touch()
    with pytest.raises(SystemExit, match="cannot write to") as failure:
        checkout.installs()
    assert "internet" not in str(failure.value)


def test_ctrl_c_while_a_program_loads_prints_nothing(tmp_path):
    (tmp_path / "slow.py").write_text("raise KeyboardInterrupt")
    start = runpy.run_path(str(ROOT / "run.py"))["START"].format("slow")
    ended = subprocess.run(
        [sys.executable, "-c", start], cwd=tmp_path, capture_output=True, check=False
    )
    assert (ended.returncode, ended.stderr) == (130, b"")


def test_every_installed_program_has_a_job():
    jobs = str(runpy.run_path(str(ROOT / "run.py"))["JOBS"])
    programs = re.findall(r'"([\w.]+):main"', (ROOT / "pyproject.toml").read_text())
    assert programs
    assert [program for program in programs if f"from {program} import" not in jobs] == []


@pytest.mark.skipif(os.name == "nt", reason="the starter for macOS is a shell script")
@pytest.mark.parametrize(("status", "said"), [(0, "run.py web"), (1, "python.org/downloads")])
def test_the_starter_runs_the_page_or_says_where_to_get_python(tmp_path, status, said):
    python = tmp_path / "python3"
    python.write_text(f'#!/bin/sh\n[ "$1" = -c ] && exit {status}\necho "$@"\n')
    python.chmod(0o755)
    script = re.sub(r"/\S+/bin/python3", "none", (ROOT / "start-macos.command").read_text())
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
    ended = subprocess.run(["/bin/sh", "-c", script], env=path, capture_output=True, text=True)
    assert (ended.returncode, said in ended.stdout) == (status, True)
