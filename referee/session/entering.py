"""Entering actions in a game, whatever the record knows that the table does not."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from referee.errors import Problem, Refusal
from referee.record import Record
from referee.record.seen import Seen
from referee.rules import DRAW, PASS, Action, may_hold, view
from referee.rules.attacks import defence
from referee.rules.corrections import names_winner
from referee.session.late_changes import with_entry
from referee.spec.deck import PILE_OF


def entered(record: Record, action: Action) -> Record:
    """A `roll` without pips is the referee's, and so is a draw where it deals."""
    game = Seen(record)
    if action == Action("roll") or (action == DRAW and record.header.deals):
        from referee.session.chance import resolved

        action = resolved(record, game.position, action)
    game.enter(action)
    return game.record()


def with_statements(record: Record, statements: Sequence[Action]) -> Record:
    """All of a script's statements, or a refusal that names the line."""
    for count, action in enumerate(statements):
        try:
            record = _entered_or_passed(record, action)
        except Problem as problem:
            problem.afterword = "log.nothing-saved" if count else None
            raise problem.at(line=record.next_line) from None
    return record


def played(record: Record, play: Action, visible: Collection[str]) -> Record:
    """Cards played on a device that may see only these seats' hands.

    A played card is shown at the table. So a name in another hand that speaks against it was
    wrong, and is forgotten: a refusal would tell of that hand (10.7).
    """
    try:
        return entered(record, play)
    except Refusal as refusal:
        position = Seen(record).position
        hands = zip(position.game.seats, position.hands, view(position).hands, strict=True)
        known = tuple(hand if seat in visible else backs for seat, hand, backs in hands)
        as_known = view(position)._replace(hands=known)
        if refusal.key != "refusal.not-held" or not may_hold(as_known, position.actor, play.args):
            raise
        for index in reversed(range(len(record.entries))):
            if unnamed := _without_name(record, index, play.args, visible):
                record = with_entry(record, index, unnamed, replace=True).record
                with suppress(Refusal):
                    return entered(record, play)
        raise


def _without_name(
    record: Record, index: int, cards: Collection[str], visible: Collection[str]
) -> Action | None:
    """The entry with colours in place of these cards, if it gave one to a hidden hand."""
    position, (verb, args) = record.entries[index].before, record.entries[index].action
    if verb != "draw" and args[:1] != ("hand",):
        return None
    seat = position.game.seats[position.turn] if verb == "draw" else args[1]
    unnamed = tuple(PILE_OF[word] if word in cards else word for word in args)
    return Action(verb, unnamed) if unnamed != args and seat not in visible else None


def _entered_or_passed(record: Record, action: Action) -> Record:
    """Where cards are named, a record has a `pass` for one knight and not for another, so a
    script may leave it out."""
    position = Seen(record).position
    is_open = position.awaits == "defence" and position != view(position)
    if is_open and action != PASS and action.args != defence(position) and not names_winner(action):
        with suppress(Refusal):
            return entered(entered(record, PASS), action)
    return entered(record, action)
