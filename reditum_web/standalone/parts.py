"""What the worker loads: Pyodide, and three ZIP files of bytecode."""

import gzip
import hashlib
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

import reditum_print
import reditum_web
import referee
from reditum_web.standalone import downloads
from referee.errors import Problem
from referee.safe_files import write_together
from referee.spec import load_spec, shipped_boards
from referee.zip_files import unzipped, zipped

FOLDER = Path(__file__).with_name("page")

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_LEFT_OUT = tuple(re.sub("#.*", "", FOLDER.with_name("left-out.txt").read_text("utf-8")).split())
_NO_PILLOW = {"PIL.py": b"Image = None\n"}
"""reportlab imports Pillow, which has no wheel for a browser, but embeds a JPEG without it."""


def worker_parts() -> dict[str, bytes]:
    """Each is compressed with gzip, which the browser undoes faster than Python would."""
    pyodide, wheels = downloads.pyodide_files(), downloads.wheel_files()
    licences = {"reditum_web/standalone/licences.txt": downloads.licences(wheels)}
    sources = {
        "python.zip": unzipped(pyodide["python_stdlib.zip"]),
        "libraries.zip": {path: wheels[path] for path in wheels if path.endswith(".py")},
        "reditum.zip": _our_files() | licences | _NO_PILLOW,
    }
    parts = {name: gzip.compress(pyodide[name], mtime=0) for name in _RUNTIME}
    return parts | {name: _compiled(name, files, pyodide) for name, files in sources.items()}


def _our_files() -> dict[str, bytes]:
    files = {}
    for package in (referee, reditum_print, reditum_web):
        folder = Path(str(package.__file__)).parent
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix != ".pyc":
                files[file.relative_to(folder.parent).as_posix()] = file.read_bytes()
    layouts = {f"referee/spec/layouts/{name}.toml": load_spec(name) for name in shipped_boards()}
    return files | {path: spec.text.encode() for path, spec in layouts.items()}


def _compiled(name: str, files: Mapping[str, bytes], pyodide: Mapping[str, bytes]) -> bytes:
    """The files as a gzipped ZIP, with bytecode for each module. The last result is kept."""
    source = zipped({path: files[path] for path in files if not path.startswith(_LEFT_OUT)})
    script = (FOLDER / "compile.js").read_bytes()
    digest = hashlib.sha256(source + script + downloads.PYODIDE.encode()).digest()
    kept = downloads.cache(f"{name}.compiled")
    if kept.exists() and (data := kept.read_bytes()).startswith(digest):
        return data.removeprefix(digest)
    data = gzip.compress(_run_pyodide({**pyodide, "compile.js": script, "in.zip": source}), mtime=0)
    write_together({str(kept): digest + data})
    return data


def _run_pyodide(files: Mapping[str, bytes]) -> bytes:
    """Bytecode fits one version of Python, so Pyodide compiles its own, in Deno from PyPI."""
    try:
        from deno import find_deno_bin
    except ImportError:
        raise Problem("web.build.no-deno") from None
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        options = ["--no-config", "--no-remote", "--no-npm", "--allow-read", "--allow-write=."]
        command = [find_deno_bin(), "run", "--quiet", *options, "compile.js"]
        ended = subprocess.run(command, cwd=folder, capture_output=True)
        if ended.returncode:
            raise Problem("web.build.failed", detail=ended.stderr.decode(errors="replace")[-600:])
        return Path(folder, "out.zip").read_bytes()
