"""The public Python interface. These names keep working; every other module is internal.

Arguments are checked here, so that the code behind can stay fast: nonsense raises a `Problem`.
"""

import inspect
import os
from collections.abc import Iterator, Sequence
from numbers import Real
from random import Random

from referee import bots as _bots
from referee import record, rules, spec
from referee.bots import TURN_CAP, Bot
from referee.errors import Problem, Refusal, Unreadable
from referee.record import loading
from referee.rules import Action, Game, Position, Ruling
from referee.rules.arguments import expect, shown, wrong_argument
from referee.spec import Board, HouseRules

__all__ = [
    "Action",
    "Bot",
    "Game",
    "HouseRules",
    "Position",
    "Problem",
    "Refusal",
    "Ruling",
    "Unreadable",
    "apply",
    "choices",
    "legal_actions",
    "load_record",
    "load_spec",
    "make_bot",
    "parse_actions",
    "play_game",
    "view",
]


def load_spec(name_or_path: str | os.PathLike[str]) -> spec.Spec:
    """A shipped board by its name, or any spec by its path."""
    return spec.load_spec(_path(name_or_path))


def load_record(path: str | os.PathLike[str]) -> record.Record:
    return loading.load_record(_path(path))


def parse_actions(text: str, board: Board) -> list[Action]:
    """Statements separated by `;` or line breaks."""
    expect(text, str, "text")
    expect(board, Board, "board")
    return record.parse_actions(text, board)


def legal_actions(position: Position) -> tuple[Action, ...]:
    """One action for each distinct outcome, and for each face of a die."""
    expect(position, Position, "position")
    return rules.legal_actions(position)


def apply(position: Position, action: Action) -> Ruling:
    """The ruling on an action, or a `Refusal` that names the rule it breaks."""
    expect(position, Position, "position")
    return rules.apply(position, _action(action, position, "api.action"))


def view(position: Position, player: int | None = None) -> Position:
    """The position as one player knows it, or as the whole table does."""
    expect(position, Position, "position")
    if player is not None and player not in range(len(position.hands)):
        raise wrong_argument("player", player)
    return rules.view(position, player)


def choices(position: Position) -> tuple[Action, ...]:
    """What a bot may answer: the legal actions, with the six rolls of a die as one."""
    expect(position, Position, "position")
    return _bots.choices(position)


def make_bot(level: str) -> Bot:
    return _bots.make_bot(str(level))


def play_game(
    game: Game, bots: Sequence[Bot], seed: int | str, turn_cap: int = TURN_CAP
) -> Iterator[Ruling]:
    """Every ruling of a game, with `bots` in turn order. After the cap, the last has no winner."""
    expect(game, Game, "game")
    expect(turn_cap, Real, "turn_cap")
    try:
        seated = [bots[player] for player in range(len(game.seats))]
    except (LookupError, TypeError):
        raise Unreadable("api.bots", count=len(game.seats), found=shown(bots)) from None
    return _bots.play_game(game, [_CheckedBot(bot) for bot in seated], seed, turn_cap)


class _CheckedBot:
    def __init__(self, bot: Bot) -> None:
        try:
            inspect.signature(bot.choose).bind("position", "rng")
        except (AttributeError, TypeError):
            raise wrong_argument("bot", bot) from None
        except ValueError:
            pass  # A method of an extension module may have no signature.
        self._bot = bot

    def choose(self, position: Position, rng: Random) -> Action:
        return _action(self._bot.choose(position, rng), position, "api.choice")


def _action(given: object, position: Position, key: str) -> Action:
    # Nearly every action is already as it should be, and a copy would slow a game by a third.
    if type(given) is Action and type(given.verb) is str and type(given.args) is tuple:
        for word in given.args:
            if type(word) is not str:
                break
        else:
            return given
    match given:
        case (str(verb), [*args]) if all(isinstance(word, str) for word in args):
            return Action(verb, tuple(map(str, args)))
    refusal = Refusal(key, "3.1", found=shown(given), seat=position.game.seats[position.actor])
    refusal.position = position
    raise refusal


def _path(given: str | os.PathLike[str]) -> str:
    try:
        return os.fsdecode(given)
    except TypeError:
        raise wrong_argument("path", given) from None
