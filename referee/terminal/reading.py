"""Turns the next tokens into every action that they could mean in a position."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from referee.bots import ROLL
from referee.errors import Problem, Refusal, Unreadable
from referee.record.statements import CORRECTIONS, VERBS, parse_action
from referee.record.vocabulary import expect_place
from referee.rules import DRAW, PASS, STAY, Action, Position, apply, legal_actions
from referee.rules.attacks import defence
from referee.rules.monsters import monster_moves
from referee.rules.position import FIGURES
from referee.spec.deck import CARDS, PILE_OF
from referee.table import choice, stage
from referee.terminal.tokens import ANSWERS, END, Token
from referee.words import Words

SECRET_DRAW = Action("draw", ("secret",))
"""A draw whose card has yet to be asked for."""
MONSTERS = ("dragon", "wizard")
FIGHT_ROLLS = ("duel-roll", "save-roll")
NEXT_TURN = "next-turn"


class Step(NamedTuple):
    """The first `length` tokens make one action."""

    length: int
    options: Sequence[Action] = ()
    """Every legal action that they could stand for, or one that the rules will refuse."""
    problem: Problem | None = None
    """Why there are no options."""
    longer: "Step | None" = None
    """The same with the next place, which is no monster's move but one more step of the knight."""


def moves(position: Position) -> list[Action]:
    """The numbered choices. There are none while a die is due, so a number is never both."""
    return [action for action in legal_actions(position) if action.verb in FIGURES]


def label(position: Position, action: Action, words: Words) -> str:
    """Where a move ends, and whatever tells it from another that ends there."""
    if action.verb == "play":
        return words.say("table.cards", cards=action.args)
    if action.verb == "set":
        return words.say(f"table.set.{action.args[0]}")
    if action.args == STAY:
        return words.say("table.move.stay")
    either = action.verb != "knight" and moves(position)[-1].verb == "wizard"
    place = words.say(f"table.move.{action.verb if either else 'place'}", place=action.args[-1])
    notes = [words.say(f"table.move.{note}") for note in choice(position, action).notes]
    return f"{place} ({', '.join(notes)})" if notes else place


def read_step(position: Position, tokens: Sequence[Token], length: int = 0) -> Step:
    length = length or _length(position, tokens)
    walks_on = _walks_on(position, tokens, length)
    longer = read_step(position, tokens, length + 1) if walks_on else None
    try:
        return Step(length, _meanings(position, tokens, length), None, longer)
    except Problem as problem:
        return Step(length, (), problem, longer)


def waits_for(position: Position, tokens: Sequence[Token], fresh: bool) -> str | None:
    """What the tokens are meant for, if something else is due first.

    That is a stage of this turn, the next turn, or the seat whose die in a fight they begin with.
    """
    head, awaits = tokens[0], position.awaits
    moving = bool(head.place) or head.key in MONSTERS
    if awaits == "roll":
        places = sum(bool(token.place) for token in tokens)
        forgot = (moving or head.key == "knight") and places > (head.key in MONSTERS)
        return "knight" if forgot else None
    if position.arrival is None:
        return "monster" if awaits == "knight" and head.key in MONSTERS else None
    if is_whole_turn(position, tokens):
        return NEXT_TURN
    if is_named_die(tokens) and awaits in FIGHT_ROLLS:
        foes = [position.game.seats[foe] for foe in position.arrival.foes if foe != position.actor]
        return head.seat if head.seat in foes else None
    if moving or fresh:
        later = moving and stage(position) == "monster"
    elif awaits == "draw":
        later = head.key in ("play", "roll", "set", *CARDS)
    else:
        later = awaits != "defence" and (head.key == "draw" or head.word in ANSWERS)
    return stage(position) if later else None


def is_whole_turn(position: Position, tokens: Sequence[Token]) -> bool:
    """Whether they are a die with moves after it, and so no fight's die and no choice."""
    die, *rest = tokens[1:] if is_named_die(tokens) else tokens
    following = takewhile(lambda token: token.text != END and token.number is None, rest)
    places = sum(bool(token.place) for token in following)
    return die.is_die and places > (position.awaits == "duel-roll")


def ends_turn(before: Position, after: Position) -> bool:
    begun = before.awaits != "roll" or before.turn != after.turn
    return begun and after.awaits in ("roll", "nothing")


def is_named_die(tokens: Sequence[Token]) -> bool:
    """Whether they begin like `Ben 6`."""
    return len(tokens) > 1 and bool(tokens[0].seat) and tokens[1].is_die


def suits_monster(position: Position, token: Token) -> bool:
    return any(move.args == (token.place,) for move in monster_moves(position))


