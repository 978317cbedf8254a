"""An edition as one ZIP file: a spec, and its pictures by the paths that it names.

Nothing is ever unpacked to the disk.
"""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress

from referee.errors import Unreadable
from referee.spec.picture_files import OUTSIDE_PATH
from referee.typed_text import excerpt

MAX_MEGABYTES = 200
"""Of the file, and of all that it holds once unpacked."""
MAX_FILES = 1000

_UTF8_NAME = 0x800
_USUAL_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others cannot be unpacked within a limit."""


def pack(text: str, pictures: Mapping[str, bytes]) -> bytes:
    """The same edition always gives the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in {"edition.toml": text.encode(), **pictures}.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data)
    return file.getvalue()


def unpack(data: bytes) -> tuple[str, bytes, dict[str, bytes]]:
    """The spec's path and bytes, and the files in and below its folder, by paths from there."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive)
            spec = _only_spec(entries)
            folder = spec[: spec.rfind("/") + 1]
            files = {
                path[len(folder) :]: _read(archive, entry)
                for path, entry in entries.items()
                if path.casefold().startswith(folder.casefold())
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise Unreadable("zip.damaged") from error
    return spec, files.pop(spec[len(folder) :]), files


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The files by path, without those that macOS adds."""
    listed = archive.infolist()
    if len(listed) > MAX_FILES or sum(one.file_size for one in listed) > MAX_MEGABYTES * 2**20:
        raise Unreadable("zip.too-large", megabytes=MAX_MEGABYTES, files=MAX_FILES)
    entries = {}
    for entry in listed:
        path = _path(entry)
        is_link = stat.S_ISLNK(entry.external_attr >> 16)
        if is_link or OUTSIDE_PATH.search(f"./{path}" if path.startswith("~") else path):
            raise Unreadable("zip.outside", name=excerpt(path))
        name = path.rpartition("/")[2]
        if name and not name.startswith("._") and "__MACOSX/" not in path:
            entries[path] = entry
    return entries


def _path(entry: zipfile.ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/").removeprefix("./")


def _only_spec(entries: Mapping[str, zipfile.ZipInfo]) -> str:
    """The spec nearest to the top; older copies in folders below it do no harm."""
    specs = [path for path in entries if path.lower().endswith(".toml")]
    if not specs:
        raise Unreadable("zip.no-spec")
    depth = min(path.count("/") for path in specs)
    first, *others = (path for path in specs if path.count("/") == depth)
    if others:
        raise Unreadable("zip.two-specs", first=excerpt(first), second=excerpt(others[0]))
    return first


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1 or entry.compress_type not in _USUAL_METHODS:
        raise Unreadable("zip.locked")
    with archive.open(entry) as file:
        # A plain `read()` would first unpack all there is, whatever size the entry states.
        return file.read(entry.file_size + 1)
