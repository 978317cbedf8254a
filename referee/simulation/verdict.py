"""What a run comes to, in plain words: fair or not, how long, how harsh."""

from collections.abc import Collection

from referee.simulation.estimates import Estimate, are_even
from referee.simulation.report import IDLE, WINS, Run, is_share
from referee.simulation.wording import extremes, figure_label, show_estimate
from referee.spec.house_rules import SECONDS_A_TURN, minutes_for
from referee.words import Words

TOLERANCE = 0.02
"""A share of wins this near to an even one counts as fair."""
_FEWEST_GAMES = 1000
"""With fewer won games, a share is uncertain by over 3 points, and fairness does not show."""
_MOST_GAMES = 0.9
_HARSHNESS = ((0.1, "gentle"), (0.4, "risky"), (1, "harsh"))
"""Up to what share of games with someone put out each word holds."""
_KINDS = ("fair", "nearly-fair", "more-games", "unfair")
_SURE = 3 / 1.96
_MOST_CHANGES = 6
_REPEATS = ("median_turns", "knights_lost", "lead_changes_per_100_turns")
"""Another figure tells nearly the same."""


def tell_verdict(run: Run, games: int, words: Words) -> list[str]:
    sentences = [tell_shares(run, games, words), _length(run, words), _harshness(run, words)]
    if games >= 1 / IDLE and (idle := run.idle_fields()):
        fields = len(run.board.fields)
        sentences.append(words.say("simulation.verdict.idle", idle=len(idle), fields=fields))
    return sentences


def tell_comparison(run: Run, words: Words) -> str:
    """What differs from the first run beyond chance, in one sentence.

    So many rows are compared that a star alone is too little: this takes three standard errors.
    """
    changes = []
    for group, differences in run.differences.items():
        for name, change in differences.items():
            reach = change.value - change.low if change.value > 0 else change.high - change.value
            if abs(change.value) > _SURE * reach and name not in _REPEATS:
                changes.append(_change(group, name, change, words))
    said = changes[:_MOST_CHANGES]
    if more := changes[_MOST_CHANGES:]:
        said.append(words.say("simulation.changed.more", count=len(more)))
    return words.say(f"simulation.changed.{'some' if said else 'none'}", changes="; ".join(said))


def _change(group: str, name: str, change: Estimate, words: Words) -> str:
    amount, _ = show_estimate(group, name, change, words, signed=True)
    if is_share(group, name):
        amount = words.say("simulation.changed.points", number=amount)
    label = figure_label(group, name, words)
    return words.say(f"simulation.changed.{group}", figure=label, change=amount)


def tell_shares(run: Run, games: int, words: Words) -> str:
    """Fair or not, with every cause: the seats, the turn order, or both."""
    # Among different bots, a seat's wins tell of its bot and not of the board.
    groups = WINS if len(set(run.bots.values())) == 1 else ("order_wins",)
    kinds = {group: _fairness(run.figures[group].values(), games) for group in groups}
    kind = max(kinds.values(), key=_KINDS.index)
    if kind == "more-games":
        return words.say("simulation.verdict.more-games", games=2 * _FEWEST_GAMES)
    gaps = []
    for group in (group for group in groups if kinds[group] in ("nearly-fair", "unfair")):
        gaps.append(words.say(f"simulation.verdict.{group}", **extremes(run, group, words)))
    shares = [share.value for group in groups for share in run.figures[group].values()]
    alike = words.say("simulation.verdict.alike", least=min(shares), most=max(shares))
    return words.say(f"simulation.verdict.{kind}", gap=" ".join(gaps) or alike)


def _fairness(wins: Collection[Estimate], games: int) -> str:
    shares = [share.value for share in wins]
    low, high = (sum(shares) / len(wins) + way * TOLERANCE for way in (-1, 1))
    even = are_even(shares, games)
    if even is False and any(share.low > high or share.high < low for share in wins):
        return "unfair"
    if round(sum(shares) * games) < _FEWEST_GAMES:
        return "more-games"
    return "fair" if even or all(low <= share <= high for share in shares) else "nearly-fair"


def _length(run: Run, words: Words) -> str:
    game = run.figures["game"]
    capped, turns = game["capped"].value, round(game["median_turns"].value)
    if capped >= 1 - _MOST_GAMES:
        return words.say("simulation.verdict.endless", share=capped, turns=max(run.lengths))
    time = {"minutes": minutes_for(turns), "seconds": SECONDS_A_TURN}
    return words.say(
        "simulation.verdict.length", turns=turns, most=run.over_after(_MOST_GAMES), **time
    )


def _harshness(run: Run, words: Words) -> str:
    dragons = {name: estimate.value for name, estimate in run.figures["dragons"].items()}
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
