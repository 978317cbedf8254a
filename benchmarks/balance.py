"""The studies in docs/balance.md: prints their tables, and `family` redraws the chart.

python -m benchmarks.balance [boards] [lair] [pocket] [family] [harsh-rules] [other-rules] [cards]

All of it takes about half an hour of one core. A figure is from 3200 games with seed 2, and one on
the harsh rules from 1600. The fair boards get more games, with other dice than those that chose
their walls. ± is half a 95% interval. A card's worth is the change in red's share of wins when red
starts with it; the racer never plays the blank, so that row is a control.

`lair` was made for a median of 45 to 70 turns, a dragon attack a game, at most 8 idle fields and no
stand-off. `pocket` started from the labyrinth that seemed gentlest to casual players, among
the first 110 of size 7 whose gates are at least four fields from the centre.
"""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from reditum_print.charts.page import chart_page
from reditum_print.edition import kit_words
from reditum_print.writers.svg import svg_bytes
from referee.bots import play_game
from referee.bots.racer import Racer
from referee.rules import Action
from referee.simulation import Figures, Run, Setup, Trial
from referee.simulation.figures import Figure
from referee.simulation.wording import figure_label, show_estimate
from referee.simulation.workers import run_trial
from referee.spec import load_spec
from referee.spec.board import default_seats
from referee.spec.deck import CARDS

SEED = 2
GAMES = 3200
LAIR_GAMES = 12_000
"""Enough to tell a share of wins to within one point."""
POCKET_GAMES, POCKET_SEED = 9000, 60_414
LAIR_SEED = 60_413
"""Other dice than those with which its walls were chosen."""
BOARDS = ("standard", "quick", "long", "lair")
HARSH_RULES = ("shield=card-and-six", "dragon-victim=home", "treasure=returns", "last-knight=wins")
OTHER_RULES = (
    *("start=cards", "carrier=must-move", "draws=knight", "dragon-move=may"),
    *(f"{card}={amount}" for card in ("speed", "strength") for amount in (1, 3)),
)
CHART = Path(__file__).parent.parent / "docs" / "balance.svg"
WORDS = kit_words("en")

MEDIAN, TURNS = ("game", "median_turns"), ("game", "mean_turns")
FIRST_TAKER, SOMEONE_OUT = ("game", "first_taker_wins"), ("dragons", "someone_out")
ATTACKS, LEAD = ("dragons", "attacks"), ("game", "lead_changes")
LOSSES = (SOMEONE_OUT, ("dragons", "first_out_turn"), ("dragons", "turns_watched"))


def setup(
    board: str = "standard", rules: Iterable[str] = (), players: int = 4, level: str = "racer"
) -> Setup:
    spec = load_spec(board)
    return Setup(spec, spec.rules.with_options(rules), dict.fromkeys(default_seats(players), level))


def play(setups: Iterable[Setup], games: int = GAMES, seed: int = SEED) -> tuple[Run, ...]:
    return run_trial(Trial(tuple(setups), games, seed)).runs


def cell(figures: Figures, figure: Figure, signed: bool = False) -> str:
    """The value and half the width of its interval; a difference that leaves out zero is bold."""
    group, name = figure
    estimate = figures[group][name]
    value, _ = show_estimate(group, name, estimate, WORDS, signed)
    half = estimate._replace(value=(estimate.high - estimate.low) / 2)
    reach = show_estimate(group, name, half, WORDS)[0].rstrip("%")
    return f"{f'**{value}**' if signed and estimate.excludes_zero else value} ±{reach}"


def cells(run: Run, *figures: Figure) -> dict[str, str]:
    return {figure_label(*figure, WORDS): cell(run.figures, figure) for figure in figures}


def wins(run: Run, group: str = "order_wins") -> str:
    return ", ".join(f"{100 * share.value:.1f}" for share in run.figures[group].values())


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def print_columns(columns: Mapping[str, Mapping[str, str]]) -> None:
    labels = next(iter(columns.values()))
    rows = ([label, *(column[label] for column in columns.values())] for label in labels)
    print_table(["", *(f"`{name}`" for name in columns)], rows)


def stand_offs(board: str, games: int, seed: int) -> int:
    """Games of four very cautious players that reach the turn cap."""
    cautious, game = [Racer(caution=2, impatience=0)] * 4, setup(board).header(1).game()
    played = (list(play_game(game, cautious, f"{seed} {number}")) for number in range(games))
    return sum(rulings[-1].position.winner is None for rulings in played)


