"""The questions before a new game. Enter answers all but the first, and `undo` goes one back."""

from collections.abc import Callable, Sequence

from referee.errors import Problem, Unreadable
from referee.narration import tell_house_rules
from referee.record.header import BOT_LEVELS, USUAL_BOT
from referee.spec import HouseRules, load_spec, shipped_boards
from referee.spec.house_rules import CHOICES
from referee.table import USUAL_BOARD, roll_off
from referee.table.commands import Setup
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.opening.seating import read_seating
from referee.terminal.tokens import session_word

_TASKS = {
    "own": (False, False),
    "rolls": (True, False),
    "deals": (False, True),
    "both": (True, True),
}
"""Whether the referee rolls, and whether it deals."""


def interview(screen: Screen, wishes: Setup) -> Setup:
    """Asks only what the command line has left open."""
    questions: list[Callable[[Screen, Setup], Setup]] = [_who]
    questions += [_board] * (wishes.spec is None) + [_house_rules] * (not wishes.rules)
    questions += [_tasks] * (not (wishes.rolls or wishes.deals is not None)) + [_starter]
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


def which_rules(screen: Screen, rules: HouseRules, settled: Sequence[str] = ()) -> list[str]:
    """Offers what could differ from `rules`, and gives the chosen ones as `name=value`."""
    names = (name for name in CHOICES if name not in settled)
    others = (f"{name}={v}" for name in names for v in CHOICES[name] if isinstance(v, str))
    offered = {
        option: sentence
        for option in others
        for sentence in tell_house_rules(rules.with_options([option]), screen.words, rules)
    }
    screen.offer(dict(enumerate(offered.values(), 1)))
    numbered = {str(number): option for number, option in enumerate(offered, 1)}
    while True:
        typed = screen.ask(hint=screen.text("start.no-house-rules")).replace(",", " ").split()
        options = [numbered.get(word, word) for word in typed if session_word(word) != "no"]
        try:
            if not all("=" in option for option in options):
                raise Unreadable("table.no-such-rule", count=len(offered))
            rules.with_options(options)
        except Problem as problem:
            screen.complain(problem)
        else:
            return options


def _who(screen: Screen, wishes: Setup) -> Setup:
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


def _board(screen: Screen, wishes: Setup) -> Setup:
    names = shipped_boards()
    specs = [load_spec(name) for name in names]
    sizes = [
        screen.text("start.size", name=name, columns=board.columns, rows=board.rows)
        for name, board, *_ in specs
    ]
    screen.say("start.board")
    chosen = screen.choose(sizes, names, default=names.index(USUAL_BOARD))
    return wishes._replace(spec=specs[chosen])


def _house_rules(screen: Screen, wishes: Setup) -> Setup:
    assert wishes.spec is not None
    screen.say("start.house-rules")
    return wishes._replace(rules=which_rules(screen, wishes.spec.rules))


def _tasks(screen: Screen, wishes: Setup) -> Setup:
    keys = list(_TASKS)
    usual = "deals" if wishes.bots else "own"
    screen.say("start.tasks")
    labels = [screen.text(f"start.task.{key}") for key in keys]
    rolls, deals = _TASKS[keys[screen.choose(labels, default=keys.index(usual))]]
    return wishes._replace(rolls=rolls, deals=deals)


def _starter(screen: Screen, wishes: Setup) -> Setup:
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
    return wishes._replace(starter=seats[first])
