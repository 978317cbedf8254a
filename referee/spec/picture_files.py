"""The pictures that a spec names, and their crops. None may lie outside the spec's folder."""

import os
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.paths import OUTSIDE_PATH
from referee.safe_files import reporting
from referee.spec.toml_table import TomlTable
from referee.typed_text import closest, excerpt, read_bytes

MAX_MEGABYTES = 50
CROP_RANGES = {"x": (0, 1), "y": (0, 1), "zoom": (1, 8)}

_ESCAPES = str.maketrans({"\b": r"\b", "\t": r"\t", "\n": r"\n", "\f": r"\f", "\r": r"\r"})
"""What TOML makes of a backslash before these letters, and how it was written."""


class Crop(NamedTuple):
    """`x` and `y` are the shares of what is cut off that go from the left and from the top."""

    x: float = 0.5
    y: float = 1 / 3
    """Less is cut from the top than from the bottom, where a face is less likely."""
    zoom: float = 1

    def window(self, width: float, height: float, shape: float) -> tuple[float, ...]:
        """Left, top, right and bottom of the part that is kept; `shape` is its width by height."""
        across = min(width, height * shape) / self.zoom
        down = min(height, width / shape) / self.zoom
        left, top = (width - across) * self.x, (height - down) * self.y
        return left, top, min(width, left + across), min(height, top + down)


class PictureFile(NamedTuple):
    name: str
    """From the spec's folder, with `/` between folders."""
    line: int
    column: int
    spec_path: str = ""
    """The file that messages name."""
    crop: Crop = Crop()
    folder: str = ""
    """Empty unless the spec is a plain file."""
    content: bytes | None = None
    """The picture itself, where it came with the spec, as in a ZIP file."""
    fitted: bool = False
    """Whether `content` is a JPEG that a browser has cropped and reduced, ready to be printed."""

    def read(self) -> bytes:
        """The picture's bytes as they are at this moment. Caches are keyed by these."""
        if self.content is None:
            with reporting(self.name):
                path = self.path()
                check_size(os.path.getsize(path))
            return read_bytes(path, MAX_MEGABYTES * 2**20)
        check_size(len(self.content))
        return self.content

    def path(self) -> str:
        """The file, in any letter case. Links are not followed, since they may lead anywhere."""
        if "\\" in self.name:
            raise Unreadable("spec.picture-backslash")
        path = self.folder
        for part in _parts(self.name):
            path = _entry(path, part)
        if not os.path.isfile(path):
            raise Unreadable("spec.picture-missing")
        return path

    def among(self, files: Mapping[str, bytes]) -> bytes | None:
        """Its content from these files, whose names may differ in letter case."""
        alike = (files[name] for name in files if _plain_path(name) == _plain_path(self.name))
        return files.get(self.name) or next(alike, None)

    def point(self, problem: Problem) -> Problem:
        """The problem, at the line of the spec that names this picture."""
        problem.file, problem.line, problem.column = self.spec_path, self.line, self.column
        problem.facts.setdefault("name", excerpt(self.name))
        return problem


def read_picture_file(table: TomlTable, key: str) -> PictureFile:
    """A path, or a table of the `file` and its crop."""
    crop = {}
    if isinstance(table.values[key], dict):
        details = table.table(key, ("file", *CROP_RANGES))
        if "file" not in details.values:
            raise table.problem(key, "picture-file")
        written = details.require("file", str)
        parts = [part for part in CROP_RANGES if part in details.values]
        crop = {part: details.within(part, *CROP_RANGES[part]) for part in parts}
    else:
        written = table.require(key, str)
    name = written.replace("\\", "/").strip().translate(_ESCAPES)
    if OUTSIDE_PATH.search(name):
        raise table.problem(key, "picture-outside", name=excerpt(name))
    return PictureFile(name, *table.locate(key), crop=Crop(**crop))


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise Unreadable("spec.picture-too-large", megabytes=MAX_MEGABYTES)


def _plain_path(path: str) -> str:
    """One spelling for the paths that Windows or macOS take for the same file."""
    return unicodedata.normalize("NFC", "/".join(_parts(path))).casefold()


def _parts(path: str) -> list[str]:
    return [part for part in path.split("/") if part not in ("", ".")]


def _entry(folder: str, name: str) -> str:
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    alike = [other for other in names if _plain_path(other) == _plain_path(name)]
    if not alike:
        raise Unreadable("spec.picture-missing", suggestion=closest(name, names))
    path = os.path.join(folder, name if name in alike else alike[0])
    # A junction on Windows is no link to `islink`, but `realpath` follows it.
    if os.path.islink(path) or os.path.dirname(os.path.realpath(path)) != os.path.realpath(folder):
        raise Unreadable("spec.picture-outside")
    return path