def _length(position: Position, tokens: Sequence[Token]) -> int:
    head, following = tokens[0], list(takewhile(lambda token: token.text != END, tokens[1:]))
    if head.key == "set":
        return 1 + len(following)
    if head.key in ("roll", *MONSTERS):
        return 1 + bool(following and following[0].key not in VERBS)
    if head.key == "draw" or (position.awaits == "draw" and head.word in ("yes", "secret")):
        return 1 + bool(following and following[0].key in PILE_OF)
    if head.key == "play" or (head.key in CARDS and position.awaits == "defence"):
        return 1 + len(list(takewhile(lambda token: token.key in PILE_OF, following)))
    if position.awaits == "knight" and (head.key == "knight" or head.place):
        way = list(takewhile(lambda token: token.place, following))
        if head.key != "knight":
            return max(1, len(way))
        monsters = len(way) > 1 and suits_monster(position, way[-1]) and not _walks(position, way)
        return 1 + len(way) - monsters
    return 1 + (len(following) if head.key == "knight" else 0)


def _meanings(position: Position, tokens: Sequence[Token], length: int) -> list[Action]:
    board, awaits, step, head = position.game.board, position.awaits, tokens[:length], tokens[0]
    written = [token.written for token in step]
    if awaits == "draw" and (head.key in PILE_OF or head.word in ANSWERS):
        if head.key in PILE_OF or len(step) > 1:
            return [parse_action(["draw", written[-1]], board)]
        return [{"yes": DRAW, "no": PASS, "secret": SECRET_DRAW}[head.word or ""]]
    if awaits == "defence" and head.word in ("yes", "no"):
        return [Action("play", defence(position)) if head.word == "yes" else PASS]
    if head.key in CARDS:
        return [parse_action(["play", *written], board)]
    if head.key == "roll" and len(step) == 1:
        return [ROLL]
    if head.key == "play" and len(step) == 1:
        if plays := [action for action in legal_actions(position) if action.verb == "play"]:
            return plays
        raise Unreadable("table.no-card-to-play")
    if head.key == "knight" and len(step) > 1:
        return _knight_moves(position, step[1:], written_out=True)
    if head.key == "set":
        return _corrections(position, step[1:])
    if head.key in VERBS:
        return [parse_action(written, board)]
    if head.number is not None:
        return [_die(position, head)]
    if head.word in ANSWERS:
        raise Unreadable("table.no-question", typed=head.text)
    if is_named_die(tokens):
        raise Unreadable("table.no-die-due", seat=head.seat)
    if not head.place:
        raise Unreadable("table.out-of-place", typed=head.text)
    if awaits == "monster":
        return _monster_moves(position, head.place)
    return _knight_moves(position, step, written_out=False)


def _walks_on(position: Position, tokens: Sequence[Token], length: int) -> bool:
    way = tokens[: length + 1]
    if position.awaits != "knight" or len(way) <= length or way[-1].place == way[-2].place:
        return False
    return not suits_monster(position, way[-1]) and _walks(position, way)


def _walks(position: Position, way: Sequence[Token]) -> bool:
    with suppress(Refusal):
        apply(position, Action("knight", tuple(token.place or "" for token in way)))
        return True
    return False


def _die(position: Position, token: Token) -> Action:
    if position.awaits in ("knight", "monster"):
        raise Unreadable("table.number-not-alone")
    if position.awaits in ("draw", "defence"):
        raise Unreadable("table.yes-or-no")
    if not token.is_die:
        raise Unreadable("table.not-a-die")
    return Action("roll", (token.written,))


def _knight_moves(position: Position, step: Sequence[Token], written_out: bool) -> list[Action]:
    places = tuple(token.place or expect_place(token.text, position.game.board) for token in step)
    typed = Action("knight", places)
    if position.awaits != "knight" or len(places) > 1 or places == STAY:
        return [typed]
    if apply(position, typed).action == typed and written_out:
        return [typed]
    ends = (places[0], STAY[0]) if places[0] == position.knights[position.turn] else places
    return [move for move in moves(position) if move.args[-1] in ends]


def _monster_moves(position: Position, place: str) -> list[Action]:
    legal = monster_moves(position)
    found = [move for move in legal if move.args == (place,)]
    if place == position.dragons[position.turn]:
        found[:0] = [move for move in legal if move.args == STAY]
    if not found and legal[-1].verb == "wizard" and place != STAY[0]:
        raise Refusal("table.neither-monster", "3.1", place=place)
    return found or [Action("dragon", (place,))]


def _corrections(position: Position, step: Sequence[Token]) -> list[Action]:
    """The meanings of the words after `set`. `set Ben e1` may be his knight or his dragon."""
    words = [token.written for token in step]
    if len(step) < 2 or not step[0].seat:
        forms = [words]
    elif step[1].key in CORRECTIONS:
        forms = [[words[1], words[0], *words[2:]]]
    else:
        figures = ("knight",) if step[1].key == "out" else ("knight", "dragon")
        forms = [[figure, *words] for figure in figures]
    return [parse_action(["set", *form], position.game.board) for form in forms]
