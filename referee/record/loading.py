"""A record as a file, for programs that need no table."""

import os

from referee.errors import Problem
from referee.record.record import MAX_BYTES, Record
from referee.typed_text import decode, read_bytes


def load_record(path: str | os.PathLike[str]) -> Record:
    try:
        return Record.parse(decode(read_bytes(os.fspath(path), MAX_BYTES)))
    except Problem as problem:
        raise problem.at(os.fspath(path)) from None
