"""A report in the reader's language: its figures, its verdict, and all of it for a terminal."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from referee.narration import tell_house_rules
from referee.simulation.estimates import Estimate, are_even, ranked
from referee.simulation.figures import WINS, figure_names, is_share
from referee.simulation.trial import IDLE, TOLERANCE, Report, Run
from referee.spec.house_rules import SECONDS_A_TURN, minutes_for
from referee.words import Words

WIDTH = 79
_IN_TURNS = ("median_turns", "mean_turns", "first_out_turn", "turns_watched")
_FEWEST_GAMES = 1000
"""With fewer won games, a share is uncertain by over 3 points, and fairness does not show."""
_KINDS = ("fair", "nearly-fair", "more-games", "unfair")
_MOST_GAMES = 0.9
_HARSHNESS = ((0.1, "gentle"), (0.4, "risky"), (1, "harsh"))
"""Up to what share of games with someone put out each word holds."""
_SURE = 3 / 1.96
"""Among so many rows a star alone is too little: this takes three standard errors."""
_MOST_CHANGES = 6
_REPEATS = ("median_turns", "knights_lost", "lead_changes_per_100_turns")
"""Another figure tells nearly the same."""


class Row(NamedTuple):
    """A figure in a table."""

    label: str
    values: list[str]
    """That of each run, and of two runs their difference too."""
    interval: str
    """Of the last value."""
    differs: bool


def table_row(report: Report, group: str, name: str, words: Words) -> Row:
    estimates = [run.figures[group].get(name) for run in report.runs]
    shown = [show_estimate(group, name, estimate, words) for estimate in estimates]
    change = report.runs[-1].differences.get(group, {}).get(name)
    if len(shown) > 1:
        shown.append(show_estimate(group, name, change, words, signed=True))
    values = [value for value, _ in shown]
    differs = bool(change and change.excludes_zero)
    return Row(figure_label(group, name, words), values, shown[-1][1], differs)


def marked(report: Report) -> dict[str, Run]:
    """The runs by the mark that begins their lines, which a single run has no need of."""
    marks = ("A: ", "B: ") if len(report.runs) > 1 else ("",)
    return dict(zip(marks, report.runs, strict=True))


def figure_label(group: str, name: str, words: Words) -> str:
    if group == "seat_wins":
        return words.say(f"colour.{name}")
    if group.startswith("cards"):
        return words.say(f"card.{name}.name")
    return words.say(f"simulation.{group}.{name}")


def show_estimate(
    group: str, name: str, estimate: Estimate | None, words: Words, signed: bool = False
) -> tuple[str, str]:
    """Its value and its interval. A difference of shares is in points, which carry no sign."""
    if not estimate:
        return "-", ""
    percent = is_share(group, name)
    decimals = 1 if percent or name in _IN_TURNS else 2

    def shown(number: float) -> str:
        sign = "+" if signed and round(number, decimals) > 0 else ""
        return sign + words.number(number, decimals)

    value, low, high = (shown(100 * number if percent else number) for number in estimate)
    if percent and not signed:
        value = words.say("simulation.percent", number=value)
    return value, words.say("simulation.interval", low=low, high=high)


def tell_trial(report: Report, words: Words) -> str:
    return words.say("simulation.trial", count=report.games, seed=report.seed, cap=report.turn_cap)


def tell_setup(run: Run, words: Words) -> str:
    typed = words.entry("input")
    named = {seat: typed.get(level, [level])[0] for seat, level in run.bots.items()}
    levels = set(named.values())
    seats = [f"{words.say(f'colour.{seat}')} {level}" for seat, level in named.items()]
    bots = seats if len(levels) > 1 else [f"{len(seats)} × {levels.pop()}"]
    setup = words.say("simulation.setup", board=run.name, bots=bots)
    return " ".join((setup, *tell_house_rules(run.rules, words)))


def tell_evenness(run: Run, group: str, words: Words) -> str:
    """Whether the seats, or the places in the turn order, win equally often."""
    even = are_even(run.values(group).values(), run.games)
    kind = "too-few" if even is None else f"{group}-{'even' if even else 'uneven'}"
    return _tell_extremes(kind, run, group, words)


def tell_fairness(run: Run, words: Words) -> str:
    """Fair or not, with every cause: the seats, the turn order, or both."""
    # Among different bots, a seat's wins tell of its bot and not of the board.
    groups = WINS if len(set(run.bots.values())) == 1 else ("order_wins",)
    kinds = {group: _fairness(run, group) for group in groups}
    kind = max(kinds.values(), key=_KINDS.index)
    if kind == "more-games":
        return words.say("simulation.verdict.more-games", games=2 * _FEWEST_GAMES)
    uneven = [group for group in groups if kinds[group] in ("nearly-fair", "unfair")]
    gaps = " ".join(_tell_extremes(group, run, group, words) for group in uneven)
    shares = [share for group in groups for share in run.values(group).values()]
    alike = words.say("simulation.verdict.alike", least=min(shares), most=max(shares))
    return words.say(f"simulation.verdict.{kind}", gap=gaps or alike)


def _fairness(run: Run, group: str) -> str:
    wins = run.figures[group].values()
    shares = run.values(group).values()
    low, high = (sum(shares) / len(wins) + way * TOLERANCE for way in (-1, 1))
    even = are_even(shares, run.games)
    if even is False and any(share.low > high or share.high < low for share in wins):
        return "unfair"
    if round(sum(shares) * run.games) < _FEWEST_GAMES:
        return "more-games"
    return "fair" if even or all(low <= share <= high for share in shares) else "nearly-fair"


def _tell_extremes(key: str, run: Run, group: str, words: Words) -> str:
    """With the seat or place that wins most, the one that wins least, and their shares."""
    wins = {figure_label(group, name, words): share for name, share in run.values(group).items()}
    best, worst = (pick(wins, key=wins.__getitem__) for pick in (max, min))
    facts = {"best": best, "worst": worst, "most": wins[best], "least": wins[worst]}
    return words.say(f"simulation.verdict.{key}", **facts)


def tell_verdict(run: Run, words: Words) -> list[str]:
    """What a run comes to: fair or not, how long, how harsh, and how much of the board is idle."""
    sentences = [tell_fairness(run, words), _length(run, words), _harshness(run, words)]
    if run.games >= 1 / IDLE and (idle := run.idle_fields()):
        fields = len(run.board.fields)
        sentences.append(words.say("simulation.verdict.idle", idle=len(idle), fields=fields))
    return sentences


def _length(run: Run, words: Words) -> str:
    game = run.values("game")
    if game["capped"] >= 1 - _MOST_GAMES:
        return words.say("simulation.verdict.endless", share=game["capped"], turns=max(run.lengths))
    turns = round(game["median_turns"])
    most = ranked(run.lengths, _MOST_GAMES * run.games)
    time = {"minutes": minutes_for(turns), "seconds": SECONDS_A_TURN}
    return words.say("simulation.verdict.length", turns=turns, most=most, **time)


def _harshness(run: Run, words: Words) -> str:
    dragons = run.values("dragons")
    share = dragons["someone_out"]
    losses = words.say("simulation.verdict.no-loss")
    if share:
        turn, watched = round(dragons["first_out_turn"]), round(dragons["turns_watched"])
        losses = words.say("simulation.verdict.losses", share=share, turn=turn, watched=watched)
    kind = next(word for most, word in _HARSHNESS if share <= most)
    sentence = words.say(f"simulation.verdict.{kind}", losses=losses)
    if set(run.bots.values()) <= {"racer", "strong"} and run.rules.dragon_victim == "out":
        return f"{sentence} {words.say('simulation.verdict.careful')}"
    return sentence


def wrapped(text: str, mark: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=mark, subsequent_indent=" " * len(mark))


def tell_report(report: Report, words: Words) -> list[str]:
    runs = marked(report)
    words = words.renaming(report.runs[0].names)
    lines = wrapped(tell_trial(report, words))
    for mark, run in runs.items():
        lines += wrapped(tell_setup(run, words), mark)
    for run in report.runs[1:]:
        lines += ["", *wrapped(_comparison(run, words))]
    lines += [*_table(report, words), ""]
    for mark, run in runs.items():
        lines += wrapped(words.say("simulation.examples", **run.examples), mark)
    lines += wrapped(words.say("simulation.key-compared" if len(runs) > 1 else "simulation.key"))
    for mark, run in runs.items():
        lines += ["", mark + words.say("simulation.verdict.title")]
        for sentence in tell_verdict(run, words):
            lines += wrapped(sentence, " - ")
    return lines


def _table(report: Report, words: Words) -> Iterator[str]:
    groups = {
        group: [table_row(report, group, name, words) for name in names]
        for group, names in figure_names(report.runs[0].bots).items()
    }
    heads = ["A", "B", "B - A"] if len(report.runs) > 1 else [""]
    heads.append(words.say("simulation.interval-head"))
    cells = [[row.label, *row.values, row.interval] for rows in groups.values() for row in rows]
    cells.append(["", *heads])
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))

    def line(label: str, numbers: list[str]) -> str:
        columns = (cell.rjust(width + 2) for cell, width in zip(numbers, widths, strict=True))
        return f" {label:{first}}{''.join(columns)}".rstrip()

    for group, rows in groups.items():
        title = words.say(f"simulation.group.{group}")
        yield ""
        yield title + line("", heads)[len(title) :]
        for row in rows:
            yield line(row.label, [*row.values, row.interval]) + "*" * row.differs


def _comparison(run: Run, words: Words) -> str:
    """What differs from the first run beyond chance, in one sentence."""
    changes = []
    for group, differences in run.differences.items():
        for name, change in differences.items():
            reach = change.value - change.low if change.value > 0 else change.high - change.value
            if abs(change.value) <= _SURE * reach or name in _REPEATS:
                continue
            amount, _ = show_estimate(group, name, change, words, signed=True)
            if is_share(group, name):
                amount = words.say("simulation.changed.points", number=amount)
            label = figure_label(group, name, words)
            changes.append(words.say(f"simulation.changed.{group}", figure=label, change=amount))
    said = changes[:_MOST_CHANGES]
    if more := changes[_MOST_CHANGES:]:
        said.append(words.say("simulation.changed.more", count=len(more)))
    return words.say(f"simulation.changed.{'some' if said else 'none'}", changes="; ".join(said))
