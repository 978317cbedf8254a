"""Runs Reditum from a checkout, with nothing but Python. It keeps its own packages in `.venv`.

python3 run.py kit [ARGUMENTS]        reditum-print
python3 run.py web [ARGUMENTS]        reditum-web
python3 run.py play [ARGUMENTS]       reditum-referee play
python3 run.py ask [ARGUMENTS]        reditum-referee ask
python3 run.py referee [ARGUMENTS]    reditum-referee
python3 run.py app [--out DIR]        reditum-web app
python3 run.py test [ARGUMENTS]       pytest

Every other command follows `kit` or `referee`: python3 run.py referee rules dragon
"""

# An old Python must get as far as being told that it is too old.
from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = ENVIRONMENT / "set-up.txt"
"""What the environment was set up for."""
UNFINISHED = ENVIRONMENT / "unfinished.txt"
"""Left by an interrupted set-up, whose half packages pip would take for whole."""

START = """import sys
try:
    from {} import main
    sys.exit(main())
except KeyboardInterrupt:
    sys.exit(130)"""
"""An installed command would answer Ctrl-C with a traceback while it loads."""
JOBS = {
    "kit": ["-c", START.format("reditum_print.commands")],
    "web": ["-c", START.format("reditum_web.commands")],
    "play": ["-c", START.format("referee.commands"), "play"],
    "ask": ["-c", START.format("referee.commands"), "ask"],
    "referee": ["-c", START.format("referee.commands")],
    "app": ["-c", START.format("reditum_web.commands"), "app"],
    "test": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"],
}
EXTRAS = ("app", "test")
"""These jobs need the extra of their name in `pyproject.toml`."""

# The language files cannot be read before the set-up, so these few lines are in both languages.
TOO_OLD = "Reditum needs Python 3.11 or newer. / Reditum braucht Python 3.11 oder neuer."
SETTING_UP = "Setting up, just this once ... / Einmalige Einrichtung ..."
NO_ENVIRONMENT = (
    "{0}\nThe set-up cannot write to {1}. Copy Reditum into a folder of your own.\n"
    "Die Einrichtung kann nicht in {1} schreiben. Kopiere Reditum in einen eigenen Ordner."
)
NO_PACKAGES = (
    "{0}\nThe set-up could not install its packages, for the reason above. Is the internet on?\n"
    "Die Einrichtung konnte ihre Pakete nicht installieren; der Grund steht oben. "
    "Ist das Internet erreichbar?"
)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD)
    job, *arguments = sys.argv[1:] or [""]
    job = job.lower()
    if job not in JOBS:
        print(__doc__)
        return 0 if job in ("", "--help", "-h") else 2
    set_up(job if job in EXTRAS else None)
    if job == "test":
        os.chdir(ROOT)
    else:
        os.environ["REDITUM_LAUNCHER"] = own_call()
    # The environment remembers where the checkout was, which may have moved since.
    os.environ["PYTHONPATH"] = str(ROOT)
    command = [PYTHON, "-P", *JOBS[job], *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot hand the process over, and Ctrl-C is meant for the program alone.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def own_call() -> str:
    """How this user starts this script, for the commands that the programs suggest."""
    from referee.paths import quoted_path

    python = "python3" if os.name != "nt" else "py" if shutil.which("py") else "python"
    return f"{python} {quoted_path(sys.argv[0])}"


def set_up(extra: str | None) -> None:
    """Again only for another extra, or if Python or the dependencies have changed."""
    version = environment_version()
    stamp, *extras = STAMP.read_text(errors="replace").split(" ") if STAMP.exists() else [""]
    if stamp != state(version):
        extras = []
    elif extra in (None, *extras):
        return
    extras += [extra] if extra else []
    print(SETTING_UP, file=sys.stderr, flush=True)
    try:
        if (version is None or UNFINISHED.exists()) and Path(sys.prefix) != ENVIRONMENT:
            import venv

            venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        UNFINISHED.touch()
    except (OSError, ValueError) as error:
        sys.exit(NO_ENVIRONMENT.format(error, ENVIRONMENT))
    try:
        install(f".[{','.join(extras)}]" if extras else ".")
    except OSError as error:
        UNFINISHED.unlink(missing_ok=True)
        sys.exit(NO_PACKAGES.format(error))
    STAMP.write_text(" ".join((state(environment_version()), *extras)))
    UNFINISHED.unlink(missing_ok=True)


def state(version: str | None) -> str:
    facts = (version, (ROOT / "pyproject.toml").read_bytes())
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def environment_version() -> str | None:
    """`None` if the environment is missing, too old, or has lost the Python that made it."""
    question = "import sys; assert sys.version_info >= (3, 11); print(sys.version_info[:2])"
    try:
        return quietly([PYTHON, "-I", "-S", "-c", question])
    except OSError:
        return None


def install(requirement: str) -> None:
    quietly([*pip(), "install", "--quiet", "--disable-pip-version-check", "-e", requirement])


def quietly(command: list[str]) -> str:
    """Its output, which is shown only if it fails: pip answers Ctrl-C with a traceback."""
    ended = subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if ended.returncode:
        raise OSError((ended.stdout + ended.stderr).decode(errors="replace").strip())
    return ended.stdout.decode(errors="replace")


def pip() -> list[str]:
    """Debian and Ubuntu ship Python without the module that puts pip into an environment."""
    if importlib.util.find_spec("ensurepip"):
        with suppress(OSError):
            quietly([PYTHON, "-m", "ensurepip"])
            return [PYTHON, "-m", "pip"]
    return [PYTHON, str(download_pip() / "pip")]


def download_pip() -> Path:
    """pip runs straight from its wheel."""
    from urllib.parse import urljoin
    from urllib.request import urlopen

    index = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    with urlopen(index, timeout=60) as page:
        link = re.search(r'"([^"]*pip-25\.2-py3-none-any\.whl)#sha256=(\w+)"', page.read().decode())
    if link is None:
        raise OSError(f"no pip at {index}")
    with urlopen(urljoin(index, link[1]), timeout=60) as download:
        data = download.read()
    if hashlib.sha256(data).hexdigest() != link[2]:
        raise OSError("the download of pip is damaged")
    wheel = ENVIRONMENT / "pip.whl"
    wheel.write_bytes(data)
    return wheel


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
