"""A record on the disk."""

import os
from collections.abc import Callable

from referee.errors import Problem
from referee.record.record import Record
from referee.safe_files import lock, write_new, write_together
from referee.typed_text import decode, read_bytes

MAX_BYTES = 1024 * 1024


def load_record(path: str | os.PathLike[str]) -> Record:
    return GameFile(os.fspath(path)).read()


class GameFile:
    """Replays the file again only when its bytes have changed."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._data = b""
        self._record: Record | None = None

    def create(self, record: Record) -> None:
        data = self._encoded(record)
        write_new(self.path, data)
        self._data, self._record = data, record

    def read(self) -> Record:
        """The same object as last time, unless someone else has changed the file."""
        data = read_bytes(self.path, MAX_BYTES)
        if self._record is None or data != self._data:
            try:
                self._data, self._record = data, self._parse(data)
            except Problem as problem:
                raise problem.at(self.path) from None
        return self._record

    def update(self, change: Callable[[Record], Record]) -> Record:
        """Read, change and save under one lock; if `change` raises, the file stays as it is."""
        with lock(self.path):
            try:
                record = change(self.read())
            except Problem as problem:
                raise problem.at(self.path) from None
            data = self._encoded(record)
            write_together({self.path: data}, locked=True)
        self._data, self._record = data, record
        return record

    def _parse(self, data: bytes) -> Record:
        return Record.parse(decode(data))

    def _encoded(self, record: Record) -> bytes:
        text = record.text.replace("\n", "\r\n") if b"\r\n" in self._data else record.text
        data = text.encode("utf-8", errors="replace")
        if len(data) > MAX_BYTES:
            raise Problem("record.full", limit=MAX_BYTES // 1024).at(self.path)
        return data
