"""The search: measure the board, play rounds on the most promising plans, and check the best."""

from collections.abc import Generator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from referee.simulation.improve.plans import Change, Outline, Plan
from referee.simulation.improve.ranking import Ranking
from referee.simulation.report import WINS, Run
from referee.simulation.running import Runner, Simulation
from referee.simulation.trial import Setup, Trial
from referee.simulation.verdict import TOLERANCE
from referee.spec import Spec
from referee.spec.board import default_seats
from referee.spec.writing import new_text, with_map, with_rules

GAMES = 24_000
"""The usual budget, for each number of players."""
_GLANCE, _CLOSE_LOOK, _ROUND, _CHECK = 0.05, 0.2, 0.027, 0.22
"""The shares of the budget for the old board, for one that may be fair, a plan, and the best."""
_CAUTIOUS = 14
"""One game in so many is played by very cautious racers."""
_FIRST_WALKS, _LONG_WALK, _SHORT_WALK = 4, 4000, 600
_SEEDS = 2**64


class Findings(NamedTuple):
    """The games on one board."""

    runs: tuple[Run, ...]
    """One for each number of players."""
    games: int
    """Of each run."""
    seed: int
    stand_offs: int
    cautious_games: int

    def widest_edge(self) -> tuple[float, Run, str, str]:
        """How far a share is from even at most, with its run, its group and its name."""
        edges = (
            (round(abs(share.value - 1 / len(run.bots)), 9), run, group, name)
            for run in self.runs
            for group in WINS
            for name, share in run.figures[group].items()
        )
        return max(edges, key=lambda edge: edge[0])

    @property
    def is_fair(self) -> bool:
        return self.widest_edge()[0] <= TOLERANCE and not self.stand_offs


class Improvement(NamedTuple):
    spec: Spec
    """With the new board, rules and text."""
    changes: tuple[Change, ...]
    before: Findings | None
    after: Findings | None
    """From games that chose nothing. Either is `None` if the search was stopped too early."""

    @property
    def is_fair(self) -> bool:
        return self.after is not None and self.after.is_fair


class Search:
    """Its result depends on its arguments alone, whichever runner plays the games."""

    def __init__(
        self, spec: Spec, players: Sequence[int] = (4,), games: int | None = None, seed: int = 1
    ) -> None:
        self.games = games or GAMES * len(players)
        """The budget, which a fair board does not use up."""
        self.played = 0
        self._players = sorted(players, reverse=True)
        self._seed = seed
        self._outline = Outline(spec)
        self._best = self._outline.original
        self._before: Findings | None = None
        self._after: Findings | None = None
        self._runner = Runner()

    def steps(self, runner: Runner | None = None) -> Generator[float, None, Improvement]:
        """Yields the share of the budget that is used, after each small step."""
        self._runner = runner or self._runner
        original, seed = self._outline.original, (self._seed + 1) % _SEEDS
        self._before = yield from self._play(original, _GLANCE, seed)
        if _may_be_fair(self._before, TOLERANCE):
            self._before = yield from self._play(original, _CLOSE_LOOK, seed)
        turns = self._before.runs[0].figures["game"]["median_turns"].value
        ranking = Ranking(self._outline, self._players, turns)
        ranking.learn(original, self._before.runs, self._before.stand_offs)
        # Where the games are too few to show an edge, the map must speak for the board too.
        likely = self._before.is_fair or ranking.expects_fair(original, 0)
        if not (likely and _may_be_fair(self._before, 0)):
            yield from self._search(ranking)
        self._after = yield from self._play(self._best, _CHECK, self._seed)
        return self.best()

    def best(self) -> Improvement:
        """The best so far."""
        spec, changes = self._outline.spec, tuple(self._outline.changes(self._best))
        if changes:
            spec = self._outline.build(self._best)
            text = spec.text or new_text(spec.name, spec.board.drawing)
            spec = spec._replace(text=with_rules(with_map(text, spec.board.drawing), spec.rules))
        return Improvement(spec, changes, self._before, self._after)

    def _search(self, ranking: Ranking) -> Generator[float, None, None]:
        """Each round plays the cheapest plan. At first an untried one has the benefit of doubt."""
        rng = Random(f"improve {self._seed}")
        plans = [self._outline.original._replace(rules=ranking.needed)]
        effort = min(1, sqrt(self.games / GAMES))
        long_walk, short_walk = round(effort * _LONG_WALK), round(effort * _SHORT_WALK)
        for _ in range(_FIRST_WALKS):
            for plan in ranking.anneal(plans[0], long_walk, 0.002, 0, rng):  # noqa: B007
                yield self.played / self.games
            plans.append(plan)
            self._best = min(plans, key=lambda plan: sum(ranking.prices(plan)))
        rounds = int((1 - _CHECK - self.played / self.games) / _ROUND)
        for number in range(1, rounds + 1):
            doubt = min(1, 0.2 + number / rounds)
            start = min(plans, key=lambda plan: sum(ranking.prices(plan, doubt)))
            for plan in ranking.anneal(start, short_walk, 0.2, doubt, rng):  # noqa: B007
                yield self.played / self.games
            # No user can give such a seed, so these games are never those of a check.
            found = yield from self._play(plan, _ROUND, self._seed + number * _SEEDS)
            ranking.learn(plan, found.runs, found.stand_offs)
            plans = [one._replace(rules=one.rules | ranking.needed) for one in (*plans, plan)]
            self._best = min(plans, key=lambda plan: sum(ranking.prices(plan)))
            if ranking.expects_fair(self._best, 2):
                break

    def _play(self, plan: Plan, share: float, seed: int) -> Generator[float, None, Findings]:
        spec, games = self._outline.build(plan), int(share * self.games / len(self._players))
        cautious = max(1, games // _CAUTIOUS)
        runs, stand_offs = [], 0
        for players in self._players:
            setup = Setup(spec, spec.rules, dict.fromkeys(default_seats(players), "racer"))
            runs.append((yield from self._run(setup, games - cautious, seed)))
            stalled = yield from self._run(setup._replace(cautious=True), cautious, seed)
            stand_offs += round(stalled.figures["game"]["capped"].value * cautious)
        return Findings(tuple(runs), games - cautious, seed, stand_offs, cautious * len(runs))

    def _run(self, setup: Setup, games: int, seed: int) -> Generator[float, None, Run]:
        simulation, earlier = Simulation(Trial((setup,), games, seed)), self.played
        for _ in simulation.steps(self._runner):
            self.played = earlier + simulation.games
            yield self.played / self.games
        return simulation.report().runs[0]


def _may_be_fair(findings: Findings, allowed: float) -> bool:
    """Whether it had no stand-off, and three standard errors explain all but the allowed edge."""
    limit = max(TOLERANCE, allowed + 3 * 0.45 / sqrt(findings.games))
    return findings.widest_edge()[0] <= limit and not findings.stand_offs
