"""Counts what happens in one game."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from referee.rules import Position, Ruling
from referee.rules.position import Hand
from referee.spec import OUTSIDE
from referee.spec.deck import CARDS

Figure: TypeAlias = tuple[str, str]
"""A group and a name, such as `("seat_wins", "red")`."""

_ROUTINE = frozenset(("rolled", "stayed", "dragon"))
_FIGHTS = frozenset(("duel", "dragon-attack", "wizard-attack", "own-wizard-attack"))
_TAKINGS = frozenset(("took", "found", "seized"))
_DRAWS = frozenset(("drew", "monster-drew"))
_PLAYS = frozenset(("played", "shielded", "hid", "hid-twice"))


class Outcome:
    def __init__(self, rulings: Iterable[Ruling]) -> None:
        self.turns = 0
        self.visits: list[str] = []
        """Every place that a knight stepped on."""
        self.fights: list[str] = []
        """The field of every duel and attack."""
        self._kinds: list[str] = []
        self._drawn: list[str] = []
        self._played: list[str] = []
        self._carriers: list[int] = []
        self._outs: list[int] = []
        """The turn, counted from 1, in which each knight was put out."""
        self._leaders: list[int] = []
        """Each player who took the lead, in order."""
        mover = None
        for ruling in rulings:
            position = ruling.position
            for kind, _, player, places, _, cards, _ in ruling.notes:
                if kind not in _ROUTINE:
                    self._note(kind, player, places, cards)
            if position.awaits not in ("roll", "nothing"):
                mover = position.turn
            elif mover is not None:
                self.turns += 1
                leader = _leader(position, ends_round=position.turn <= mover)
                if leader is not None and leader not in self._leaders[-1:]:
                    self._leaders.append(leader)
                mover = None
        self._end = position

    def _note(self, kind: str, player: int, places: tuple[str, ...], cards: Hand) -> None:
        self._kinds.append(kind)
        if kind == "walked":
            self.visits += places[:-1] if places[-1] == OUTSIDE else places
        elif kind in _DRAWS:
            self._drawn += cards
        elif kind in _PLAYS:
            self._played += cards
        elif kind in _FIGHTS:
            self.fights += places
        elif kind in _TAKINGS and player not in self._carriers[-1:]:
            self._carriers.append(player)
        elif kind == "out":
            self._outs.append(self.turns + 1)

    def counts(self) -> dict[Figure, tuple[int, int]]:
        """What this game adds to each figure, above and below the line of its fraction."""
        seats, player = self._end.game.seats, self._end.winner
        winner = None if player is None else seats[player]
        kinds, carriers, outs = Counter(self._kinds), self._carriers, self._outs
        game = {
            "mean_turns": (self.turns, 1),
            "knights_lost": (len(outs), 1),
            "sent_home": (kinds["bewitched"] + kinds["chased-home"], 1),
            "duels": (kinds["duel"], 1),
            "treasure_changes": (len(carriers[1:]), 1),
            "lead_changes": (len(self._leaders[1:]), 1),
            "lead_changes_per_100_turns": (100 * len(self._leaders[1:]), self.turns),
            "first_taker_wins": (carriers[:1] == [player], bool(carriers)),
            "capped": (winner is None, 1),
        }
        dragons = {
            "attacks": (kinds["dragon-attack"], 1),
            "someone_out": (bool(outs), 1),
            "first_out_turn": (sum(outs[:1]), bool(outs)),
            "turns_watched": (sum(self.turns - turn for turn in outs), len(outs)),
        }
        groups: dict[str, dict[str, tuple[int, int]]] = {
            "seat_wins": {seat: (seat == winner, 1) for seat in seats},
            "order_wins": {str(place): (seat == winner, 1) for place, seat in enumerate(seats, 1)},
            "game": game,
            "dragons": dragons,
            "cards_drawn": {card: (self._drawn.count(card), 1) for card in CARDS},
            "cards_played": {card: (self._played.count(card), 1) for card in CARDS},
        }
        return {
            (group, name): count
            for group, counts in groups.items()
            for name, count in counts.items()
        }


def _leader(position: Position, ends_round: bool) -> int | None:
    """The winner, the carrier, or the one knight with the fewest steps to the treasure and home.

    Those steps are compared only after whole rounds, or the lead would go to whoever moved last.
    """
    if position.treasure is None or position.winner is not None or not ends_round:
        return position.carrier if position.winner is None else position.winner
    away = position.game.board.distances(position.treasure)
    homes = position.game.entrances
    steps = {
        player: (away[home] + 1 if place == OUTSIDE else away[place]) + away[home]
        for player, (place, home) in enumerate(zip(position.knights, homes, strict=True))
        if place is not None
    }
    fewest = min(steps.values())
    nearest = [player for player, count in steps.items() if count == fewest]
    return nearest[0] if len(nearest) == 1 else None
