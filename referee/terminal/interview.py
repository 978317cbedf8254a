"""Asks who plays and how: before a new game, and where a command leaves that open."""

import re
from collections.abc import Callable, Sequence

from referee.errors import Unreadable
from referee.narration import tell_house_rules
from referee.record.header import BOT_LEVELS, USUAL_BOT, clean_name
from referee.record.vocabulary import expect_keyword, keyword, spellings, to_keywords
from referee.spec import SEATS, HouseRules, load_spec, shipped_boards
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.table import USUAL_BOARD, roll_off
from referee.table.commands import ROLL_OFF, Setup
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.tokens import Token, number, session_word
from referee.words import Words, languages

_TASKS = ("own", "rolls", "deals", "both")
"""What the referee does beside ruling."""


def interview(screen: Screen, wishes: Setup) -> Setup:
    """Asks only what the command line has left open. `undo` goes one question back."""
    questions: list[Callable[[Screen, Setup], Setup]] = [_who]
    questions += [_board] * (wishes.spec is None) + [_house_rules] * (not wishes.rules)
    questions += [_tasks] * (not (wishes.rolls or wishes.deals is not None)) + [_starter]
    answers = [wishes]
    while len(answers) <= len(questions):
        screen.follow(answers[-1])
        try:
            answers.append(questions[len(answers) - 1](screen, answers[-1]))
        except AskAgain:
            continue
        except Cancelled:
            if len(answers) == 1:
                raise
            answers.pop()
    return answers[-1]


def which_seat(screen: Screen, tokens: Sequence[Token], seats: Sequence[str], question: str) -> str:
    """The one of `seats` that the tokens name. It asks if they leave a choice."""
    named = [seat for seat in seats if not tokens or seat in tokens[0].seats]
    if len(tokens) > 1 or not named:
        raise Unreadable("table.no-such-player", seats=seats)
    if len(named) == 1:
        return named[0]
    screen.say(question)
    return screen.choose({seat: screen.text("seat", seat=seat) for seat in named}, names=named)


def which_level(screen: Screen, seat: str) -> str:
    screen.say("bot.level", seat=seat)
    levels = [level for level in BOT_LEVELS if level != "random"]
    labels = {level: screen.text(f"bot.levels.{level}") for level in levels}
    return screen.choose(labels, USUAL_BOT, levels)


def which_rules(screen: Screen, rules: HouseRules, settled: Sequence[str] = ()) -> list[str]:
    """Offers what could differ from `rules`, and gives the chosen ones as `name=value`."""
    names = (name for name in CHOICES if name not in settled)
    others = (f"{name}={v}" for name in names for v in CHOICES[name] if isinstance(v, str))
    offered = {
        option: sentence
        for option in others
        for sentence in tell_house_rules(rules.with_options([option]), screen.words, rules)
    }
    screen.tell(screen.rows(offered.values()))
    prompt = screen.prompt(hint=screen.text("start.no-house-rules"))
    numbered = {str(number): option for number, option in enumerate(offered, 1)}
    while True:
        typed = screen.ask((), prompt).replace(",", " ").split()
        options = [numbered.get(word, word) for word in typed if session_word(word) != "no"]
        with screen.complaining():
            if not all("=" in option for option in options):
                raise Unreadable("table.no-such-rule", count=len(offered))
            rules.with_options(options)
            return options


def _who(screen: Screen, wishes: Setup) -> Setup:
    screen.say("start.who-else" if wishes.bots else "start.who", seats=tuple(wishes.bots))
    screen.say("start.who-forms")
    while True:
        with screen.complaining():
            seated = read_seating(screen.ask((), screen.prompt()), wishes)
            break
    screen.follow(seated)
    screen.say("start.seated", seats=seated.seats)
    unrated = (seat for seat in seated.bots if seated.bots[seat] == USUAL_BOT)
    levels = {seat: which_level(screen, seat) for seat in unrated if seat not in wishes.bots}
    return seated._replace(bots={**seated.bots, **levels})


def _board(screen: Screen, wishes: Setup) -> Setup:
    sizes = {
        name: screen.text("start.size", name=name, columns=board.columns, rows=board.rows)
        for name, board, *_ in map(load_spec, shipped_boards())
    }
    screen.say("start.board")
    return wishes._replace(spec=load_spec(screen.choose(sizes, USUAL_BOARD, list(sizes))))


