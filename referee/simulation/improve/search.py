"""The search: measure the board, play rounds on the most promising plans, and check the best."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import NamedTuple

from referee.simulation.figures import WINS
from referee.simulation.improve.plans import Change, Outline, Plan
from referee.simulation.improve.ranking import Ranking
from referee.simulation.running import Runner, Simulation
from referee.simulation.trial import TOLERANCE, Run, Setup, Trial, racers
from referee.spec import Spec
from referee.spec.writing import new_text, with_map, with_rules
from referee.steps import Steps

GAMES = 24_000
"""The usual budget, for each number of players."""
_GLANCE, _CLOSE_LOOK, _ROUND, _CHECK = 0.05, 0.2, 0.027, 0.22
"""The shares of the budget for the old board, for one that may be fair, a plan, and the best."""
_CAUTIOUS = 14
"""One game in so many is played by very cautious racers."""
_FIRST_WALKS, _LONG_WALK, _SHORT_WALK = 4, 4000, 600
_STEPS_A_YIELD = 25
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
            (round(abs(share - 1 / len(run.bots)), 9), run, group, name)
            for run in self.runs
            for group in WINS
            for name, share in run.values(group).items()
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
        self._runner: Runner | None = None
        self._rng = Random(f"improve {seed}")

    def steps(self, runner: Runner | None = None) -> Steps[Improvement]:
        """Yields the share of the budget that is used, after each small step."""
        self._runner = runner
        original, seed = self._outline.original, (self._seed + 1) % _SEEDS
        self._before = yield from self._play(original, _GLANCE, seed)
        if _may_be_fair(self._before, TOLERANCE):
            self._before = yield from self._play(original, _CLOSE_LOOK, seed)
        turns = self._before.runs[0].values("game")["median_turns"]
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

    def _search(self, ranking: Ranking) -> Steps[None]:
        """Each round plays the cheapest plan. At first an untried one has the benefit of doubt."""
        plans = [self._outline.original._replace(rules=ranking.needed)]
        for _ in range(_FIRST_WALKS):
            plan = yield from self._anneal(ranking, plans[0], _LONG_WALK, 0.002, 0)
            plans.append(plan)
            self._best = ranking.cheapest(plans)
        rounds = int((1 - _CHECK - self.played / self.games) / _ROUND)
        for number in range(1, rounds + 1):
            doubt = min(1, 0.2 + number / rounds)
            start = ranking.cheapest(plans, doubt)
            plan = yield from self._anneal(ranking, start, _SHORT_WALK, 0.2, doubt)
            # No user can give such a seed, so these games are never those of a check.
            found = yield from self._play(plan, _ROUND, self._seed + number * _SEEDS)
            ranking.learn(plan, found.runs, found.stand_offs)
            plans = [one._replace(rules=one.rules | ranking.needed) for one in (*plans, plan)]
            self._best = ranking.cheapest(plans)
            if ranking.expects_fair(self._best, 2):
                break

    def _anneal(
        self, ranking: Ranking, plan: Plan, steps: int, weight: float, doubt: float
    ) -> Steps[Plan]:
        """The cheapest plan on a random walk, which is shorter on a small budget.

        Unfairness weighs `weight` at first and 1 at last, so the walk keeps to few changes and
        can still cross unfair plans to reach fair ones.
        """
        steps = round(min(1, sqrt(self.games / GAMES)) * steps)
        unfair, rest = ranking.prices(plan, doubt)
        best = plan
        least = unfair + rest
        for step in range(steps):
            other = self._outline.varied(plan, self._rng)
            other_unfair, other_rest = ranking.prices(other, doubt)
            rise = weight ** (1 - step / steps) * (other_unfair - unfair) + other_rest - rest
            if other_unfair + other_rest < least:
                best, least = other, other_unfair + other_rest
            if rise < -0.4 * log(1 - self._rng.random()):
                plan, unfair, rest = other, other_unfair, other_rest
            if step % _STEPS_A_YIELD == 0:
                yield self.played / self.games
        return best

    def _play(self, plan: Plan, share: float, seed: int) -> Steps[Findings]:
        spec, games = self._outline.build(plan), int(share * self.games / len(self._players))
        cautious = max(1, games // _CAUTIOUS)
        runs, stand_offs = [], 0
        for players in self._players:
            setup = racers(spec, players)
            runs.append((yield from self._run(setup, games - cautious, seed)))
            stalled = yield from self._run(setup._replace(cautious=True), cautious, seed)
            stand_offs += round(stalled.values("game")["capped"] * cautious)
        return Findings(tuple(runs), games - cautious, seed, stand_offs, cautious * len(runs))

    def _run(self, setup: Setup, games: int, seed: int) -> Steps[Run]:
        simulation, earlier = Simulation(Trial((setup,), games, seed)), self.played
        for _ in simulation.steps(self._runner):
            self.played = earlier + simulation.games
            yield self.played / self.games
        return simulation.report().runs[0]


def _may_be_fair(findings: Findings, allowed: float) -> bool:
    """Whether it had no stand-off, and three standard errors explain all but the allowed edge."""
    limit = max(TOLERANCE, allowed + 3 * 0.45 / sqrt(findings.games))
    return findings.widest_edge()[0] <= limit and not findings.stand_offs
