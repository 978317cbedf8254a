"""What the next tokens mean in a position, and where a line would lead. Nothing is entered here."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from referee.bots import ROLL
from referee.errors import Problem, Refusal, Unreadable
from referee.record.statements import CORRECTIONS, VERBS, parse_action
from referee.record.vocabulary import expect_place
from referee.rules import DRAW, PASS, ROLLS, STAY, Action, Position, Ruling, apply, legal_actions
from referee.rules.attacks import defence
from referee.rules.monsters import monster_moves
from referee.rules.position import FIGURES
from referee.spec.deck import CARDS, PILE_OF
from referee.table import stage
from referee.terminal.tokens import ANSWERS, END, Token, trimmed

SECRET_DRAW = Action("draw", ("secret",))
"""A draw whose card has yet to be asked for."""
MONSTERS = ("dragon", "wizard")
FIGHT_ROLLS = ("duel-roll", "save-roll")
NEXT_TURN = "next-turn"
_LONGEST_TURN = 8


def moves(position: Position) -> list[Action]:
    """The numbered choices. There are none while a die is due, so a number is never both."""
    return [action for action in legal_actions(position) if action.verb in FIGURES]


def follow(position: Position, tokens: Sequence[Token]) -> Iterator[tuple[Ruling, list[Token]]]:
    """Each ruling up to the end of the turn, with the tokens left.

    Fights and draws for which the tokens have no answer are skipped.
    """
    rest = trimmed(tokens)
    while rest:
        rest = in_order(position, rest)
        if position.arrival and (later := waits_for(position, rest)):
            if later != "monster":
                return
            position = without_fights(position)
        length = step_length(position, rest)
        ruling = apply(position, meanings(position, rest, length)[0])
        before, position, left = position, ruling.position, rest[length:]
        yield ruling, (rest := trimmed(left))
        if ends_turn(before, position):
            if rest and rest == left and not is_whole_turn(position, rest):
                raise Unreadable("table.out-of-place", typed=rest[0].text)
            return


def fits(position: Position, tokens: Sequence[Token], until: str = "") -> bool:
    """Whether the tokens are legal as far as they go, or up to an action with the verb `until`."""
    with suppress(Problem):
        verbs = (ruling.action.verb for ruling, _ in follow(position, tokens))
        return until in verbs or not until
    return False


def check_order(position: Position, tokens: list[Token]) -> None:
    """Raises `Unreadable` if a word has no use where it stands. Illegal moves pass."""
    if position.awaits == "roll" and waits_for(position, in_order(position, tokens)):
        position = apply(position, ROLLS[-1]).position
    with suppress(Refusal):
        list(follow(position, tokens))


def in_order(position: Position, tokens: list[Token]) -> list[Token]:
    """The tokens in the order of play: the die that is due, the knight, then the monster."""
    if position.awaits in FIGHT_ROLLS:
        at = 0
        while is_named_die(tokens[at:]) and not is_whole_turn(position, tokens[at:]):
            if tokens[at].seat == position.game.seats[position.actor]:
                return [tokens[at + 1], *tokens[:at], *tokens[at + 2 :]]
            at += 2
    named = tokens[0].key in MONSTERS
    first, rest = tokens[: 1 + named], tokens[1 + named :]
    if position.awaits == "roll" and len(rest) > 1:
        is_late = first[-1].place and rest[0].is_die and rest[1].place
        return [rest[0], *first, *rest[1:]] if is_late else tokens
    rest = trimmed(rest)
    if position.awaits != "knight" or not rest or any(token.key in MONSTERS for token in rest):
        return tokens
    swapped = named or (
        len(tokens) <= _LONGEST_TURN
        and _suits_monster(position, first[0])
        and not fits(position, first)
        and fits(position, rest, until="knight")
    )
    return [*rest, Token(END), *first] if swapped else tokens


def waits_for(position: Position, tokens: Sequence[Token], fresh: bool = True) -> str | None:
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


def turn_of(position: Position, player: int) -> Position:
    """The position in which this player begins a turn."""
    return position._replace(turn=player, actor=player, awaits="roll", roll=0, arrival=None)


def without_fights(position: Position) -> Position:
    if stage(position) == "monster":
        return position._replace(awaits="monster", actor=position.turn, arrival=None)
    return position


def step_length(position: Position, tokens: Sequence[Token]) -> int:
    """How many of the first tokens make one action."""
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
        monsters = len(way) > 1 and _suits_monster(position, way[-1])
        return 1 + len(way) - (monsters and not _walks(position, way))
    return 1 + (len(following) if head.key == "knight" else 0)


def meanings(position: Position, tokens: Sequence[Token], length: int) -> list[Action]:
    """Every legal action that so many tokens could stand for, or one that the rules refuse."""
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


def walks_on(position: Position, tokens: Sequence[Token], length: int) -> str | None:
    """The place after so many tokens, if no monster can go there but the knight can walk on."""
    way = tokens[: length + 1]
    if position.awaits != "knight" or len(way) <= length or way[-1].place == way[-2].place:
        return None
    only_his = not _suits_monster(position, way[-1]) and _walks(position, way)
    return way[-1].place if only_his else None


def _suits_monster(position: Position, token: Token) -> bool:
    return any(move.args == (token.place,) for move in monster_moves(position))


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
