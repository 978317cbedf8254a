"""What each command does to the game. Nothing is saved here."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import Notice
from referee.record import Entry, Record
from referee.record.seen import before, seen, turn_start
from referee.rules import Action, view
from referee.rules.corrections import names_winner
from referee.session.corrections import catching_up, subject_of, values
from referee.session.entering import entered, played, with_statements
from referee.session.late_changes import Gap, plan, restarted, with_entry
from referee.session.state import Session, parted
from referee.session.undo import redone, undone
from referee.spec.deck import PILES
from referee.table import commands as do
from referee.table.access import Access
from referee.table.views import Surroundings, View, played_turns
from referee.words import printable

_NOBODY_OUT = Action("set", ("rule", "dragon-victim", "home"))


class Change(NamedTuple):
    record: Record
    notice: Notice | None = None
    """Without one, the new entries are told, and the people have made their moves themselves."""
    question: Notice | None = None
    """It must be answered with a yes first."""
    lost: Sequence[int] = ()


def change_for(access: Access, command: do.Command) -> Change | do.Ask:
    record = access.session.record
    match command:
        case do.Enter(action) | do.Correct(action) if action.verb == "set":
            return _correct(access.session, action)
        case do.Enter(action):
            return Change(_enter(access, action))
        case do.Write(statements, comment):
            record = _dated(with_statements(record, statements), statements)
            return Change(record.extended((), printable(comment)))
        case do.Undo(times, by_turn):
            return _rewind(access, "undo", undone(record, times, by_turn))
        case do.Redo(times, by_turn):
            return _rewind(access, "redo", redone(record, times, by_turn))
        case do.Restart():
            return Change(restarted(record))
        case do.CatchUp(changes):
            return Change(_caught_up(record, changes))
        case do.Fix():
            return _fix(access, command)
        case do.BringBack():
            return _bring_back(access.session)
    raise Unreadable("form.set")


def _enter(access: Access, action: Action) -> Record:
    record = access.session.record
    if action.verb == "play":
        return played(record, action, access.own)
    if action.verb == "draw" and action.args and record.header.deals:
        raise Refusal("refused.referee-deals")
    return entered(record, action)


def _dated(record: Record, statements: Sequence[Action]) -> Record:
    """The time tells two short games with a named winner from two copies of one."""
    if any(map(names_winner, statements)):
        return record.extended((), f"# {datetime.now().isoformat(' ')}")
    return record


def _rewind(access: Access, kind: str, record: Record) -> Change:
    """It asks first where another person has made one of the entries."""
    gone, added = parted(access.session.record, record)
    entries, header = gone or added, record.header
    events = tuple(event for entry in entries for event in entry.ruling.events)
    who = "seat" if access.seat else "host"
    change = Change(record, Notice(f"notice.{kind}.{who}", {"seat": access.seat}, events))
    makers = {_maker(entry) for entry in entries} - {*header.bots, *access.own}
    if others := [seat for seat in header.seats if seat in makers]:
        return change._replace(question=Notice(f"confirm.{kind}", {"seats": others}, events))
    if None in makers and not access.is_host:
        return change._replace(question=Notice(f"confirm.{kind}-correction", {}, events))
    return change


def _maker(entry: Entry) -> str | None:
    """The seat that made it. A correction is the whole table's."""
    is_correction = entry.ruling.action.verb == "set"
    return None if is_correction else entry.before.game.seats[entry.before.actor]


def _correct(session: Session, action: Action) -> Change:
    """In mid-turn it goes before the turn, if the turn then still stands and leaves it true."""
    record, question = session.record, None
    _check_dealt(record, [action])
    match action.args:
        case ("winner", seat):
            won = _dated(entered(record, action), [action])
            return Change(won, question=Notice("confirm.winner", {"seat": seat}))
        case ("knight", seat, "out"):
            question = Notice("confirm.leave", {"seat": seat})
    if session.public.awaits == "roll":
        return Change(entered(record, action), question=question)
    start = turn_start(record)
    earlier, _, lost = with_entry(record, start, action)
    after, subject = Session(earlier).public, subject_of(action)
    if subject == ("rule",):
        if lost or after[1:] != session.public[1:]:
            raise Refusal("refusal.rule-not-now", "10.5")
        return Change(earlier)
    corrected = view(earlier.entries[start].ruling.position)
    still_holds = subject != ("turn",) and values(after)[subject] == values(corrected)[subject]
    if still_holds and not lost:
        return Change(earlier, question=question)
    if session.winner:
        return Change(earlier, question=Notice("confirm.fix") if lost else question, lost=lost)
    caught_up = _caught_up(record, [action])
    rolls = caught_up.header.seats[caught_up.position.turn]
    return Change(caught_up, question=question or Notice("confirm.ends-turn", {"seat": rolls}))


