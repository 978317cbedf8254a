"""What a search changed and found, as sentences."""

from collections.abc import Iterator
from math import dist

from referee.narration.events import tell_house_rule
from referee.simulation.figures import WINS
from referee.simulation.improve.plans import Change
from referee.simulation.improve.search import Findings, Improvement
from referee.simulation.trial import TOLERANCE, Run
from referee.simulation.wording import figure_label
from referee.spec import CENTRE, Board
from referee.spec.house_rules import minutes_for
from referee.words import Words


def tell_change(change: Change, board: Board, words: Words) -> str:
    if change.kind == "rule":
        name, value = change.name.split("=")
        about = tell_house_rule(name, value, words)
        return words.say("improve.rule", name=name, value=value, about=about)
    one, other = (board.cells[cell] for cell in change.cells)
    if CENTRE in (one, other):
        return words.say(f"improve.{change.kind}-centre", field=other if one == CENTRE else one)
    return words.say(f"improve.{change.kind}", one=one, other=other, pile=change.name)


def tell_outcome(result: Improvement, words: Words) -> list[str]:
    """The verdict first; then the shares and the length, and what they were before any change."""
    words, after = result.spec.words(words), result.after
    if not after:
        return [words.say("improve.stopped")]
    before = result.before.runs if result.before and result.changes else ()
    lines = [" ".join(_verdict(after, words))]
    if after.is_fair and result.before and not result.changes:
        lines.append(words.say("improve.unchanged"))
    for key, runs in (("improve.before", before), ("improve.after", after.runs)):
        for run in runs:
            shares = {group: _shares(run, group, words) for group in WINS}
            lines.append(words.say(key, players=len(run.bots), **shares))
    lines.append(words.say("improve.length", **_length(after.runs[0])))
    lines += (words.say("improve.was", **_length(run)) for run in before[:1])
    return [*lines, words.say("improve.checked", games=after.games)]


def _length(run: Run) -> dict[str, int]:
    turns = round(run.values("game")["median_turns"])
    idle, fields = len(run.idle_fields()), len(run.board.fields)
    return {"turns": turns, "minutes": minutes_for(turns), "idle": idle, "fields": fields}


def _shares(run: Run, group: str, words: Words) -> list[str]:
    shares = run.values(group).items()
    return [f"{figure_label(group, name, words)} {words.percent(one, 1)}" for name, one in shares]


def _verdict(after: Findings, words: Words) -> Iterator[str]:
    edge, run, group, name = after.widest_edge()
    kind = "fair" if after.is_fair else "short"
    yield words.say(f"improve.{kind}", edge=words.number(100 * edge, 1))
    if edge > TOLERANCE:
        value, low, high = run.figures[group][name]
        who, share = figure_label(group, name, words), words.percent(value, 1)
        miss = words.number(max(0.1, 100 * (edge - TOLERANCE)), 1)
        yield words.say(f"improve.{group}", players=len(run.bots), who=who, share=share, miss=miss)
        by_chance = edge - TOLERANCE < (high - low) / 2
        yield words.say("improve.chance") if by_chance else _obstacle(run, group, words)
    if after.stand_offs:
        yield words.say("improve.stand-offs", stuck=after.stand_offs, games=after.cautious_games)


def _obstacle(run: Run, group: str, words: Words) -> str:
    """What the search may not change, and could not make up for."""
    board = run.board
    centre = [cell for cell, field in board.cells.items() if field == CENTRE]
    for seat in run.bots:
        if any(dist(board.gates[seat][0], cell) == 1 for cell in centre):
            return words.say("improve.gate-at-centre", seat=seat)
    if group == "order_wins":
        return words.say("improve.short-ways")
    (least, near), *_, (most, far) = sorted((board.steps_to_centre()[s], s) for s in run.bots)
    cause = "uneven-ways" if least < most else "more-games"
    return words.say(f"improve.{cause}", near=near, far=far, least=least, most=most)
