"""Follows tokens without entering them, to see whether they make sense and where they lead."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from referee.errors import Problem, Refusal, Unreadable
from referee.record.header import Header
from referee.record.statements import VERBS
from referee.record.vocabulary import expect_place
from referee.rules import ROLLS, STAY, Position, Ruling, apply
from referee.spec import OUTSIDE
from referee.spec.deck import CARDS, PILE_OF
from referee.table import stage
from referee.terminal.masking import HIDDEN, masked
from referee.terminal.reading import (
    FIGHT_ROLLS,
    MONSTERS,
    ends_turn,
    is_named_die,
    is_whole_turn,
    read_step,
    suits_monster,
    waits_for,
)
from referee.terminal.tokens import ANSWERS, END, Token, joined, phrases, spelled, trimmed
from referee.typed_text import closest, excerpt, fold
from referee.words import Words

_NO_COMMANDS = (*ANSWERS, "cancel", "delete")
_LONGEST_TURN = 8


def check_words(position: Position, tokens: list[Token], header: Header, words: Words) -> None:
    """Raises `Unreadable` for the first word that is no part of an entry."""
    if len(tokens) == 1 and tokens[0].word in ("cancel", "delete"):
        raise Unreadable("table.no-question", typed=tokens[0].text)
    if fold(tokens[0].text) in phrases("question-words") and not tokens[0].known:
        raise Unreadable("table.no-question-mark")
    correcting = False
    for at, (token, following) in enumerate(pairwise([*tokens, Token(END)])):
        correcting = token.key == "set" or (correcting and token.text != END)
        # "No shield" and "Ben rolls" are remarks, although each of their words is known.
        denies_card = token.word == "no" and following.key in CARDS
        if denies_card or (token.seat and following.key == "roll"):
            raise Unreadable("table.out-of-place", typed=following.text)
        if token.word not in (None, *ANSWERS) and not correcting:
            raise Unreadable("table.command-alone", typed=token.text)
        if token.key not in (None, *VERBS, *PILE_OF) and not (correcting or token.place):
            raise Unreadable("table.out-of-place", typed=token.text)
        if token.known:
            continue
        if masked(joined(tokens[: at + 1]), header, position.awaits == "draw").endswith(HIDDEN):
            raise Unreadable("table.unknown-card", cards=tuple(CARDS))
        if token.names_place and not correcting:
            expect_place(token.text, position.game.board, STAY)
        if not correcting:
            meant = closest(token.text, _vocabulary(header, words))
            raise Unreadable("table.unknown-word", word=excerpt(token.text), suggestion=meant)
    for at, token in enumerate(tokens):
        if token.key == "set" and (problem := read_step(position, tokens[at:]).problem):
            raise problem


def check_order(position: Position, tokens: list[Token]) -> None:
    """Raises `Unreadable` if a word has no use where it stands. Illegal moves pass."""
    if position.awaits == "roll" and waits_for(position, in_order(position, tokens), fresh=True):
        position = apply(position, ROLLS[-1]).position
    with suppress(Refusal):
        list(follow(position, tokens))


def follow(position: Position, tokens: Sequence[Token]) -> Iterator[tuple[Ruling, list[Token]]]:
    """Each ruling up to the end of the turn, with the tokens left.

    Fights and draws for which the tokens have no answer are skipped.
    """
    rest = trimmed(tokens)
    while rest:
        rest = in_order(position, rest)
        if position.arrival and (later := waits_for(position, rest, fresh=True)):
            if later != "monster":
                return
            position = without_fights(position)
        step = read_step(position, rest)
        if step.problem:
            raise step.problem
        ruling = apply(position, step.options[0])
        before, position, left = position, ruling.position, rest[step.length :]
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


def in_order(position: Position, tokens: list[Token]) -> list[Token]:
    """The tokens in the order of play: the die that is due, the knight, then the monster."""
    if position.awaits in FIGHT_ROLLS:
        at = 0
        while is_named_die(tokens[at:]) and not is_whole_turn(position, tokens[at:]):
            if tokens[at].seat == position.game.seats[position.actor]:
                return [tokens[at + 1], *tokens[:at], *tokens[at + 2 :]]
            at += 2
    if position.awaits == "roll":
        at = 1 + (tokens[0].key in MONSTERS)
        late = len(tokens) > at + 1 and tokens[at - 1].place and tokens[at + 1].place
        if late and tokens[at].is_die:
            return [tokens[at], *tokens[:at], *tokens[at + 1 :]]
    if position.awaits != "knight":
        return tokens
    named = tokens[0].key in MONSTERS
    monster, rest = tokens[: 1 + named], trimmed(tokens[1 + named :])
    if not rest or any(token.key in MONSTERS for token in rest):
        return tokens
    swapped = named or (
        len(tokens) <= _LONGEST_TURN
        and suits_monster(position, monster[0])
        and not fits(position, monster)
        and fits(position, rest, until="knight")
    )
    return [*rest, Token(END), *monster] if swapped else tokens


def turn_of(position: Position, player: int) -> Position:
    """The position in which this player begins a turn."""
    return position._replace(turn=player, actor=player, awaits="roll", roll=0, arrival=None)


def without_fights(position: Position) -> Position:
    if stage(position) == "monster":
        return position._replace(awaits="monster", actor=position.turn, arrival=None)
    return position


def _vocabulary(header: Header, words: Words) -> list[str]:
    commands = (spelled(key, words) for key in words.entry("table.word") if key not in _NO_COMMANDS)
    keywords = (words.entry(f"input.{key}")[0] for key in (*CARDS, *VERBS, *STAY, OUTSIDE))
    return [*keywords, *header.names.values(), *commands]
