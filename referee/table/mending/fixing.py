"""`fix`: changes an earlier entry, and shows what that costs before anything is done."""

from collections.abc import Sequence

from referee.errors import Problem, Refusal, Unreadable
from referee.table.chance import bot_action
from referee.table.chronicle import Turn, tell_entries, turns
from referee.table.display.screen import Cancelled, Screen
from referee.table.entering.clerk import Clerk
from referee.table.entering.questions import Question
from referee.table.herald import Herald
from referee.table.match import Match
from referee.table.mending.reworking import Rework
from referee.table.spelling import is_number, session_word, split_words, statement

_LISTED = 8
_MOST_LOST = 12


def fix(match: Match, herald: Herald, words: Sequence[str]) -> None:
    screen = herald.screen
    index = _which_entry(match, screen, _which_turn(match, screen, words))
    rework = Rework(match, index)
    clerk = Clerk(rework.trial, herald)
    screen.say(
        "fix.instead", old=statement(match.record.entries[index].ruling.action, screen.words)
    )
    if not _ask_once(clerk, deletable=True):
        raise Cancelled
    while clerk.held and (_by_itself(clerk) or _ask_once(clerk)):
        pass

    def fill_gap(at: int) -> bool:
        if _by_itself(clerk):
            return True
        turn = next(turn for turn in turns(match.record) if at in turn.entries)
        screen.say("fix.gap", number=turn.number, old=_told(match, turn.entries, screen))
        return _ask_once(clerk)

    rework.replay(index + 1, fill_gap)
    show_cost(match, herald, rework)
    if not screen.confirm("fix.confirm"):
        raise Cancelled
    match.replace(rework.record(), rework.trial.veiled)
    screen.say("fix.done")


def show_cost(match: Match, herald: Herald, rework: Rework) -> None:
    screen = herald.screen
    if not rework.lost:
        screen.say("fix.all-kept")
    else:
        if rework.kept:
            screen.say("fix.kept", count=rework.kept)
        screen.warn("fix.lost", count=len(rework.lost))
        rows = [
            f"  {_heading(turn, screen)}: {_told(match, lost, screen)}"
            for turn in turns(match.record)
            if (lost := [index for index in turn.entries if index in rework.lost])
        ]
        screen.tell(rows if len(rows) <= _MOST_LOST else [*rows[:_MOST_LOST], "  ...", rows[-1]])
    herald.tell_differences(match.position, rework.trial.position)


def _by_itself(clerk: Clerk) -> bool:
    if not clerk.match.awaits_bot:
        return not clerk.stalled and clerk.go_on()
    clerk.enter(bot_action(clerk.match))
    return True


def _ask_once(clerk: Clerk, deletable: bool = False) -> bool:
    """Until something is entered, or an empty line gives up."""
    trial, screen = clerk.match, clerk.screen
    before = trial.record, trial.veiled
    while (trial.record, trial.veiled) == before:
        question = Question(clerk)
        question.put()
        words = split_words(screen.ask(question.prompt()))
        if not words or (deletable and session_word(words[0]) == "delete"):
            return bool(words)
        try:
            clerk.take(words)
        except Problem as problem:
            screen.complain(problem)
    return True


def _which_turn(match: Match, screen: Screen, words: Sequence[str]) -> Turn:
    known = {turn.number: turn for turn in turns(match.record)}
    if not known:
        raise Refusal("table.fix.nothing")
    if not words:
        screen.say("fix.which-turn")
        screen.offer(
            {
                turn.number: screen.text(
                    "fix.turn", seat=turn.seat, old=_told(match, turn.entries, screen)
                )
                for turn in list(known.values())[-_LISTED:]
            }
        )
        words = split_words(screen.ask())
    if not words:
        raise Cancelled
    if len(words) > 1 or not is_number(words[0]) or int(words[0]) not in known:
        raise Unreadable("table.fix.no-such-turn", count=max(known))
    return known[int(words[0])]


def _which_entry(match: Match, screen: Screen, turn: Turn) -> int:
    indexes = [index for index in turn.entries if match.by_person(match.record.entries[index])]
    if not indexes:
        raise Refusal("table.fix.only-bot")
    screen.say("fix.which-entry", turn=_heading(turn, screen))
    labels = [_told(match, [index], screen) for index in indexes]
    return indexes[screen.choose(labels, whole_line=0)]


def _heading(turn: Turn, screen: Screen) -> str:
    return screen.text("fix.heading", number=turn.number, seat=turn.seat)


def _told(match: Match, indexes: Sequence[int], screen: Screen) -> str:
    return tell_entries((match.record.entries[index] for index in indexes), screen.words)
