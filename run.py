"""Runs Reditum from a checkout, with nothing but Python. It keeps its own packages in `.venv`.

python3 run.py kit [ARGUMENTS]        reditum-print
python3 run.py play [ARGUMENTS]       reditum-referee play
python3 run.py referee [ARGUMENTS]    reditum-referee
python3 run.py test [ARGUMENTS]       pytest

Every other command follows `kit` or `referee`: python3 run.py referee rules dragon
"""

import hashlib
import importlib.util
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
JOBS = {
    "kit": ("png", [str(PROGRAMS / "reditum-print")]),
    "play": ("png", [str(PROGRAMS / "reditum-referee"), "play"]),
    "referee": ("png", [str(PROGRAMS / "reditum-referee")]),
    "test": ("test", [PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]),
}
"""The extra that each job needs, and its command."""

# The language files cannot be read before the set-up, so these few lines are in both languages.
TOO_OLD = "Reditum needs Python 3.11 or newer. / Reditum braucht Python 3.11 oder neuer."
SETTING_UP = "Setting up, just this once ... / Einmalige Einrichtung ..."
FAILED = (
    "The set-up failed. It needs the internet, and leave to write to {0}.\n"
    "Die Einrichtung ist fehlgeschlagen. Sie braucht Internet und Schreibrechte für {0}.\n({1})"
)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD)
    job, *arguments = sys.argv[1:] or [""]
    if job not in JOBS:
        print(__doc__)
        return 0 if job in ("", "--help", "-h") else 2
    extra, command = JOBS[job]
    try:
        set_up(extra)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(FAILED.format(ENVIRONMENT, error))
    except KeyboardInterrupt:
        return 130
    if job == "test":
        os.chdir(ROOT)
    else:
        os.environ["REDITUM_LAUNCHER"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
    if os.name != "nt":
        os.execv(command[0], command + arguments)
    # Windows cannot hand the process over, and Ctrl-C is meant for the program alone.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command + arguments)


def set_up(extra: str) -> None:
    """Again only if the checkout has moved, or Python or the dependencies have changed."""
    state = f"{ROOT} {sys.version_info[:2]} {(ROOT / 'pyproject.toml').read_bytes()!r}"
    done = ENVIRONMENT / f"{extra}-{hashlib.sha256(os.fsencode(state)).hexdigest()[:16]}.done"
    if done.exists() and Path(PYTHON + ".exe" * (os.name == "nt")).exists():
        return
    print(SETTING_UP, file=sys.stderr, flush=True)
    venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]"]
    subprocess.run(pip() + install, check=True, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=2)
    done.touch()


def pip() -> list[str]:
    """Debian and Ubuntu ship Python without the module that puts pip into an environment."""
    if importlib.util.find_spec("ensurepip"):
        ensured = subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True, check=False)
        if ensured.returncode == 0:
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
    sys.exit(main())
