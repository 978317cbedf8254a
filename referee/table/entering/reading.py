"""What the words of a line mean in a position. What could mean two things is given both ways."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from referee.bots import ROLL
from referee.errors import Refusal, Unreadable
from referee.record.statements import VERBS, parse_action
from referee.record.vocabulary import expect_place, keyword
from referee.rules import DRAW, PASS, STAY, Action, Position, apply, legal_actions
from referee.rules.attacks import defence
from referee.rules.monsters import monster_moves
from referee.spec import Board
from referee.spec.deck import CARDS, PILE_OF
from referee.table.spelling import ANSWERS, END, destination, is_die, is_number, session_word

SECRET_DRAW = Action("draw", ("secret",))
"""A draw whose card has yet to be asked for."""


def stage(position: Position) -> str:
    """Which of roll, knight and monster comes next, once fights and draws are over."""
    if position.arrival is None:
        return position.awaits
    return "monster" if position.arrival.figure == "knight" else "roll"


def is_whole_turn(position: Position, words: Sequence[str]) -> bool:
    """A die with moves after it, which can therefore be no fight's die and no choice."""
    board = position.game.board
    moves = list(takewhile(lambda word: word != END and not is_number(word), words[1:]))
    places = sum(bool(destination(word, board)) for word in moves)
    return is_die(words[0]) and places > (position.awaits == "duel-roll")


def must_wait(position: Position, words: Sequence[str], fresh: bool) -> bool:
    """Whether the words belong after a fight or a draw that is due."""
    if position.arrival is None:
        return False
    head, meant = words[0], keyword(words[0])
    if is_whole_turn(position, words):
        return True
    if destination(head, position.game.board) or meant in ("dragon", "wizard"):
        return stage(position) == "monster"
    if fresh:
        return False
    if position.awaits == "draw":
        return meant in ("play", "roll", "set", *CARDS)
    return position.awaits != "defence" and (meant == "draw" or session_word(head) in ANSWERS)


def step_length(position: Position, words: Sequence[str]) -> int:
    """How many of the words make the next action."""
    board = position.game.board
    meant = keyword(words[0])
    following = list(takewhile(lambda word: word != END, words[1:]))
    if meant == "set":
        return 1 + len(following)
    if meant in ("roll", "dragon", "wizard"):
        return 1 + bool(following and keyword(following[0]) not in VERBS)
    accepts = position.awaits == "draw" and session_word(words[0]) in ("yes", "secret")
    if meant == "draw" or accepts:
        return 1 + bool(following and _names_card(following[0], board))
    if meant == "play" or (meant in CARDS and position.awaits == "defence"):
        return 1 + len(list(takewhile(lambda word: _names_card(word, board), following)))
    if position.awaits == "knight" and (meant == "knight" or _names_place(words[0], board)):
        way = list(takewhile(lambda word: _names_place(word, board), following))
        if meant == "knight":
            return 1 + len(way) - (len(way) > 1 and _only_for_monster(position, way))
        return max(1, len(way))
    return 1 + (len(following) if meant == "knight" else 0)


def meanings(position: Position, step: Sequence[str]) -> list[Action]:
    """Every legal action that the words could stand for, or one that the rules will refuse."""
    board, awaits = position.game.board, position.awaits
    head, meant, answer = step[0], keyword(step[0]), session_word(step[0])
    if awaits == "draw" and (meant in PILE_OF or answer in ANSWERS):
        if named := step[-1:] if meant in PILE_OF or len(step) > 1 else ():
            return [parse_action(["draw", *named], board)]
        return [{"yes": DRAW, "no": PASS, "secret": SECRET_DRAW}[answer or ""]]
    if awaits == "defence" and answer in ("yes", "no"):
        return [Action("play", defence(position)) if answer == "yes" else PASS]
    if meant in CARDS:
        return [parse_action(["play", *step], board)]
    if meant == "roll" and len(step) == 1:
        return [ROLL]
    if meant == "knight" and len(step) > 1:
        return _knight_moves(position, step[1:], written_out=True)
    if meant in VERBS:
        return [parse_action([_long(word, board) for word in step], board)]
    if is_number(head):
        return [_die(position, head)]
    if answer:
        key = "no-question" if answer in ANSWERS else "command-alone"
        raise Unreadable(f"table.{key}", typed=head)
    if not _names_place(head, board):
        raise Unreadable("table.unknown-word")
    if awaits == "monster":
        return _monster_moves(position, _place(head, board))
    return _knight_moves(position, step, written_out=False)


