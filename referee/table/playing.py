"""What each command does to the game. Nothing is saved here."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import Notice
from referee.record import Entry, Record
from referee.record.seen import Seen, before, is_silent
from referee.rules import Action, view
from referee.rules.corrections import names_winner
from referee.session.entering import entered, played, with_statements
from referee.session.late_changes import Gap, plan, restarted, turn_start, with_entry
from referee.session.state import Session, parted
from referee.session.undo import redone, undone
from referee.spec.deck import PILES
from referee.table import commands as do
from referee.table.access import Access
from referee.table.differences import catching_up, subject_of, values
from referee.table.views import View, fixable, played_turns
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
        case do.Enter(action) if action.verb == "set":
            return _correct(access.session, action)
        case do.Enter(action) if action.verb == "play":
            return Change(played(record, action, access.own))
        case do.Enter(("draw", [_, *_])) if record.header.deals:
            raise Refusal("refused.referee-deals")
        case do.Enter(action):
            return Change(entered(record, action))
        case do.Write(statements, comment):
            record = _dated(with_statements(record, statements), statements)
            return Change(record.commented(printable(comment)))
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


def _dated(record: Record, statements: Sequence[Action]) -> Record:
    """The time tells two short games with a named winner from two copies of one."""
    if any(map(names_winner, statements)):
        return record.commented(f"# {datetime.now().isoformat(' ')}")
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
    is_correction = entry.action.verb == "set"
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
    earlier, lost = with_entry(record, start, action)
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
    return start.extended(catching_up(start.position, Seen(record).position, changes))


def _check_dealt(record: Record, changes: Sequence[Action]) -> None:
    """The referee cannot deal beside cards that it does not know."""
    for change in changes if record.header.deals else ():
        if change.args[:1] == ("hand",) and not set(PILES).isdisjoint(change.args):
            raise Refusal("refused.referee-deals")


def _fix(access: Access, fix: do.Fix) -> Change | do.Ask:
    record = access.session.record
    indexes = fixable(record, fix.turn)
    if not 0 <= fix.entry < len(indexes):
        raise Refusal("refused.not-fixable")
    index = indexes[fix.entry]
    trial, answers = before(record, index), list[Sequence[Action]]()
    if not fix.answers:
        return do.Ask(View(access.in_trial(trial)), played_turns(record, [index])[0], fix)
    trial = _answering(access, trial, fix.answers[0])[0]
    given = iter(fix.answers[1:])
    while isinstance(found := plan(record, trial, index, index + 1, answers), Gap):
        there = access.in_trial(found.trial)
        if there.session.awaits_bot:
            from referee.session.chance import bot_choice, resolved

            answers.append([resolved(found.trial, there.session.position, bot_choice(found.trial))])
        elif (answer := next(given, None)) is not None:
            answers.append(_answering(access, found.trial, answer)[1])
        else:
            old = record.indexes_of(record.entries[found.at].turn)
            told = [at for at in old if not is_silent(record.entries[at])]
            return do.Ask(View(there), played_turns(record, told)[0], fix)
    question = Notice("confirm.fix" if found.lost else "confirm.fix-all-kept")
    return Change(found.record, Notice("notice.fixed", {"number": fix.turn}), question, found.lost)


def _answering(
    access: Access, trial: Record, actions: Sequence[Action]
) -> tuple[Record, list[Action]]:
    """The trial with these answers, and the answers with the referee's pips and cards."""
    made = []
    for action in actions:
        if objection := access.in_trial(trial).objection(do.Enter(action)):
            raise objection
        if action == Action("roll") and trial.header.seed is None:
            raise Unreadable("form.roll")
        _check_dealt(trial, [action])
        trial = entered(trial, action)
        made.append(trial.entries[-1].action if action.verb in ("draw", "roll") else action)
    return trial, made


def _bring_back(session: Session) -> Change:
    """As if the rule had held for his turn, so that he keeps his cards; or else from now on."""
    record, seat = session.record, session.fallen
    if seat is None:
        raise Problem("refused.nobody-fell")
    player, notice = record.header.seats.index(seat), Notice("notice.brought-back", {"seat": seat})
    fell = max(entry.turn for entry in record.entries if entry.before.knights[player])
    earlier = with_entry(record, record.indexes_of(fell).start, _NOBODY_OUT)
    bots = record.header.bots
    if all(_maker(record.entries[index]) in bots for index in earlier.lost):
        return Change(earlier.record, notice)
    home = Action("set", ("knight", seat, record.position.game.entrances[player]))
    start = turn_start(record)
    later = with_entry(with_entry(record, start, home).record, start, _NOBODY_OUT)
    if len(later.record.entries) < len(record.entries) + 2:
        raise Refusal("refusal.rule-not-now", "10.5")
    return Change(later.record, notice)
