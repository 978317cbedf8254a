"""The study in docs/balance.md: prints its tables and redraws its chart.

python -m benchmarks.balance [racer] [speed] [players] [strong]
"""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from reditum_print.charts.page import chart_page
from reditum_print.edition import kit_words
from reditum_print.writers.svg import svg_bytes
from referee.rules import Action
from referee.simulation import Figures, Run, Setup, Trial, run_trial
from referee.simulation.estimates import are_even
from referee.simulation.outcome import Figure
from referee.simulation.report import GAME_FIGURES
from referee.simulation.wording import figure_label, show_estimate
from referee.spec import load_spec
from referee.spec.board import default_seats
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES

SEED = 2
GAMES = 3200
FEWER_PLAYERS_GAMES = 1800
STRONG_GAMES = 48
BOARDS = ("standard", "quick", "long")
RULES = (
    *(f"{name}={values[1]}" for name, values in CHOICES.items() if len(values) == 2),
    *(f"{card}={amount}" for card in ("speed", "strength") for amount in (1, 3)),
)
CHART = Path(__file__).parent.parent / "docs" / "balance.svg"
WORDS = kit_words("en")

STARTER = ("order_wins", "1")
HEADLINES = {
    "Turns, mean": ("game", "mean_turns"),
    "Starter wins": STARTER,
    "First taker wins": ("game", "first_taker_wins"),
    "Changes of the lead": ("game", "lead_changes"),
    "Knights lost": ("game", "knights_lost"),
    "Duels": ("game", "duels"),
    "Speed played": ("cards_played", "speed"),
}


def setup(
    board: str = "standard", rules: Iterable[str] = (), players: int = 4, level: str = "racer"
) -> Setup:
    spec = load_spec(board)
    return Setup(spec, spec.rules.with_options(rules), dict.fromkeys(default_seats(players), level))


def dealt_to_red(card: str, usual: Setup) -> Setup:
    return usual._replace(opening=(Action("set", ("hand", "red", card)),))


def cell(figures: Figures, figure: Figure, signed: bool = False) -> str:
    group, name = figure
    estimate = figures[group][name]
    value, interval = show_estimate(group, name, estimate, WORDS, signed)
    return f"{f'**{value}**' if signed and estimate.excludes_zero else value} ({interval})"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def print_side_by_side(runs: Mapping[str, Run]) -> None:
    figures = [("game", name) for name in GAME_FIGURES]
    for group in ("order_wins", "seat_wins"):
        figures += [(group, name) for name in next(iter(runs.values())).figures[group]]
    rows = (
        [
            figure_label(*figure, WORDS) + " wins" * (figure[0] != "game"),
            *(cell(run.figures, figure) for run in runs.values()),
        ]
        for figure in figures
    )
    print_table(["", *runs], rows)


def racer_study() -> None:
    """One trial, so that every change is set against the same games on the standard board."""
    setups = {board: setup(board) for board in BOARDS}
    setups |= {rule: setup(rules=[rule]) for rule in RULES}
    setups |= {card: dealt_to_red(card, setup()) for card in CARDS}
    report = run_trial(Trial(tuple(setups.values()), GAMES, SEED))
    runs = dict(zip(setups, report.runs, strict=True))
    print_side_by_side({board: runs[board] for board in BOARDS})
    print_table(
        ["Change", *HEADLINES],
        (
            [f"`{change}`", *(cell(runs[change].differences, f, True) for f in HEADLINES.values())]
            for change in (*BOARDS[1:], *RULES)
        ),
    )
    usual = runs["standard"].figures
    print_table(
        ["Card", "Worth, in points", "Drawn per game", "Played per game"],
        (
            [
                figure_label("cards_drawn", card, WORDS),
                cell(runs[card].differences, ("seat_wins", "red"), signed=True),
                *(cell(usual, (group, card)) for group in ("cards_drawn", "cards_played")),
            ]
            for card in CARDS
        ),
    )
    page = chart_page(report._replace(runs=(runs["standard"], runs["long"])), WORDS)
    CHART.write_bytes(svg_bytes(page, WORDS.say("chart.title")))


def speed_study() -> None:
    slow = setup(rules=["speed=1"])
    _, run = run_trial(Trial((slow, dealt_to_red("speed", slow)), GAMES, SEED)).runs
    print(f"Speed under speed=1: {cell(run.differences, ('seat_wins', 'red'), signed=True)}\n")


def players_study() -> None:
    rows = []
    for players in (2, 3):
        setups = tuple(setup(board, players=players) for board in BOARDS)
        for run in run_trial(Trial(setups, FEWER_PLAYERS_GAMES, SEED)).runs:
            shares = [share.value for share in run.figures["seat_wins"].values()]
            seats = " / ".join(f"{share:.1%}" for share in shares)
            seats += "" if are_even(shares, FEWER_PLAYERS_GAMES) else ", uneven"
            figures = (("game", "median_turns"), STARTER, ("game", "first_taker_wins"))
            rows.append([str(players), run.name, *(cell(run.figures, f) for f in figures), seats])
    heads = ["Players", "Board", "Turns, median", "Starter wins", "First taker wins", "Seats"]
    print_table(heads, rows)


def strong_study() -> None:
    setups = {
        "standard": setup(level="strong"),
        "long": setup("long", level="strong"),
    }
    runs = run_trial(Trial(tuple(setups.values()), STRONG_GAMES, SEED)).runs
    rows = (
        [label, *(cell(run.figures, figure) for run in runs)] for label, figure in HEADLINES.items()
    )
    print_table(["", *setups], rows)


STUDIES = {
    "racer": racer_study,
    "speed": speed_study,
    "players": players_study,
    "strong": strong_study,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= STUDIES.keys():
        sys.exit(__doc__)
    for study in sys.argv[1:] or STUDIES:
        STUDIES[study]()