def _caught_up(record: Record, changes: Sequence[Action]) -> Record:
    _check_dealt(record, changes)
    start = before(record, turn_start(record))
    return start.extended(catching_up(start.position, seen(record).position, changes))


def _check_dealt(record: Record, changes: Sequence[Action]) -> None:
    """The referee cannot deal beside cards that it does not know."""
    for change in changes if record.header.deals else ():
        if change.args[:1] == ("hand",) and not set(PILES).isdisjoint(change.args):
            raise Refusal("refused.referee-deals")


def _fix(access: Access, fix: do.Fix) -> Change | do.Ask:
    session, record = access.session, access.session.record
    fixable = session.fixable(fix.turn)
    if not 0 <= fix.entry < len(fixable):
        raise Refusal("refused.not-fixable")
    index = fixable[fix.entry]
    trial, answers = before(record, index), list[Sequence[Action]]()
    if not fix.answers:
        return _ask(access, trial, [index], fix)
    trial = _answering(access, trial, fix.answers[0])[0]
    given = iter(fix.answers[1:])
    while isinstance(found := plan(record, trial, index, index + 1, answers), Gap):
        if (there := Session(found.trial)).awaits_bot:
            from referee.session.chance import bot_choice, resolved

            answers.append([resolved(found.trial, there.seen.position, bot_choice(found.trial))])
        elif (answer := next(given, None)) is not None:
            answers.append(_answering(access, found.trial, answer)[1])
        else:
            turn = session.turn_of(found.at)
            return _ask(access, found.trial, session.indexes_of(turn), fix)
    question = Notice("confirm.fix" if found.lost else "confirm.fix-all-kept")
    return Change(found.record, Notice("notice.fixed", {"number": fix.turn}), question, found.lost)


def _answering(
    access: Access, trial: Record, actions: Sequence[Action]
) -> tuple[Record, list[Action]]:
    """The trial with these answers, and the answers with the referee's pips and cards."""
    made = []
    for action in actions:
        there = Access(access.viewer, Session(trial), access.phones)
        if objection := there.objection(do.Enter(action)):
            raise objection
        if action == Action("roll") and trial.header.seed is None:
            raise Unreadable("form.roll")
        _check_dealt(trial, [action])
        trial = entered(trial, action)
        made.append(trial.entries[-1].ruling.action if action.verb in ("draw", "roll") else action)
    return trial, made


def _ask(access: Access, trial: Record, old: Sequence[int], fix: do.Fix) -> do.Ask:
    there = Access(access.viewer, Session(trial), access.phones)
    return do.Ask(View(there, Surroundings()), played_turns(access.session, old)[0], fix)


def _bring_back(session: Session) -> Change:
    """As if the rule had held for his turn, so that he keeps his cards; or else from now on."""
    record, seat = session.record, session.fallen
    if seat is None:
        raise Problem("refused.nobody-fell")
    player, notice = record.header.seats.index(seat), Notice("notice.brought-back", {"seat": seat})
    fell = max(at for at, entry in enumerate(record.entries) if entry.before.knights[player])
    earlier = with_entry(record, session.turn_starts[session.turn_of(fell) - 1], _NOBODY_OUT)
    bots = record.header.bots
    if all(_maker(record.entries[index]) in bots for index in earlier.lost):
        return Change(earlier.record, notice)
    home = Action("set", ("knight", seat, record.position.game.entrances[player]))
    start = turn_start(record)
    later = with_entry(with_entry(record, start, home).record, start, _NOBODY_OUT)
    if len(later.record.entries) < len(record.entries) + 2:
        raise Refusal("refusal.rule-not-now", "10.5")
    return Change(later.record, notice)
