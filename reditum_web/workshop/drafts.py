"""Editions that are being made, as the store keeps them.

A draft is `KEY.json`: the spec's text, its earlier and undone texts, and which file holds each
picture. Beside it lie the pictures as they were added, and as the browser has fitted them to
their pieces; all those files are named by their content.
"""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from reditum_print.art.theme import Theme
from reditum_web.room import Room
from referee.errors import Problem
from referee.spec import Spec, load_spec, parse_spec
from referee.spec.archives import pack
from referee.spec.maps import MapFault
from referee.spec.picture_files import MAX_MEGABYTES, PictureFile, check_size
from referee.spec.reading import MAX_BYTES

FOLDER = "editions"
FORMAT = 1
MOST_UNDONE = 50

_LIMIT = MAX_MEGABYTES * 2**20


class Checked(NamedTuple):
    spec: Spec
    """Without the pictures' bytes. While there are faults, another board stands in for its own."""
    drawing: tuple[str, ...]
    faults: tuple[MapFault, ...] = ()


@lru_cache(maxsize=128)
def check(text: str) -> Checked:
    """A map that can be read as cells may have faults. Anything else that is wrong raises."""
    try:
        spec = parse_spec(text)
    except MapFault as fault:
        if not fault.drawing:
            raise
        spec = parse_spec(text, board=load_spec("standard").board)
        return Checked(spec, fault.drawing, (fault, *fault.further))
    return Checked(spec, spec.board.drawing)


def digest(data: object) -> str:
    content = data if isinstance(data, bytes) else repr(data).encode()
    return hashlib.sha256(content).hexdigest()[:16]


