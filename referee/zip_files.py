"""ZIP files in memory: nothing is ever unpacked to the disk."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress

from referee.errors import Unreadable
from referee.paths import OUTSIDE_PATH
from referee.typed_text import excerpt

MAX_MEGABYTES = 200
"""Of the file, and of all that it holds once unpacked."""

_UTF8_NAME = 0x800
_USUAL_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others cannot be unpacked within a limit."""


def zipped(files: Mapping[str, bytes], compressed: bool = False, comment: str = "") -> bytes:
    """Without dates, so that the same files always give the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = comment.encode()
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compressed else None)
    return file.getvalue()


def unzipped(data: bytes, most_files: int = 20_000) -> dict[str, bytes]:
    """The files by path, without folders and without the files that macOS adds."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            size = max(len(data), sum(entry.file_size for entry in entries))
            if len(entries) > most_files or size > MAX_MEGABYTES * 2**20:
                raise Unreadable("zip.too-large", megabytes=MAX_MEGABYTES, files=most_files)
            by_path = {_path(entry): entry for entry in entries}
            return {path: _read(archive, by_path[path]) for path in filter(_is_content, by_path)}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise Unreadable("zip.damaged") from error


def _path(entry: zipfile.ZipInfo) -> str:
    """Refuses a link, and a path that leads out of the archive."""
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    path = path.replace("\\", "/").removeprefix("./")
    is_link = stat.S_ISLNK(entry.external_attr >> 16)
    if is_link or OUTSIDE_PATH.search(f"./{path}" if path.startswith("~") else path):
        raise Unreadable("zip.outside", name=excerpt(path))
    return path


def _is_content(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(name) and not name.startswith("._") and "__MACOSX/" not in path


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1 or entry.compress_type not in _USUAL_METHODS:
        raise Unreadable("zip.locked")
    with archive.open(entry) as file:
        # A plain `read()` would first unpack all there is, whatever size the entry states.
        return file.read(entry.file_size + 1)
