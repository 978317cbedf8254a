"""Finds a board spec by name or path, and reads it."""

import os
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.spec.board import Board
from referee.spec.house_rules import HouseRules
from referee.spec.look import Look, read_look
from referee.spec.maps import MapLine, parse_map
from referee.spec.names import english_term, spoken_and_typed
from referee.spec.picture_files import PictureFile
from referee.spec.toml_table import TomlTable
from referee.typed_text import closest, decode, excerpt, read_bytes
from referee.words import Words

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_NAME = 80
_MOST_ZIPPED = 1000


class Spec(NamedTuple):
    name: str
    board: Board
    rules: HouseRules
    look: Look
    shipped: bool = False
    text: str = ""
    """The TOML that it was read from; empty for the map in a record."""

    def words(self, words: Words) -> Words:
        """These words, with the spec's own names for cards, seats and piles."""
        return words.renaming(spoken_and_typed(self.look.names))

    def with_pictures(self, pictures: Mapping[str, PictureFile]) -> "Spec":
        return self._replace(look=self.look._replace(pictures=pictures))


def shipped_boards() -> tuple[str, ...]:
    names = os.listdir(_layouts())
    return tuple(sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml")))


def load_spec(name_or_path: str | os.PathLike[str]) -> Spec:
    """A shipped board by its name, or any spec or ZIP file of an edition by its path."""
    given = os.fspath(name_or_path)
    if given.lower() in shipped_boards():
        return _shipped(given.lower())
    if not os.path.exists(given) and os.path.basename(given) == given and "." not in given:
        if (name := english_term("board", given)) in shipped_boards():
            return _shipped(name)
        raise unknown_board(given)
    return _read(given)


def unknown_board(name: str) -> Unreadable:
    boards = shipped_boards()
    return Unreadable(
        "spec.unknown-board", name=excerpt(name), accepted=boards, suggestion=closest(name, boards)
    )


def read_spec(data: bytes, file: str, folder: str = "") -> Spec:
    """The spec in the bytes of a file. Its name tells a ZIP file, and stands in messages.

    Pictures are sought in the ZIP file, or else in the `folder`.
    """
    file, text, files = spec_source(data, file)
    try:
        spec = parse_spec(text)
    except Problem as problem:
        raise problem.at(file) from None
    pictures = {
        subject: picture._replace(spec_path=file, folder=folder, content=picture.among(files))
        for subject, picture in spec.look.pictures.items()
    }
    return spec.with_pictures(pictures)


def spec_source(data: bytes, file: str) -> tuple[str, str, dict[str, bytes]]:
    """The spec's path for messages, its text, and the files that come with it."""
    pictures: dict[str, bytes] = {}
    try:
        if _is_zip(file):
            inner, data, pictures = _unpacked(data)
            file = f"{file}/{inner}"
        if len(data) > MAX_BYTES:
            raise Unreadable("file.too-large", limit=MAX_BYTES // 1024)
        return file, decode(data), pictures
    except Problem as problem:
        raise problem.at(file) from None


def edition_zip(spec: Spec) -> bytes:
    """The spec's text, and its pictures by the paths that it names."""
    from referee.zip_files import zipped

    files = {"edition.toml": spec.text.encode()}
    for picture in spec.look.pictures.values():
        try:
            files[picture.name] = picture.read()
        except Problem as problem:
            raise picture.point(problem) from None
    return zipped(files)


def parse_spec(text: str, board: Board | None = None) -> Spec:
    """A `board` stands in for its map."""
    table = TomlTable.parse(text)
    version = table.require("format", int)
    if version != FORMAT:
        cause = "newer" if version > FORMAT else "format"
        raise table.problem("format", cause, found=excerpt(version), known=FORMAT)
    table.accept(("format", "name", "map", "rules", "print"))
    name = table.require("name", str).strip()
    if not 0 < len(name) <= MAX_NAME:
        raise table.problem("name", "name", limit=MAX_NAME)
    board = board or parse_map(_map_lines(table))
    return Spec(name, board, read_rules(table.table("rules")), read_look(table), text=text)


def _layouts() -> str:
    """Inside the package once installed, and at the top of a checkout."""
    here = os.path.dirname(__file__)
    installed = os.path.join(here, "layouts")
    return installed if os.path.isdir(installed) else os.path.join(here, "..", "..", "layouts")


@cache
def _shipped(name: str) -> Spec:
    return _read(os.path.join(_layouts(), f"{name}.toml"))._replace(shipped=True)


def _read(path: str) -> Spec:
    if _is_zip(path):
        from referee.zip_files import MAX_MEGABYTES

        return read_spec(read_bytes(path, MAX_MEGABYTES * 2**20), path)
    return read_spec(read_bytes(path, MAX_BYTES), path, os.path.dirname(os.path.abspath(path)))


def _unpacked(data: bytes) -> tuple[str, bytes, dict[str, bytes]]:
    """The path and bytes of the topmost spec, and the files by their paths from its folder."""
    from referee.zip_files import unzipped

    files = unzipped(data, _MOST_ZIPPED)
    specs = [path for path in files if path.lower().endswith(".toml")]
    if not specs:
        raise Unreadable("zip.no-spec")
    spec, *others = sorted(specs, key=lambda path: path.count("/"))
    if others and others[0].count("/") == spec.count("/"):
        raise Unreadable("zip.two-specs", first=excerpt(spec), second=excerpt(others[0]))
    folder = spec[: spec.rfind("/") + 1]
    within = (path for path in files if path.casefold().startswith(folder.casefold()))
    return spec, files[spec], {path[len(folder) :]: files[path] for path in within}


def _is_zip(file: str) -> bool:
    return file.lower().endswith(".zip")


def _map_lines(table: TomlTable) -> list[MapLine]:
    rows = table.require("map", str).split("\n")
    lines = []
    start = table.locate("map")[0] - 1
    for row in rows:
        if not row.strip():
            continue
        later = range(start, len(table.lines))
        found = next((number for number in later if row in table.lines[number]), None)
        if found is None:
            lines.append(MapLine(row, min(start + 1, len(table.lines))))
        else:
            lines.append(MapLine(row, found + 1, table.lines[found].index(row) + 1))
            start = found + 1
    return lines or [MapLine("", start + 1)]


def read_rules(table: TomlTable) -> HouseRules:
    rules = HouseRules()
    for name, value in table.values.items():
        try:
            rules = rules.with_rule(name, value)
        except Problem as problem:
            raise problem.at(None, *table.locate(name)) from None
    return rules