def board_column(board: str, games: int = GAMES, seed: int = SEED) -> dict[str, str]:
    four, three, two = (play([setup(board, players=n)], games, seed)[0] for n in (4, 3, 2))
    medians = (f"{run.figures['game']['median_turns'].value:.0f}" for run in (four, three, two))
    return {
        "Wins by turn order, %": wins(four),
        "The same, three players": wins(three),
        "The same, two players": wins(two),
        "Wins by seat, three players": wins(three, "seat_wins"),
        "Median turns of 4, 3, 2 players": ", ".join(medians),
        **cells(four, ATTACKS, SOMEONE_OUT, LEAD, FIRST_TAKER),
        "Idle fields": f"{len(four.idle_fields())} of {len(four.board.fields)}",
        "Stand-offs": f"{stand_offs(board, games // 4, seed)} of {games // 4}",
    }


def boards_study() -> None:
    print_columns({board: board_column(board) for board in BOARDS if board != "lair"})


def lair_study() -> None:
    print_columns({"lair": board_column("lair", LAIR_GAMES, LAIR_SEED)})


def pocket_study() -> None:
    (family,) = play([setup("pocket", level="casual")], GAMES, POCKET_SEED)
    column = board_column("pocket", POCKET_GAMES, POCKET_SEED)
    casual = {f"`casual`: {label}": c for label, c in cells(family, MEDIAN, *LOSSES).items()}
    (cautious,) = play([setup("pocket")._replace(cautious=True)], POCKET_GAMES // 12, POCKET_SEED)
    stalled = {"Stand-offs, each seat starting in turn": cell(cautious.figures, ("game", "capped"))}
    print_columns({"pocket": column | stalled | casual})


def family_study() -> None:
    setups = {count: [setup(b, (), count, "casual") for b in BOARDS] for count in (4, 2)}
    report = run_trial(Trial(tuple(setups[4]), GAMES, SEED))
    print_columns(
        {
            four.name: {
                "Wins by turn order, %": wins(four),
                **cells(four, MEDIAN, ATTACKS, *LOSSES),
                **{f"Two players: {label.lower()}": c for label, c in cells(two, *LOSSES).items()},
            }
            for four, two in zip(report.runs, play(setups[2]), strict=True)
        }
    )
    page = chart_page(report._replace(runs=(report.runs[0], report.runs[-1])), WORDS)
    CHART.write_bytes(svg_bytes(page, WORDS.say("chart.title")))


def print_rules(
    rules: Sequence[str], figures: Sequence[Figure], players: int, level: str, games: int = GAMES
) -> None:
    """Each rule's difference from the default rules, on the same dice."""
    _, *runs = play((setup("standard", rule, players, level) for rule in [[], *zip(rules)]), games)
    rows = (
        [f"`{rule}`", *(cell(run.differences, figure, signed=True) for figure in figures)]
        for rule, run in zip(rules, runs, strict=True)
    )
    print_table([f"{players} × `{level}`", *(figure_label(*f, WORDS) for f in figures)], rows)


def harsh_rules_study() -> None:
    for players in (4, 2):
        print_rules(HARSH_RULES, (TURNS, SOMEONE_OUT, FIRST_TAKER), players, "casual", GAMES // 2)


def other_rules_study() -> None:
    print_rules(OTHER_RULES, (TURNS, ("order_wins", "1"), FIRST_TAKER, LEAD), 4, "racer")


def cards_study() -> None:
    dealt = (setup()._replace(opening=(Action("set", ("hand", "red", c)),)) for c in CARDS)
    usual, *runs = play([setup(), *dealt])
    rows = (
        [
            figure_label("cards_drawn", card, WORDS),
            cell(run.differences, ("seat_wins", "red"), signed=True),
            *(cell(usual.figures, (group, card)) for group in ("cards_drawn", "cards_played")),
        ]
        for card, run in zip(CARDS, runs, strict=True)
    )
    print_table(["Card", "Worth, in points", "Drawn per game", "Played per game"], rows)


STUDIES = {
    "boards": boards_study,
    "lair": lair_study,
    "pocket": pocket_study,
    "family": family_study,
    "harsh-rules": harsh_rules_study,
    "other-rules": other_rules_study,
    "cards": cards_study,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= STUDIES.keys():
        sys.exit(__doc__)
    for study in sys.argv[1:] or STUDIES:
        STUDIES[study]()
