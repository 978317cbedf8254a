"""The games in a store, as far as anyone may know them."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from typing import NamedTuple

from referee.errors import Problem
from referee.record import Header, Record
from referee.session.state import Session, alike
from referee.table.game_file import GameFile
from referee.table.store import Store

ENDING = ".reditum"
_SURELY_SAME = 24
"""So many entries, about eight turns, are not the same in two games by chance."""
_OPENING = 6


class SavedGame(NamedTuple):
    name: str
    """As `Open` takes it."""
    title: str
    header: Header
    turn: int
    winner: str | None
    saved: datetime
    bad_line: int | None
    outdated: bool = False
    """A copy of a game that is won, or has come as far, in another file."""


def saved_games(store: Store) -> list[SavedGame]:
    """Every game that opens: the latest first, and outdated copies last."""
    games, originals = [], dict[object, list[tuple[SavedGame, Session]]]()
    for game, session in sorted(_read(store), key=_precedence):
        header = game.header
        rivals = originals.setdefault((header.spec.name, header.seats, *header.names.items()), [])
        outdated = any(_is_copy(game, session.record, one, other.record) for one, other in rivals)
        games.append(game._replace(outdated=outdated))
        rivals += [(game, session)] * (not outdated)
    games.sort(key=lambda game: (game.saved, game.name), reverse=True)
    return sorted(games, key=lambda game: game.outdated)


def new_title(store: Store) -> str:
    taken = {stored.title.lower() for stored in store.listing()}
    titles = (f"{date.today()}-{number}{ENDING}" for number in count(1))
    return next(title for title in titles if title not in taken)


def _read(store: Store) -> Iterator[tuple[SavedGame, Session]]:
    for name, title, saved in store.listing():
        with suppress(Problem):
            if title.lower().endswith(ENDING):
                file = GameFile.open(store, name)
                session = file.session
                header, turn = session.header._replace(seed=None), session.record.turn
                when = datetime.fromtimestamp(saved)
                line = file.damage.problem.line if file.damage else None
                yield SavedGame(name, title, header, turn, session.winner, when, line), session


def _precedence(found: tuple[SavedGame, Session]) -> tuple[bool, int, int, str]:
    """Of two copies the won one counts, then the longer, then the one with the shorter name."""
    game, session = found
    return not game.winner, -session.count, len(game.title), game.title


def _is_copy(game: SavedGame, record: Record, original: SavedGame, other: Record) -> bool:
    """Two copies may have parted, but begin alike. Few entries must be backed by text or name."""
    same = alike(record.entries, other.entries)
    if same >= _SURELY_SAME or (game.winner and record.lines == other.lines):
        return True
    shorter, longer = sorted((one.title[: -len(ENDING)] for one in (game, original)), key=len)
    # Sync programs name a copy by adding to the name, as in `NAME (conflicted copy)`.
    is_named_after = longer.startswith(shorter) and longer[len(shorter) :][:1] in tuple(" .-_(")
    return is_named_after and same >= min(_OPENING, len(record.entries), len(other.entries))
