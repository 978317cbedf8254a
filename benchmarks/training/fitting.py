"""Fits the strong bot's network by temporal differences: TD(lambda), with Adam."""

from collections.abc import Mapping
from math import cos, pi
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.training.games import Turns
from referee.bots.strong.measures import OF_GAME, OF_PLAYER, Measures
from referee.bots.strong.network import UNIT

Array: TypeAlias = NDArray[Any]

FIRST, SECOND = 64, 24
_GAMES_A_STEP = 24
_DECAY = 0.02


class _Steps:
    """Turns measures into one input for each step that they reach, less its usual value."""

    def __init__(self, group: Mapping[str, Measures], sample: Array) -> None:
        self.group = group
        self._counts = [len(steps) for steps in group.values()]
        self._steps = np.array([step for steps in group.values() for step in steps], np.int8)
        self.usual = self._reached(sample).mean(0).astype(np.float32)

    def _reached(self, measures: Array) -> Array:
        return np.asarray(np.repeat(measures, self._counts, axis=-1) >= self._steps)

    def inputs(self, measures: Array) -> Array:
        inputs = self._reached(measures).astype(np.float32)
        inputs -= self.usual
        return inputs

    def named(self, rows: Array) -> dict[str, Array]:
        return dict(zip(self.group, np.split(rows, np.cumsum(self._counts)[:-1]), strict=True))


class Fit:
    """The network of `referee.bots.strong.network`, in floating point and with its gradient."""

    def __init__(self, turns: Turns, seed: int) -> None:
        self._rng = rng = np.random.default_rng(seed)
        players = turns.of_players[::50].reshape(-1, len(OF_PLAYER))
        self._game = _Steps(OF_GAME, turns.of_game[::50])
        self._player = _Steps(OF_PLAYER, players[players[:, 0] >= 0])
        self._game.usual[0] = 0
        shapes = {
            "game": (len(self._game.usual), FIRST),
            "player": (len(self._player.usual), FIRST),
            "own": (FIRST, SECOND),
            "all": (FIRST, SECOND),
            "bias": (SECOND,),
            "score": (SECOND,),
        }
        self._weights = {
            name: rng.normal(0, 0.1 if name in ("own", "score") else 0.02, shape).astype(np.float32)
            for name, shape in shapes.items()
        }
        self._drift = {name: 0 * weights for name, weights in self._weights.items()}
        self._spread = {name: 0 * weights + 1e-6 for name, weights in self._weights.items()}

    def learn(self, turns: Turns, passes: float, rate: float, trace: float) -> float:
        """Returns the log loss against the true winners, over the last tenth of the steps."""
        ends = np.flatnonzero(turns.winner >= 0) + 1
        starts = np.concatenate(([0], ends[:-1]))
        steps = int(passes * len(ends) / _GAMES_A_STEP)
        losses = []
        for step in range(steps):
            games = self._rng.integers(len(ends), size=_GAMES_A_STEP)
            rows = np.concatenate([np.arange(starts[game], ends[game]) for game in games])
            slopes, chances = self._slopes(Turns(*(part[rows] for part in turns)), trace)
            self._descend(slopes, rate * (0.505 + 0.495 * cos(pi * step / steps)))
            winners = np.repeat(turns.winner[ends[games] - 1], (ends - starts)[games])
            losses.append(-np.log(chances[np.arange(len(rows)), winners] + 1e-9).mean())
        return float(np.mean(losses[-steps // 10 :]))

    def _slopes(self, turns: Turns, trace: float) -> tuple[dict[str, Array], Array]:
        weights, count = self._weights, len(turns.winner)
        playing = turns.of_players[:, :, 0] >= 0
        game = self._game.inputs(turns.of_game)
        players = self._player.inputs(turns.of_players.reshape(-1, len(OF_PLAYER)))
        first = (players @ weights["player"]).reshape(count, -1, FIRST)
        first = np.maximum(0, first + (game @ weights["game"])[:, None]) * playing[:, :, None]
        together, each = first.sum(1), first.reshape(-1, FIRST)
        pooled = together @ weights["all"] + weights["bias"]
        second = np.maximum(0, (each @ weights["own"]).reshape(count, -1, SECOND) + pooled[:, None])
        scores = np.where(playing, second @ weights["score"], np.float32(-99))
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)

        misses = (
            (chances - _targets(turns, chances, trace)) * (turns.whimsical == 0)[:, None] / count
        )
        by_second = misses[:, :, None] * weights["score"] * (second > 0)
        by_pooled, by_each = by_second.sum(1), by_second.reshape(-1, SECOND)
        by_first = (by_each @ weights["own"].T).reshape(first.shape)
        by_first = (by_first + (by_pooled @ weights["all"].T)[:, None]) * (first > 0)
        return {
            "game": game.T @ by_first.sum(1),
            "player": players.T @ by_first.reshape(-1, FIRST),
            "own": each.T @ by_each,
            "all": together.T @ by_pooled,
            "bias": by_pooled.sum(0),
            "score": misses.reshape(-1) @ second.reshape(-1, SECOND),
        }, chances

    def _descend(self, slopes: Mapping[str, Array], rate: float) -> None:
        for name, slope in slopes.items():
            weights, drift, spread = self._weights[name], self._drift[name], self._spread[name]
            drift += 0.1 * (slope - drift)
            spread += 0.005 * (slope**2 - spread)
            weights -= rate * (drift / (np.sqrt(spread) + 1e-5) + _DECAY * weights)

    def rounded(self) -> dict[str, Any]:
        """The weights as the bot reads them, with the usual values folded into `always`."""
        weights = dict(self._weights)
        game, player = weights.pop("game").copy(), weights.pop("player")
        game[0] -= self._game.usual @ game + self._player.usual @ player
        weights |= self._game.named(game) | self._player.named(player)
        return {name: np.rint(rows * UNIT).astype(int).tolist() for name, rows in weights.items()}


def _targets(turns: Turns, chances: Array, trace: float) -> Array:
    """A blend of the later estimates and the result, up to the next random choice."""
    last = turns.winner >= 0
    onward = (trace * (~last & (np.roll(turns.whimsical, -1) == 0))).astype(np.float32)[:, None]
    targets = (1 - onward) * np.roll(chances, -1, axis=0)
    targets[last] = np.eye(chances.shape[1])[turns.winner[last]]
    # Doubling the reach each time takes six passes instead of one for each turn.
    for reach in (1, 2, 4, 8, 16, 32):
        targets += onward * np.roll(targets, -reach, axis=0)
        onward = onward * np.roll(onward, -reach, axis=0)
    return np.asarray(targets)
