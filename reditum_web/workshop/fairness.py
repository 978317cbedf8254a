"""Each seat's share of the wins while games are simulated, and the search for a fair board."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from htpy import Node, b, div, h2, img, li, line, p, progress, rect, small, span, svg, ul

from reditum_web.jobs import Job
from reditum_web.screens.widgets import bullets, folded, icon, target
from reditum_web.workshop.assets import sprite
from reditum_web.workshop.drafts import digest
from reditum_web.workshop.visit import HostVisit, entry, options
from referee.narration.events import tell_house_rule
from referee.simulation import Estimate, Run, Simulation, Trial
from referee.simulation.improve import GAMES, Change, Improvement, Search, tell_change, tell_outcome
from referee.simulation.trial import racers
from referee.simulation.wording import tell_fairness
from referee.spec import Spec
from referee.spec.board import default_seats
from referee.spec.writing import with_map, with_rules
from referee.steps import Steps

PLAYERS = ("4", "3", "2")

_LIVE_GAMES = 4000
_GAMES_FOR_A_VERDICT = 1200
_TURN_CAP = 300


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
    run: Run | None = job.latest
    wins = run.figures["seat_wins"] if run else {}
    games = run.games if run else 0
    # Games that nobody wins say nothing about the seats.
    won = games * sum(share.value for share in wins.values())
    shares = [
        h2[visit.say("fair.title")],
        _bars(visit, wins),
        small("#games-played", data_games=games)[visit.say("fair.games", count=games)],
        run and won >= _GAMES_FOR_A_VERDICT and p[tell_fairness(run, visit.words)],
    ]
    counts = {count: count for count in reversed(PLAYERS)}
    offer = [
        options("seats", visit.say("print.players"), counts, players),
        entry(target("improve", games=GAMES), "main")[icon("scales"), visit.say("fair.improve")],
    ]
    return Panel(shares, offer, _at_gates(visit, wins))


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


def _sampling(spec: Spec, players: int) -> Generator[Run, None, None]:
    simulation = Simulation(Trial((racers(spec, players),), _LIVE_GAMES, 1, _TURN_CAP))
    for _ in simulation.steps():
        yield simulation.report().runs[0]


def _at_gates(visit: HostVisit, wins: Mapping[str, Estimate]) -> dict[str, tuple[str, str]]:
    return {
        seat: (visit.words.percent(share.value), f"{100 * share.low:.0f}–{100 * share.high:.0f}")
        for seat, share in wins.items()
    }


def _bars(visit: HostVisit, wins: Mapping[str, Estimate]) -> Node:
    """The dashed line is an even share, and the dark one the interval."""
    theme, seats = visit.draft.theme, default_seats(_players(visit))
    rows, even = [], f"{100 / len(seats):.1f}%"
    for seat in seats:
        share, bar = wins.get(seat), []
        if share:
            value, low, high = (f"{100 * part:.1f}%" for part in share)
            bar.append(rect(width=value, height="100%", fill=theme.colour(seat)))
            bar.append(line(".interval", x1=low, x2=high, y1="50%", y2="50%"))
        row = li[
            img(src=sprite(seat, theme), alt=visit.colour(seat)),
            svg(aria_hidden="true")[bar, line(".even", x1=even, x2=even, y2="100%")],
            b[visit.words.percent(share.value) if share else "…"],
            span(".unseen")[share and visit.say("fair.interval", low=share.low, high=share.high)],
        ]
        rows.append(row)
    return ul(".shares")[rows]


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
        bool(wins) and _bars(visit, wins),
        div(".row.answers")[answers if changes else entry("refuse", "main")[visit.say("close")]],
        p[verdict],
    ]
    stack = div(".stack")[(p[one] for one in figures)]
    account = [bullets(changes), figures and folded(visit.say("fair.figures"), stack)]
    return Panel(shares, account, _at_gates(visit, wins), True, found.spec.board.drawing)


def _change(visit: HostVisit, change: Change, spec: Spec) -> str:
    if change.kind != "rule":
        return tell_change(change, spec.board, visit.words)
    name, value = change.name.split("=")
    return visit.say("fair.rule", about=tell_house_rule(name, value, visit.words))


HANDLERS = {"improve": start_search, "enough": end_search, "take": take, "refuse": refuse}
