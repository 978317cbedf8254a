"""Pyodide and the wheels, from their registries at pinned versions, and their licences."""

import hashlib
import io
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

import reditum_print
from referee.errors import Problem
from referee.safe_files import write_together
from referee.zip_files import unzipped

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def cache(name: str) -> Path:
    return user_cache_path("reditum", appauthor=False, ensure_exists=True) / name


def npm_registry() -> str:
    """As npm finds it: in the environment, or in the `.npmrc` of this folder or of the user."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    found = [settings.get("npm_config_registry", "")]
    for file in (".npmrc", settings.get("npm_config_userconfig", "~/.npmrc")):
        with suppress(OSError):
            text = Path(file).expanduser().read_text(encoding="utf-8-sig", errors="replace")
            found += re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE)
    return next(filter(None, found), "https://registry.npmjs.org").rstrip("/")


def pyodide_files() -> dict[str, bytes]:
    """The files of the npm package, by name."""
    name = f"pyodide-{PYODIDE}.tgz"
    kept = cache(name)
    data = kept.read_bytes() if kept.exists() else b""
    if hashlib.sha256(data).hexdigest() != PYODIDE_SHA256:
        try:
            with urlopen(f"{npm_registry()}/pyodide/-/{name}", timeout=180) as download:
                data = download.read()
        except (OSError, ValueError, HTTPException) as error:
            raise Problem("web.build.no-download", name=name, detail=error) from None
        if hashlib.sha256(data).hexdigest() != PYODIDE_SHA256:
            raise Problem("web.build.checksum", name=name)
        write_together({str(kept): data})
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def wheel_files() -> dict[str, bytes]:
    """The files of all wheels, by path. pip checks their checksums."""
    folder, pins = cache("wheels"), REQUIREMENTS.read_text(encoding="utf-8")
    if len(_pinned_wheels(folder, pins)) < pins.count("--hash"):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
        pip += ["--only-binary=:all:", "--platform=win_amd64", "--python-version=3.14"]
        ended = subprocess.run([*pip, "-r", REQUIREMENTS, "-d", folder], capture_output=True)
        if ended.returncode:
            detail = " ".join(ended.stderr.decode(errors="replace").split())[-600:]
            raise Problem("web.build.no-download", name=REQUIREMENTS.name, detail=detail)
    wheels = _pinned_wheels(folder, pins)
    return {path: data for wheel in wheels for path, data in unzipped(wheel).items()}


def _pinned_wheels(folder: Path, pins: str) -> list[bytes]:
    wheels = (path.read_bytes() for path in sorted(folder.glob("*.whl")))
    return [wheel for wheel in wheels if hashlib.sha256(wheel).hexdigest() in pins]


def licences(wheels: dict[str, bytes]) -> bytes:
    """Those of Pyodide, Python, the fonts and every wheel, as one text."""
    notice = REQUIREMENTS.with_name("notice.txt").read_text("utf-8").format(version=PYODIDE)
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [file for place in places for file in Path(place).glob("LICENSE*.txt")][:1]
    files += sorted(Path(reditum_print.__file__).with_name("fonts").glob("*-OFL.txt"))
    texts = {"Pyodide and Python": notice.encode()} | {one.name: one.read_bytes() for one in files}
    pattern = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE)
    texts |= {path: text for path, text in wheels.items() if pattern.search(path)}
    return b"\n\n".join(f"===== {name}\n\n".encode() + text for name, text in texts.items())
