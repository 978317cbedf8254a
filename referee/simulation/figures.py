"""The figures of a simulation, and what one game adds to each."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from referee.rules import Position, Ruling
from referee.rules.position import Hand
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import CARDS

Figure: TypeAlias = tuple[str, str]
"""A group and a name, such as `("seat_wins", "red")`."""

WINS = ("seat_wins", "order_wins")
_ROUTINE = frozenset(("rolled", "stayed", "dragon"))
_FIGHTS = frozenset(("duel", "dragon-attack", "wizard-attack", "own-wizard-attack"))
_TAKINGS = frozenset(("took", "found", "seized"))
_DRAWS = frozenset(("drew", "monster-drew"))
_PLAYS = frozenset(("played", "shielded", "hid", "hid-twice"))


def figure_names(seats: Iterable[str]) -> dict[str, list[str]]:
    """Every figure, by group, in the order in which they are shown."""
    unplayed = Outcome(seats, ()).counts()
    return {group: list(counts) for group, counts in unplayed.items()}


def is_share(group: str, name: str) -> bool:
    return group in WINS or name in ("first_taker_wins", "capped", "someone_out")


class Outcome:
    """What happened in one game, whose seats are given in turn order."""

    def __init__(self, seats: Iterable[str], rulings: Iterable[Ruling]) -> None:
        self.turns = 0
        self.visits: list[str] = []
        """Every place that a knight stepped on."""
        self.fights: list[str] = []
        """The field of every duel and attack."""
        self._seats = tuple(seats)
        self._kinds: list[str] = []
        self._drawn: list[str] = []
        self._played: list[str] = []
        self._carriers: list[int] = []
        self._outs: list[int] = []
        """The turn, counted from 1, in which each knight was put out."""
        self._leaders: list[int] = []
        """Each player who took the lead, in order."""
        self._winner: int | None = None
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
                self._winner = position.winner
                mover = None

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

    def counts(self) -> dict[str, dict[str, tuple[int, int]]]:
        """What this game adds to each figure, above and below the line of its fraction."""
        kinds, carriers, outs = Counter(self._kinds), self._carriers, self._outs
        wins = {seat: (player == self._winner, 1) for player, seat in enumerate(self._seats)}
        return {
            "seat_wins": {seat: wins[seat] for seat in SEATS if seat in wins},
            "order_wins": {str(place): win for place, win in enumerate(wins.values(), 1)},
            "game": {
                "median_turns": (0, 0),  # No fraction: it is found from all the games' lengths.
                "mean_turns": (self.turns, 1),
                "knights_lost": (len(outs), 1),
                "sent_home": (kinds["bewitched"] + kinds["chased-home"], 1),
                "duels": (kinds["duel"], 1),
                "treasure_changes": (len(carriers[1:]), 1),
                "lead_changes": (len(self._leaders[1:]), 1),
                "lead_changes_per_100_turns": (100 * len(self._leaders[1:]), self.turns),
                "first_taker_wins": (carriers[:1] == [self._winner], bool(carriers)),
                "capped": (self._winner is None, 1),
            },
            "dragons": {
                "attacks": (kinds["dragon-attack"], 1),
                "someone_out": (bool(outs), 1),
                "first_out_turn": (sum(outs[:1]), bool(outs)),
                "turns_watched": (sum(self.turns - turn for turn in outs), len(outs)),
            },
            "cards_drawn": {card: (self._drawn.count(card), 1) for card in CARDS},
            "cards_played": {card: (self._played.count(card), 1) for card in CARDS},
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
