"""How safe each place is that the knight on turn can reach."""

from fractions import Fraction
from typing import NamedTuple

from referee.odds.hunt import Hunt
from referee.rules import ROLLS, STAY, Game, Position, apply, legal_actions
from referee.rules.draft import replaced


class Danger(NamedTuple):
    """No hidden card is played, by him or against him, and his own dragon's move is not counted."""

    place: str
    steps: int
    duels: tuple[str, ...]
    """The seats that he must beat on arriving."""
    dragons: tuple[str, ...]
    knights: tuple[str, ...]
    wizard: bool
    survival: Fraction
    """That he is neither out nor sent home before his next turn, if all the others try."""
    with_shield: Fraction
    """The same, if he has one shield to play."""


def dangers(position: Position) -> list[Danger]:
    """Before the roll, all that a 6 reaches; after his move, his own place; in a fight, nothing."""
    position = position._replace(hands=((),) * len(position.hands), lost=())
    if position.awaits == "roll":
        position = apply(position, ROLLS[-1]).position
    if position.awaits in ("monster", "draw"):
        return [_danger(position, 0)]
    if position.awaits != "knight":
        return []
    found: dict[tuple[str, bool], Danger] = {}
    for move in legal_actions(position):
        after = apply(position, move).position
        end = (str(after.knights[position.turn]), after.awaits == "duel-roll")
        if end not in found:
            found[end] = _danger(after, 0 if move.args == STAY else len(move.args))
    return list(found.values())


def _danger(position: Position, steps: int) -> Danger:
    game, player = position.game, position.turn
    hunt = Hunt(player)
    survival = with_shield = hunt.survival(position)
    if game.rules.shield == "card-and-six":
        # The first dragon would be certain death, and hide every attacker after it.
        lenient = Game(game.board, game.seats, game.rules._replace(shield="card-or-six"))
        hunt = Hunt(player)
        hunt.survival(position._replace(game=lenient))

    def seats(figure: str) -> tuple[str, ...]:
        others = game.others[player]
        return tuple(game.seats[other] for other in others if (figure, other) in hunt.attackers)

    if seats("dragon"):
        shielded = position._replace(hands=replaced(position.hands, player, ("shield",)))
        with_shield = Hunt(player).survival(shielded)
    foes = position.arrival.foes if position.arrival else ()
    return Danger(
        str(position.knights[player]),
        steps,
        tuple(game.seats[foe] for foe in foes),
        seats("dragon"),
        seats("knight"),
        ("wizard", None) in hunt.attackers,
        survival,
        with_shield,
    )
