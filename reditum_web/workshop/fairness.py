"""Each seat's share of the wins while games are simulated, and the search for a fair board."""

from collections.abc import Mapping
from typing import NamedTuple

from htpy import (
    Element,
    Node,
    b,
    details,
    div,
    h2,
    img,
    li,
    line,
    p,
    progress,
    rect,
    small,
    span,
    summary,
    svg,
    ul,
)

from reditum_print.art.theme import Theme
from reditum_web.jobs import Job, Steps
from reditum_web.screens.widgets import icon, target
from reditum_web.workshop.assets import sprite
from reditum_web.workshop.drafts import digest
from reditum_web.workshop.visit import HostVisit, entry, options
from referee.narration.events import tell_house_rule
from referee.simulation import Estimate, Run, Setup, Simulation, Trial
from referee.simulation.improve import GAMES, Change, Improvement, Search, tell_change, tell_outcome
from referee.simulation.verdict import tell_shares
from referee.spec import Spec
from referee.spec.board import default_seats
from referee.spec.writing import with_map, with_rules

PLAYERS = ("4", "3", "2")

_LIVE_GAMES = 4000
_GAMES_FOR_A_VERDICT = 1200
_TURN_CAP = 300


class Sample(NamedTuple):
    run: Run
    games: int


class Panel(NamedTuple):
    shares: Node = None
    improving: Node = None
    at_gates: Mapping[str, tuple[str, str]] = {}
    """Each seat's share and its interval."""
    is_searching: bool = False
    """Also while the result waits to be taken or refused."""
    proposal: tuple[str, ...] = ()
    """The map that the search has found."""


def panel(visit: HostVisit) -> Panel:
    """Starts the job that it shows, and stops the other."""
    if search := _search(visit):
        visit.stop_job("shares")
        return _searching(visit, search)
    if visit.draft.faults:
        stop(visit)
        return Panel([h2[visit.say("fair.title")], p[visit.say("fair.waits")]])
    visit.stop_job("search")
    spec, players = visit.draft.spec, _players(visit)
    key = spec.board.drawing, spec.rules, players
    job = visit.job("shares", key, lambda: _sampling(spec, players), live=True)
    sample: Sample | None = job.result or job.latest
    wins = sample.run.figures["seat_wins"] if sample else {}
    shares = [
        h2[visit.say("fair.title")],
        _bars(visit, visit.draft.theme, players, wins),
        _verdict(visit, sample),
    ]
    return Panel(shares, _offer(visit), _at_gates(visit, wins))


def stop(visit: HostVisit) -> None:
    visit.stop_job("shares")
    visit.stop_job("search")


def start_search(visit: HostVisit) -> None:
    """`games` is its budget. Each search has the next seed, so that trying again may do better."""
    games = visit.text("games")
    visit.require(games.isdecimal() and len(games) < 7, "unreadable")
    visit.remember("budget", games)
    visit.remember("seed", str(int(visit.remembered("seed") or 0) + 1))
    visit.remember("search", _wanted(visit))


def end_search(visit: HostVisit) -> None:
    """Make do with the best board so far."""
    visit.remember("enough", visit.remembered("search"))


def take(visit: HostVisit) -> None:
    search = _search(visit)
    if search and (found := search.result):
        drawing, rules = found.spec.board.drawing, found.spec.rules
        visit.change(lambda text: with_rules(with_map(text, drawing), rules))
    refuse(visit)


def refuse(visit: HostVisit) -> None:
    visit.remember("search", "")


def _players(visit: HostVisit) -> int:
    return int(visit.chosen("seats", PLAYERS))


def _wanted(visit: HostVisit) -> str:
    spec = visit.draft.spec
    return digest((spec.board.drawing, spec.rules, _players(visit), visit.remembered("seed")))


def _search(visit: HostVisit) -> Job[Improvement] | None:
    """The search that was asked for, unless the map or the rules have changed since."""
    key = _wanted(visit)
    if visit.remembered("search") != key or visit.draft.faults:
        refuse(visit)
        return None
    spec, players = visit.draft.spec, (_players(visit),)
    games, seed = int(visit.remembered("budget")), int(visit.remembered("seed"))

    def steps() -> Steps[Improvement]:
        search = Search(spec, players, games, seed)
        for done in search.steps():
            if visit.remembered("enough") == key:
                break
            yield done
        return search.best()

    return visit.job("search", key, steps, live=True)


