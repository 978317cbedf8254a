"""The questions before a new game. Enter answers all but the first, and `undo` goes one back."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.narration import tell_house_rules
from referee.record.header import BOT_LEVELS, USUAL_BOT
from referee.session.set_up import roll_off
from referee.spec import Spec, load_spec, shipped_boards
from referee.spec.house_rules import CHOICES
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.opening.seating import read_seating
from referee.terminal.tokens import session_word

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
    piles: bool = False
    """The people draw from the printed piles, although a bot plays."""


def interview(screen: Screen, wishes: Wishes) -> Wishes:
    """Asks only what the command line has left open."""
    questions: list[Callable[[Screen, Wishes], Wishes]] = [_who]
    questions += [_board] * (wishes.spec is None) + [_house_rules] * (not wishes.rules)
    questions += [_tasks] * (not (wishes.rolls or wishes.deals or wishes.piles)) + [_starter]
    answers = [wishes]
    while len(answers) <= len(questions):
        screen.seat(answers[-1].names, answers[-1].bots)
        try:
            answers.append(questions[len(answers) - 1](screen, answers[-1]))
        except AskAgain:
            continue
        except Cancelled:
            if len(answers) == 1:
                raise
            answers.pop()
    return answers[-1]


def which_level(screen: Screen, seat: str) -> str:
    screen.say("bot.level", seat=seat)
    levels = [level for level in BOT_LEVELS if level != "random"]
    labels = [screen.text(f"bot.levels.{level}") for level in levels]
    return levels[screen.choose(labels, levels, default=levels.index(USUAL_BOT))]


def _who(screen: Screen, wishes: Wishes) -> Wishes:
    screen.say("start.who-else" if wishes.bots else "start.who", seats=tuple(wishes.bots))
    screen.say("start.who-forms")
    while True:
        try:
            seats, names, bots = read_seating(screen.ask(), wishes.names, wishes.bots, wishes.spec)
        except Problem as problem:
            screen.complain(problem)
            continue
        screen.seat(names, bots)
        screen.say("start.seated", seats=seats)
        for seat in bots:
            if bots[seat] == USUAL_BOT and seat not in wishes.bots:
                bots[seat] = which_level(screen, seat)
        return wishes._replace(seats=seats, names=names, bots=bots)


def _board(screen: Screen, wishes: Wishes) -> Wishes:
    names = shipped_boards()
    specs = [load_spec(name) for name in names]
    sizes = [
        screen.text("start.size", name=name, columns=board.columns, rows=board.rows)
        for name, board, *_ in specs
    ]
    screen.say("start.board")
    return wishes._replace(
        spec=specs[screen.choose(sizes, names, default=names.index(USUAL_BOARD))]
    )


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
        if typed and session_word(typed[0]) == "help":
            screen.say("start.house-rules")
            continue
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
    keys = list(_TASKS)
    usual = "deals" if len(wishes.bots) + 1 >= len(wishes.seats) else "own"
    screen.say("start.tasks")
    labels = [screen.text(f"start.task.{key}") for key in keys]
    rolls, deals = _TASKS[keys[screen.choose(labels, default=keys.index(usual))]]
    return wishes._replace(rolls=rolls, deals=deals, piles=not deals)


def _starter(screen: Screen, wishes: Wishes) -> Wishes:
    seats = wishes.seats
    screen.say("start.starter")
    labels = [*(screen.text("seat", seat=seat) for seat in seats), screen.text("start.roll-off")]
    first = screen.choose(labels, seats, default=len(seats))
    if first == len(seats):
        starter, rounds = roll_off(seats, wishes.seed)
        for rolls in rounds:
            told = (screen.text("start.rolled", seat=seat, pips=rolls[seat]) for seat in rolls)
            screen.tell([f"  {', '.join(told)}"])
        screen.say("start.starts", seat=starter)
        first = seats.index(starter)
    return wishes._replace(seats=seats[first:] + seats[:first])