class Draft:
    def __init__(self, drafts: "Drafts", key: str, stored: bytes | None = None) -> None:
        self._drafts, self.key, self._stored = drafts, key, stored
        values = json.loads(stored or "{}")
        self.text: str = values.get("text", "")
        self.before: list[str] = values.get("before", [])
        self.undone: list[str] = values.get("undone", [])
        self._step: str = values.get("step", "")
        self._pictures: dict[str, str] = values.get("pictures", {})
        """Each picture's file, by its path in the spec."""
        self._fitted: dict[str, bool] = values.get("fitted", {})
        """By `fitting`; false where the browser could not read the picture."""

    @property
    def checked(self) -> Checked:
        return check(self.text)

    @property
    def files(self) -> Mapping[str, PictureFile]:
        return self.checked.spec.look.pictures

    def title(self, language: str) -> str:
        spec = self.checked.spec
        return spec.look.title.get(language) or spec.name

    def change(self, changed: Callable[[str], str], step: str = "") -> None:
        """A change in the same `step` as the last replaces it, so that both are undone at once."""
        goes_on = bool(step) and step == self._step
        base = self.before[-1] if goes_on else self.text
        text = changed(base)
        if text == self.text:
            return
        if len(text.encode()) > MAX_BYTES:
            raise Problem("file.too-large", limit=MAX_BYTES // 1024)
        check(text)
        if not goes_on:
            self.before = [*self.before, base][-MOST_UNDONE:]
        self.text, self.undone, self._step = text, [], step
        self.save()

    def undo(self) -> None:
        self._turn(self.before, self.undone)

    def redo(self) -> None:
        self._turn(self.undone, self.before)

    def save(self) -> None:
        values = {
            "format": FORMAT,
            "text": self.text,
            "before": self.before,
            "undone": self.undone,
            "step": self._step,
            "pictures": self._pictures,
            "fitted": self._fitted,
        }
        data = json.dumps(values).encode()
        self._drafts.save(f"{self.key}.json", data, self._stored)
        self._stored = data

    def keep_picture(self, path: str, data: bytes) -> None:
        """It belongs to the draft from the next save on."""
        check_size(len(data))
        self._pictures[path] = self._keep(f"{digest(data)}.{picture_ending(data)}", data)

    def source(self, subject: str) -> str | None:
        """The title of the file that holds this piece's picture, uncropped."""
        return self._pictures.get(self.files[subject].name) if subject in self.files else None

    def ground(self, subject: str) -> str:
        """The colour behind a picture's transparent parts."""
        seat, theme = subject.partition("-")[2], Theme.of(self.checked.spec.look.colours, "full")
        return theme.colour(f"{seat}.pale" if seat else "paper")

    def fitting(self, subject: str) -> str:
        """A name for all that this piece's fitted picture depends on."""
        crop = self.files[subject].crop
        return digest((subject, self.source(subject), crop, self.ground(subject)))

    def unfitted(self) -> list[str]:
        """The pieces whose picture the browser has yet to fit."""
        return [s for s in self.files if self.source(s) and self.fitting(s) not in self._fitted]

    def keep_fitted(self, subject: str, jpeg: bytes | None) -> None:
        if jpeg:
            self._keep(f"{self.fitting(subject)}.jpg", jpeg)
        wanted = set(map(self.fitting, self.files))
        self._fitted = {name: is_good for name, is_good in self._fitted.items() if name in wanted}
        self._fitted[self.fitting(subject)] = bool(jpeg)
        self.save()
        self._remove_unused()

    def picture_fault(self, subject: str) -> str | None:
        """`missing`, `unreadable` or None."""
        if subject not in self.files:
            return None
        if not self.source(subject):
            return "missing"
        return None if self._fitted.get(self.fitting(subject), True) else "unreadable"

    def is_ready(self) -> bool:
        is_fitted = all(self._fitted.get(self.fitting(subject)) for subject in self.files)
        return is_fitted and not self.checked.faults

    def spec(self) -> Spec:
        """With the pictures that are fitted, and without the others."""
        spec, pictures = self.checked.spec, {}
        for subject, file in self.files.items():
            if jpeg := self._drafts.load(f"{self.key}-{self.fitting(subject)}.jpg"):
                pictures[subject] = file._replace(content=jpeg, fitted=True)
        return spec._replace(look=spec.look._replace(pictures=pictures))

    def zipped(self) -> bytes:
        titles = {file.name: self.source(subject) for subject, file in self.files.items()}
        found = {path: self._drafts.load(title) for path, title in titles.items() if title}
        return pack(self.text, {path: data for path, data in found.items() if data})

    def _turn(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.text)
            self.text, self._step = source.pop(), ""
            self.save()

    def _keep(self, name: str, data: bytes) -> str:
        title = f"{self.key}-{name}"
        self._drafts.save(title, data, self._drafts.load(title))
        return title

    def _remove_unused(self) -> None:
        """A picture stays for as long as undoing or redoing could bring it back."""
        looks = (check(text).spec.look for text in (self.text, *self.before, *self.undone))
        used = {self._pictures.get(file.name) for look in looks for file in look.pictures.values()}
        used |= {f"{self.key}-{name}.jpg" for name in self._fitted}
        self._drafts.remove(f"{self.key}-", keeping=used)


class Drafts:
    def __init__(self, room: Room) -> None:
        self._store = room.store

    def get(self, key: str) -> Draft | None:
        """None also for one that is damaged or of a later format, which is left as it is."""
        with suppress(Problem, ValueError, KeyError, TypeError):
            stored = self.load(f"{key}.json") if key.isalnum() else None
            if stored and json.loads(stored)["format"] == FORMAT:
                draft = Draft(self, key, stored)
                check(draft.text)
                return draft
        return None

    def all(self) -> list[Draft]:
        """The newest first."""
        listed = sorted(self._store.listing(FOLDER), key=lambda one: -one.saved)
        keys = (one.title.removesuffix(".json") for one in listed if one.title.endswith(".json"))
        return [draft for key in keys if (draft := self.get(key))]

    def new(self, text: str, pictures: Mapping[str, bytes] | None = None) -> Draft:
        draft = Draft(self, secrets.token_hex(6))
        draft.text = text
        for file in draft.files.values():
            if content := file.among(pictures or {}).content:
                draft.keep_picture(file.name, content)
        draft.save()
        return draft

    def load(self, title: str) -> bytes | None:
        return self._store.load(self._store.name(title, FOLDER), _LIMIT)

    def save(self, title: str, data: bytes, expected: bytes | None) -> None:
        self._store.save(self._store.name(title, FOLDER), data, expected)

    def remove(self, start: str, keeping: set[str | None] | None = None) -> None:
        """Remove the files whose titles start so."""
        for one in self._store.listing(FOLDER):
            if one.title.startswith(start) and one.title not in (keeping or ()):
                self._store.remove(one.name)


def picture_ending(data: bytes) -> str:
    """`jpg` or `png`, and `bin` for whatever is neither."""
    endings = {b"\xff\xd8\xff": "jpg", b"\x89PNG": "png"}
    return next((ending for start, ending in endings.items() if data.startswith(start)), "bin")