def advanced(position: Position, words: list[str]) -> tuple[Position, list[str]]:
    """Where the next action's first meaning would lead, and the words that are left."""
    length = step_length(position, words)
    return apply(position, meanings(position, words[:length])[0]).position, words[length:]


def walks_on(position: Position, step: Sequence[str], rest: Sequence[str]) -> bool:
    """Whether the place after the knight's is no monster's move, but one more step of his."""
    board = position.game.board
    if position.awaits != "knight" or not rest or keyword(step[0]) in VERBS:
        return False
    way = [destination(word, board) for word in (*step, rest[0])]
    if None in way or STAY[0] in way or way[-1] == way[-2] or _suits_monster(position, rest[0]):
        return False
    return _allowed(position, Action("knight", tuple(filter(None, way))))


def _names_card(word: str, board: Board) -> bool:
    """A card, or a word that is nothing else."""
    if meant := keyword(word):
        return meant in PILE_OF
    return not (is_number(word) or session_word(word) or _names_place(word, board))


def _names_place(word: str, board: Board) -> bool:
    """A place, or a try at one."""
    if destination(word, board):
        return True
    return not is_number(word) and any(letter.isdigit() for letter in word)


def _long(word: str, board: Board) -> str:
    return STAY[0] if destination(word, board) == STAY[0] else word


def _place(word: str, board: Board) -> str:
    return destination(word, board) or expect_place(word, board, STAY)


def _die(position: Position, number: str) -> Action:
    if position.awaits in ("knight", "monster"):
        raise Unreadable("table.number-not-alone")
    if position.awaits in ("draw", "defence"):
        raise Unreadable("table.yes-or-no")
    if not is_die(number):
        raise Unreadable("table.not-a-die")
    return Action("roll", (number,))


def _allowed(position: Position, action: Action) -> bool:
    with suppress(Refusal):
        apply(position, action)
        return True
    return False


def _suits_monster(position: Position, word: str) -> bool:
    place = destination(word, position.game.board)
    return any(move.args == (place,) for move in monster_moves(position))


def _only_for_monster(position: Position, way: Sequence[str]) -> bool:
    places = tuple(destination(word, position.game.board) or word for word in way)
    return _suits_monster(position, way[-1]) and not _allowed(position, Action("knight", places))


def _knight_moves(position: Position, step: Sequence[str], written_out: bool) -> list[Action]:
    places = tuple(_place(word, position.game.board) for word in step)
    typed = Action("knight", places)
    if position.awaits != "knight" or len(places) > 1 or places == STAY:
        return [typed]
    if apply(position, typed).action == typed and written_out:
        return [typed]
    here = position.knights[position.turn]
    ends = (places[0], STAY[0]) if places[0] == here else places
    moves = [move for move in legal_actions(position) if move.verb == "knight"]
    return [move for move in moves if move.args[-1] in ends]


def _monster_moves(position: Position, place: str) -> list[Action]:
    moves = monster_moves(position)
    dragons = (place, STAY[0]) if place == position.dragons[position.turn] else (place,)
    found = [
        move for move in moves if move.args[0] in (dragons if move.verb == "dragon" else (place,))
    ]
    if not found and moves[-1].verb == "wizard" and place != STAY[0]:
        raise Refusal("table.neither-monster", "3.1", place=place)
    return found or [Action("dragon", (place,))]
