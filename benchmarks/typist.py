"""The lines that a table types to enter a simulated game, a turn a line."""

from collections.abc import Iterator, Sequence

from referee.bots import make_bot, play_game
from referee.record import Entry, Header, Record
from referee.rules import STAY, Action, apply, view
from referee.spec import load_spec
from referee.spec.board import default_seats
from referee.terminal.reading import meanings
from referee.terminal.tokens import read_line
from referee.words import Words


def simulated(seed: int, board: str = "standard", players: int = 4, bot: str = "racer") -> Record:
    spec = load_spec(board)
    header = Header(spec, default_seats(players), spec.rules)
    rulings = play_game(header.game(), [make_bot(bot)] * players, seed)
    return Record.new(header).extended(ruling.action for ruling in rulings)


def typed_lines(record: Record, words: Words, name_cards: bool = False) -> Iterator[str]:
    """Each turn's line, then the answers to the questions that it brings up."""
    for turn in range(1, record.turn + 1):
        entries = [record.entries[index] for index in record.indexes_of(turn)]
        plays = [entry.ruling.action.verb == "play" for entry in entries]
        late = (i for i, e in enumerate(entries) if plays[i] and e.before.awaits == "monster")
        # A card that is played after the knight's move may only just have been drawn.
        split = next(late, len(entries))
        for part in (entries[:split], entries[split:]):
            if part:
                yield " ".join(_word(e.ruling.action, words) for e in part if not e.before.arrival)
                yield from _answers(record.header, part, words, name_cards)


def _word(action: Action, words: Words) -> str:
    if action.args == STAY:
        return "-"
    return _typed(action.args[-1], words).replace("-", "").lower()


def _typed(key: str, words: Words) -> str:
    return str(words.entry("input").get(key, [key])[0])


def _answers(
    header: Header, entries: Sequence[Entry], words: Words, name_cards: bool
) -> Iterator[str]:
    yes, no, secret = (words.entry(f"table.word.{key}")[-1][0] for key in ("yes", "no", "secret"))
    for entry in entries:
        before, action = view(entry.before), entry.ruling.action
        if action.verb in ("knight", "dragon", "wizard"):
            possible = meanings(before, read_line(_word(action, words), header).tokens, 1)
            if len(possible) > 1:
                yield str(possible.index(action) + 1)
        elif action.verb == "draw" and name_cards:
            yield from (secret, _typed(action.args[0], words))
        elif before.awaits in ("draw", "defence"):
            yield no if action.verb == "pass" else yes
        elif before.arrival:
            yield _word(action, words)
            asked = apply(before, action).position.awaits == "defence"
            if asked and entry.ruling.position.awaits != "defence":
                yield no
