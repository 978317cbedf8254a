"""A report's names and numbers in the reader's language, for the terminal and the charts."""

from referee.narration import tell_house_rules
from referee.simulation.estimates import Estimate, are_even
from referee.simulation.report import AFTER_A_LOSS, Report, Run, is_share
from referee.words import Words

RUN_LETTERS = "AB"


def figure_label(group: str, name: str, words: Words) -> str:
    if group == "seat_wins":
        return words.say(f"colour.{name}")
    if group.startswith("cards"):
        return words.say(f"card.{name}.name")
    return words.say(f"simulation.{group}.{name}")


def show_number(number: float, decimals: int, words: Words, signed: bool = False) -> str:
    sign = "+" if signed and round(number, decimals) > 0 else ""
    return sign + words.number(number, decimals)


def show_estimate(
    group: str, name: str, estimate: Estimate, words: Words, signed: bool = False
) -> tuple[str, str]:
    """Its value and its interval. A difference of shares is in points, which carry no sign."""
    percent = is_share(group, name)
    decimals = 1 if percent or name in ("median_turns", "mean_turns", *AFTER_A_LOSS) else 2
    value, low, high = (
        show_number(100 * number if percent else number, decimals, words, signed)
        for number in estimate
    )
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


def tell_fairness(run: Run, group: str, games: int, words: Words) -> str:
    """Whether the seats, or the places in the turn order, win equally often."""
    even = are_even([share.value for share in run.figures[group].values()], games)
    kind = "too-few" if even is None else f"{group}-{'even' if even else 'uneven'}"
    return words.say(f"simulation.verdict.{kind}", **extremes(run, group, words))


def extremes(run: Run, group: str, words: Words) -> dict[str, object]:
    """The seat or place that wins most, the one that wins least, and their shares."""
    wins = {figure_label(group, key, words): one.value for key, one in run.figures[group].items()}
    best, worst = (pick(wins, key=wins.__getitem__) for pick in (max, min))
    return {"best": best, "worst": worst, "most": wins[best], "least": wins[worst]}
