"""The standings over all saved games, by name."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from referee.record import Header
from referee.table import SavedGame
from referee.words import Words, printable


class Player(NamedTuple):
    """Known by a name, or else by a bot's level, or else by the seat."""

    name: str | None = None
    bot: str | None = None
    seat: str | None = None


class Scores(NamedTuple):
    standings: list[tuple[Player, int, int]]
    """Each with his wins and games. The most wins first, and among equals the fewest games."""
    finished: int
    unfinished: int


def standings(games: Iterable[SavedGame]) -> Scores:
    """Only finished games count, and no outdated copy. A name is spelled as it is first met."""
    counted = [game for game in games if not game.outdated]
    spellings: dict[str, str] = {}
    wins: Counter[Player] = Counter()
    played: Counter[Player] = Counter()
    for game in counted:
        if game.winner:
            players = {seat: _player(game.header, seat, spellings) for seat in game.header.seats}
            played.update(set(players.values()))
            wins[players[game.winner]] += 1
    order = sorted(played, key=lambda one: (-wins[one], played[one], str(one).casefold()))
    rows = [(player, wins[player], played[player]) for player in order]
    return Scores(rows, wins.total(), len(counted) - wins.total())


def tell_scores(scores: Scores, words: Words) -> list[str]:
    """A table in aligned columns, with the names last, since their widths on a screen vary."""
    lines = [words.say("scores.none")]
    if scores.standings:
        *heads, last = words.entry("scores.columns")
        lines = [words.say("scores.heading", count=scores.finished), "  ".join(("", *heads, last))]
        for player, wins, games in scores.standings:
            figures = (str(wins), str(games), words.percent(wins / games))
            cells = (figure.rjust(len(head)) for figure, head in zip(figures, heads, strict=True))
            lines.append("  ".join(("", *cells, _label(player, words))))
    if scores.unfinished:
        lines.append(words.say("scores.unfinished", count=scores.unfinished))
    return lines


def scores_json(scores: Scores, words: Words) -> dict[str, object]:
    players = [
        {"label": _label(player, words), **player._asdict(), "wins": wins, "games": games}
        for player, wins, games in scores.standings
    ]
    return {"finished": scores.finished, "unfinished": scores.unfinished, "players": players}


def _player(header: Header, seat: str, spellings: dict[str, str]) -> Player:
    if name := header.names.get(seat):
        return Player(name=spellings.setdefault(" ".join(name.casefold().split()), name))
    return Player(bot=header.bots[seat]) if seat in header.bots else Player(seat=seat)


def _label(player: Player, words: Words) -> str:
    if player.name:
        return printable(player.name)
    return words.say("scores.bot" if player.bot else "scores.seat", **player._asdict())
