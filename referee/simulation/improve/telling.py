"""What a search changed and found, as sentences."""

from referee.narration.events import tell_house_rule
from referee.simulation.improve.plans import Change
from referee.simulation.improve.search import Findings, Improvement
from referee.simulation.report import WINS, Run
from referee.simulation.verdict import TOLERANCE
from referee.simulation.wording import figure_label
from referee.spec import CENTRE, Board
from referee.spec.pace import minutes_for
from referee.words import Words


def tell_change(change: Change, board: Board, words: Words) -> str:
    if change.kind == "rule":
        name, value = change.name.split("=")
        return words.say(
            "improve.rule", name=name, value=value, about=tell_house_rule(name, value, words)
        )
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
    lines = [_verdict(after, words)]
    if after.is_fair and result.before and not result.changes:
        lines.append(words.say("improve.unchanged"))
    for key, runs in (("improve.before", before), ("improve.after", after.runs)):
        lines += (words.say(key, players=len(run.bots), **_shares(run, words)) for run in runs)
    lines.append(words.say("improve.length", **_length(after.runs[0])))
    lines += (words.say("improve.was", **_length(run)) for run in before[:1])
    return [*lines, words.say("improve.checked", games=after.games)]


def _length(run: Run) -> dict[str, int]:
    turns = round(run.figures["game"]["median_turns"].value)
    idle, fields = len(run.idle_fields()), len(run.board.fields)
    return {"turns": turns, "minutes": minutes_for(turns), "idle": idle, "fields": fields}


def _shares(run: Run, words: Words) -> dict[str, str]:
    def listed(group: str) -> str:
        shares = run.figures[group].items()
        return ", ".join(
            f"{figure_label(group, name, words)} {words.percent(share.value, 1)}"
            for name, share in shares
        )

    return {group: listed(group) for group in WINS}


def _verdict(after: Findings, words: Words) -> str:
    edge, run, group, name = after.widest_edge()
    if after.is_fair:
        return words.say("improve.fair", edge=words.number(100 * edge, 1))
    said = [words.say("improve.short")]
    if edge > TOLERANCE:
        share = run.figures[group][name]
        facts = {"players": len(run.bots), "who": figure_label(group, name, words)}
        excess = words.number(max(0.1, 100 * (edge - TOLERANCE)), 1)
        said.append(
            words.say(
                f"improve.{group}", **facts, share=words.percent(share.value, 1), excess=excess
            )
        )
        by_chance = edge - TOLERANCE < (share.high - share.low) / 2
        said.append(
            words.say("improve.chance") if by_chance else _obstacle(run.board, group, words)
        )
    if after.stand_offs:
        said.append(
            words.say("improve.stand-offs", stuck=after.stand_offs, games=after.cautious_games)
        )
    return " ".join(said)


def _obstacle(board: Board, group: str, words: Words) -> str:
    """What the search may not change, and could not make up for."""
    centre = [cell for cell, field in board.cells.items() if field == CENTRE]
    for seat, ((x, y), _) in board.gates.items():
        if any(abs(x - column) + abs(y - row) == 1 for column, row in centre):
            return words.say("improve.gate-at-centre", seat=seat)
    steps = board.steps_to_centre()
    near, far = (pick(steps, key=steps.__getitem__) for pick in (min, max))
    if steps[near] < steps[far]:
        return words.say(
            "improve.uneven-ways", near=near, far=far, least=steps[near], most=steps[far]
        )
    return words.say("improve.short-ways" if group == "order_wins" else "improve.more-games")