def _sampling(spec: Spec, players: int) -> Steps[Sample]:
    setup = Setup(spec, spec.rules, dict.fromkeys(default_seats(players), "racer"))
    simulation = Simulation(Trial((setup,), games=_LIVE_GAMES, seed=1, turn_cap=_TURN_CAP))
    for _ in simulation.steps():
        yield Sample(simulation.report().runs[0], simulation.games)
    return Sample(simulation.report().runs[0], simulation.games)


def _at_gates(visit: HostVisit, wins: Mapping[str, Estimate]) -> dict[str, tuple[str, str]]:
    return {
        seat: (visit.words.percent(share.value), f"{100 * share.low:.0f}–{100 * share.high:.0f}")
        for seat, share in wins.items()
    }


def _bars(visit: HostVisit, theme: Theme, players: int, wins: Mapping[str, Estimate]) -> Element:
    """The dashed line is an even share, and the dark one the interval."""
    rows, even = [], f"{100 / players:.1f}%"
    for seat in default_seats(players):
        share, bar, figure = wins.get(seat), list[Node](), "…"
        if share:
            value, low, high = (f"{100 * part:.1f}%" for part in share)
            bar += [
                rect(width=value, height="100%", fill=theme.colour(seat)),
                line(".interval", x1=low, x2=high, y1="50%", y2="50%"),
            ]
            figure = visit.words.percent(share.value)
        spread = share and visit.say("fair.interval", low=share.low, high=share.high)
        rows.append(
            li[
                img(src=sprite(seat, theme), alt=visit.colour(seat)),
                svg(aria_hidden="true")[bar, line(".even", x1=even, x2=even, y2="100%")],
                b[figure],
                span(".unseen")[spread],
            ]
        )
    return ul(".shares")[rows]


def _verdict(visit: HostVisit, sample: Sample | None) -> Node:
    games = sample.games if sample else 0
    is_known = sample is not None and games >= _GAMES_FOR_A_VERDICT
    if sample and is_known:
        # Games that nobody wins say nothing about the seats.
        won = games * sum(share.value for share in sample.run.figures["seat_wins"].values())
        is_known = won >= _GAMES_FOR_A_VERDICT
    return [
        small("#games-played", data_games=games)[visit.say("fair.games", count=games)],
        sample and is_known and p[tell_shares(sample.run, games, visit.words)],
    ]


def _offer(visit: HostVisit) -> Node:
    counts = {count: count for count in reversed(PLAYERS)}
    return [
        options("seats", visit.say("print.players"), counts, _players(visit)),
        entry(target("improve", games=GAMES), "main")[icon("scales"), visit.say("fair.improve")],
    ]


def _searching(visit: HostVisit, search: Job[Improvement]) -> Panel:
    found, title = search.result, visit.say("fair.searching")
    if search.problem:
        leave = entry("refuse")[visit.say("close")]
        return Panel(p[search.problem.cause(visit.words)], leave, is_searching=True)
    if found is None:
        bar = progress(value=round(100 * search.progress), max=100, aria_label=title)
        ways_out = entry("enough")[visit.say("fair.enough")], entry("refuse")[visit.say("cancel")]
        waiting = [visit.picture("wizard", style="thinking"), div(".row.answers")[ways_out]]
        return Panel([h2[title], bar, p[visit.say("fair.takes")]], waiting, is_searching=True)
    wins = found.after.runs[0].figures["seat_wins"] if found.after else {}
    changes = [_change(visit, change, found.spec) for change in found.changes]
    verdict, *figures = tell_outcome(found, visit.words)
    answers = [
        entry("take", "main")[icon("done"), visit.say("fair.take")],
        entry("refuse")[visit.say("fair.refuse")],
    ]
    shares = [
        h2[visit.say("fair.found", count=len(changes)) if changes else visit.say("fair.same")],
        bool(wins) and _bars(visit, visit.draft.theme, _players(visit), wins),
        div(".row.answers")[answers if changes else entry("refuse", "main")[visit.say("close")]],
        p[verdict],
    ]
    account = [
        ul(".bullets")[(li[change] for change in changes)],
        figures
        and details[summary[visit.say("fair.figures")], div(".stack")[(p[one] for one in figures)]],
    ]
    return Panel(shares, account, _at_gates(visit, wins), True, found.spec.board.drawing)


def _change(visit: HostVisit, change: Change, spec: Spec) -> str:
    if change.kind != "rule":
        return tell_change(change, spec.board, visit.words)
    name, value = change.name.split("=")
    return visit.say("fair.rule", about=tell_house_rule(name, value, visit.words))


HANDLERS = {"improve": start_search, "enough": end_search, "take": take, "refuse": refuse}