def _house_rules(screen: Screen, wishes: Setup) -> Setup:
    assert wishes.spec is not None
    screen.say("start.house-rules")
    return wishes._replace(rules=which_rules(screen, wishes.spec.rules))


def _tasks(screen: Screen, wishes: Setup) -> Setup:
    screen.say("start.tasks")
    labels = {task: screen.text(f"start.task.{task}") for task in _TASKS}
    task = screen.choose(labels, "deals" if wishes.bots else "own")
    return wishes._replace(rolls=task in ("rolls", "both"), deals=task in ("deals", "both"))


def _starter(screen: Screen, wishes: Setup) -> Setup:
    screen.say("start.starter")
    labels = {seat: screen.text("seat", seat=seat) for seat in wishes.seats}
    labels[ROLL_OFF] = screen.text("start.roll-off")
    starter = screen.choose(labels, ROLL_OFF, wishes.seats)
    if starter == ROLL_OFF:
        starter, rounds = roll_off(wishes.seats, wishes.seed)
        for rolls in rounds:
            told = (screen.text("start.rolled", seat=seat, pips=rolls[seat]) for seat in rolls)
            screen.tell([f"  {', '.join(told)}"])
        screen.say("start.starts", seat=starter)
    return wishes._replace(starter=starter)


def read_seating(line: str, wishes: Setup) -> Setup:
    """Who is playing: names, colours, `red=Anna`, `bot`, or a number that counts the whole table.

    The names and bots among the wishes have their seats already.
    """
    items, spec = _items(_plain_bots(line)), wishes.spec
    names, bots = dict(wishes.names), dict(wishes.bots)
    placed = dict.fromkeys((*names, *bots), "")
    if len(items) == 1 and (count := number(items[0]) or 0) in range(1, len(SEATS) + 1):
        items = [""] * (count - len(placed) if count > len(placed) else count)
    unplaced = []
    people = any(keyword(item) is None and "=" not in item for item in items if item)
    for item in items:
        word, equals, who = item.partition("=")
        if spec and (own := to_keywords(word, spec).strip()) != word.strip() and own in SEATS:
            # A seat that the spec has named after someone is that player's.
            placed[own] = who.strip() or word.strip()
        # Among names, a colour with a capital is one more name.
        elif equals or (keyword(word) in SEATS and not (people and word.istitle())):
            placed[expect_keyword(word.strip(), SEATS)] = who.strip()
        else:
            unplaced.append(item)
    players = len(placed) + len(unplaced)
    if not 2 <= players <= len(SEATS):
        raise Unreadable("table.start.how-many")
    # Two players sit opposite (2.2).
    opposite = [SEATS[SEATS.index(seat) - 2] for seat in placed if players == 2]
    preferred = dict.fromkeys((*opposite, *default_seats(players), *SEATS))
    free = (seat for seat in preferred if seat not in placed)
    placed |= dict(zip(free, unplaced, strict=False))
    seats = tuple(seat for seat in SEATS if seat in placed)
    for seat in seats:
        meant = keyword(placed[seat])
        if meant in ("bot", *BOT_LEVELS):
            bots[seat] = USUAL_BOT if meant == "bot" else meant
        elif placed[seat]:
            names[seat] = clean_name(placed[seat])
    return wishes._replace(seats=seats, names=names, bots=bots)


def _plain_bots(line: str) -> str:
    """`a bot`, `the computer` and `two strong bots` as one keyword for each."""
    tables = [Words(language).entry("table.start") for language in languages()]
    bots, articles, counts = (
        "|".join(word for table in tables for word in table[key])
        for key in ("bots", "articles", "counts")
    )
    levels = "|".join(spellings(BOT_LEVELS))
    pattern = (
        rf"(?<![\w-])(?:(?:{articles}|([23]|{counts})) +)?(?:({levels})\w* +)?(?:{bots})(?![\w-])"
    )

    def plain(found: re.Match[str]) -> str:
        gap = ", " if re.search("[,;]", line) else " "
        return gap.join([found[2] or "bot"] * (number(found[1] or "1") or 1))

    return re.sub(pattern, plain, line, flags=re.IGNORECASE)


def _items(line: str) -> list[str]:
    """Blanks separate the players only where no comma does."""
    ands = "|".join(Words(language).entry("word.and") for language in languages())
    parts = re.split(r"[,;]" if re.search("[,;]", line) else r"\s", line)
    items = (item.strip() for part in parts for item in re.split(rf" (?:{ands}|&) ", f" {part} "))
    return [item for item in items if item]
