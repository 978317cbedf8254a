"""The questions before a new game. Enter answers all but the first, and `undo` goes one back."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from referee.bots import Dealer
from referee.errors import Problem, Unreadable
from referee.narration import tell_house_rules
from referee.spec import Spec, load_spec, shipped_boards
from referee.spec.house_rules import CHOICES
from referee.table.display.screen import Cancelled, OtherLanguage, Screen
from referee.table.opening.seating import read_seating
from referee.table.spelling import session_word

USUAL_BOARD = "standard"
_TASKS = {
    "own": (False, False),
    "rolls": (True, False),
    "deals": (False, True),
    "both": (True, True),
}
"""Whether the referee rolls, and whether it deals."""


class Wishes(NamedTuple):
    """What is settled about a game."""

    seats: tuple[str, ...]
    spec: Spec | None
    names: Mapping[str, str]
    rules: Sequence[str]
    bots: Mapping[str, str]
    rolls: bool
    deals: bool
    seed: int | None


def interview(screen: Screen, wishes: Wishes) -> Wishes:
    """Asks only what the command line has left open."""
    questions: list[Callable[[Screen, Wishes], Wishes]] = [_who]
    questions += [_board] * (wishes.spec is None) + [_house_rules] * (not wishes.rules)
    questions += [_tasks] * (not (wishes.rolls or wishes.deals)) + [_starter]
    answers = [wishes]
    while len(answers) <= len(questions):
        screen.seat(answers[-1].names, answers[-1].bots)
        try:
            answers.append(questions[len(answers) - 1](screen, answers[-1]))
        except OtherLanguage:
            continue
        except Cancelled:
            if len(answers) == 1:
                raise
            answers.pop()
    return answers[-1]


def _who(screen: Screen, wishes: Wishes) -> Wishes:
    screen.say("start.who-else" if wishes.bots else "start.who", seats=tuple(wishes.bots))
    screen.say("start.who-forms")
    while True:
        try:
            seats, names, bots = read_seating(screen.ask(), wishes.names, wishes.bots)
        except Problem as problem:
            screen.complain(problem)
            continue
        screen.seat(names, bots)
        screen.say("start.seated", seats=seats)
        return wishes._replace(seats=seats, names=names, bots=bots)


def _board(screen: Screen, wishes: Wishes) -> Wishes:
    names = sorted(shipped_boards(), key=lambda name: name != USUAL_BOARD)
    specs = [load_spec(name) for name in names]
    screen.say("start.board")
    sizes = [
        screen.text("start.size", name=name, columns=board.columns, rows=board.rows)
        for name, board, *_ in specs
    ]
    return wishes._replace(spec=specs[screen.choose(sizes, names, default=0)])


def _house_rules(screen: Screen, wishes: Wishes) -> Wishes:
    assert wishes.spec is not None
    printed = wishes.spec.rules
    others = (f"{name}={v}" for name in CHOICES for v in CHOICES[name] if isinstance(v, str))
    offered = {
        option: sentence
        for option in others
        for sentence in tell_house_rules(printed.with_options([option]), screen.words, printed)
    }
    screen.say("start.house-rules")
    screen.offer(dict(enumerate(offered.values(), 1)))
    numbered = {str(number): option for number, option in enumerate(offered, 1)}
    while True:
        typed = screen.ask(hint=screen.text("start.no-house-rules")).replace(",", " ").split()
        options = [numbered.get(word, word) for word in typed if session_word(word) != "no"]
        try:
            if not all("=" in option for option in options):
                raise Unreadable("table.no-such-choice", count=len(offered))
            printed.with_options(options)
        except Problem as problem:
            screen.complain(problem)
        else:
            return wishes._replace(rules=options)


def _tasks(screen: Screen, wishes: Wishes) -> Wishes:
    keys = [key for key, (_, deals) in _TASKS.items() if deals or not wishes.bots]
    screen.say("start.tasks")
    labels = [screen.text(f"start.task.{key}") for key in keys]
    rolls, deals = _TASKS[keys[screen.choose(labels, default=0)]]
    return wishes._replace(rolls=rolls, deals=deals)


def _starter(screen: Screen, wishes: Wishes) -> Wishes:
    seats = wishes.seats
    screen.say("start.starter")
    labels = [*(screen.text("seat", seat=seat) for seat in seats), screen.text("start.roll-off")]
    first = screen.choose(labels, seats, default=len(seats))
    if first == len(seats):
        first = seats.index(_roll_off(screen, seats, Dealer(Random(wishes.seed))))
    return wishes._replace(seats=seats[first:] + seats[:first])


def _roll_off(screen: Screen, seats: Sequence[str], dealer: Dealer) -> str:
    """The highest roll starts (2.2); those who tie for it roll again."""
    while len(seats) > 1:
        rolls = {seat: dealer.roll().args[0] for seat in seats}
        told = [screen.text("start.rolled", seat=seat, pips=pips) for seat, pips in rolls.items()]
        screen.tell([f"  {', '.join(told)}"])
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    screen.say("start.starts", seat=seats[0])
    return seats[0]
