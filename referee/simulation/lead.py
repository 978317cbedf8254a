"""Who leads a game, and how often that changes."""

from referee.rules import Position
from referee.spec import OUTSIDE


class Lead:
    """The carrier leads. While the treasure lies loose, he who has the fewest steps to a win does.

    Those steps are compared only after whole rounds, or the lead would go to whoever moved last.
    """

    def __init__(self) -> None:
        self.leader: int | None = None
        self.changes = 0

    def after_turn(self, position: Position, ends_round: bool) -> None:
        leader = position.carrier if position.winner is None else position.winner
        if leader is None and ends_round:
            leader = _nearest_to_a_win(position)
        if leader is not None and leader != self.leader:
            self.changes += self.leader is not None
            self.leader = leader


def _nearest_to_a_win(position: Position) -> int | None:
    """To the treasure and on to his own exit; `None` if several are level."""
    assert position.treasure is not None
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
