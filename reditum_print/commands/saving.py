"""Where files go, and writing them there."""

import os
from collections.abc import Mapping

from reditum_print.drawing.shapes import Picture
from reditum_print.writers.pdf import Document, pdf_file
from reditum_print.writers.svg import svg_bytes
from referee.errors import Problem, Unreadable
from referee.own_files import write_results
from referee.safe_files import reporting
from referee.typed_text import excerpt

OUTPUT = "output"


def save_all(folder: str, files: Mapping[str, bytes]) -> None:
    """All or none, and in place of no file but our own."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Problem("saving.not-a-folder").at(folder)
    with reporting(folder):
        os.makedirs(folder or os.curdir, exist_ok=True)
    write_results({os.path.join(folder, name): data for name, data in files.items()})


def file_to_write(given: str | None, usual: str, endings: tuple[str, ...] = (".pdf",)) -> str:
    """A folder stands for the usual name within it."""
    if given is None:
        return usual
    if os.path.isdir(given) or not os.path.basename(given):
        return os.path.join(given, os.path.basename(usual))
    if not given.lower().endswith(endings):
        raise Unreadable("saving.ending", name=excerpt(os.path.basename(given)), endings=endings)
    return given


def save(path: str, data: bytes) -> None:
    folder, name = os.path.split(path)
    save_all(folder, {name: data})


def save_page(path: str, page: Picture, title: str, language: str) -> None:
    """As SVG or PDF, by the file's ending."""
    if path.lower().endswith(".svg"):
        save(path, svg_bytes(page, title))
    else:
        save(path, pdf_file(Document([page], title, language)))
