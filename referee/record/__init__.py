"""The game record: text that a person can read and mend, and whose replay is the position."""

from referee.record.header import Header
from referee.record.record import Entry, Record
from referee.record.statements import parse_actions
from referee.record.vocabulary import to_keywords

__all__ = ["Entry", "Header", "Record", "parse_actions", "to_keywords"]
