"""How safe each place is that the knight on turn can reach.

The other players' next turns are played through the rules, all of them against that knight. They
step out of each other's way and move the wizard in relays. One quiet move stands for all that
start no fight; the tests compare the result with an enumeration of every move and die.
"""

from fractions import Fraction
from typing import NamedTuple

from referee.odds.dice import dice_ends
from referee.rules import PASS, ROLLS, STAY, Action, Game, Position, Ruling, apply, legal_actions
from referee.rules.draft import replaced
from referee.rules.knights import must_move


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
    hunt = _Hunt(player)
    survival = with_shield = hunt.survival(position)
    if game.rules.shield == "card-and-six":
        # The first dragon would be certain death, and hide every attacker after it.
        lenient = Game(game.board, game.seats, game.rules._replace(shield="card-or-six"))
        hunt = _Hunt(player)
        hunt.survival(position._replace(game=lenient))

    def seats(figure: str) -> tuple[str, ...]:
        others = game.others[player]
        return tuple(game.seats[other] for other in others if (figure, other) in hunt.attackers)

    if seats("dragon"):
        shielded = position._replace(hands=replaced(position.hands, player, ("shield",)))
        with_shield = _Hunt(player).survival(shielded)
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


class _Hunt:
    """The chance that `quarry` is not beaten before his next turn, and who can get at him."""

    def __init__(self, quarry: int) -> None:
        self.quarry = quarry
        self.attackers: set[tuple[str, int | None]] = set()
        """Figures and their players; the wizard is nobody's."""
        self._known: dict[object, Fraction] = {}

    def survival(self, position: Position) -> Fraction:
        """From the end of his own move, a duel that it starts included."""
        if position.winner is not None:
            return Fraction(1)
        if position.turn == self.quarry and position.awaits in ("monster", "draw"):
            return self._turn(_next_turn(position))
        if position.awaits == "roll":
            return self._turn(position)
        if position.awaits in ("knight", "monster"):
            return min(self._after(apply(position, move)) for move in self._moves(position))
        if position.awaits == "draw":
            return self._after(apply(position, PASS))
        if position.awaits == "defence":
            return self._after(apply(position, legal_actions(position)[0]))
        assert position.arrival is not None
        figure, _, foes, _ = position.arrival
        if foes[0] == self.quarry:
            self.attackers.add((figure, None if figure == "wizard" else position.turn))
        return self._roll(position)

    def _turn(self, position: Position) -> Fraction:
        if position.turn == self.quarry:
            return Fraction(1)
        # Dragons that have moved are done, and the others stand where they stood.
        dragons = tuple(self._lets_carrier_wait(position, place) for place in position.dragons)
        key = position.turn, position.knights, position.wizard, position.hands, position.carrier
        if (key, dragons) not in self._known:
            self._known[key, dragons] = self._roll(position)
        return self._known[key, dragons]

    def _roll(self, position: Position) -> Fraction:
        return sum((odds * self._after(end) for odds, end in dice_ends(position)), Fraction())

    def _after(self, ruling: Ruling) -> Fraction:
        seat = ruling.position.game.seats[self.quarry]
        if any(event.beaten == seat for event in ruling.events):
            return Fraction(0)
        return self.survival(ruling.position)

    def _moves(self, position: Position) -> list[Action]:
        """Every fight and wizard's move, and one quiet move where it can stand for the others."""
        board, here = position.game.board, position.knights[position.turn]
        others = position.game.others[position.turn]
        foes = {position.knights[player] for player in others} & board.fields
        moves = [move for move in legal_actions(position) if move.verb != "play"]
        useful = [move for move in moves if move.verb == "wizard" or move.args[-1] in foes]
        quiet = [move for move in moves if move not in useful]
        if position.awaits == "monster":
            dragon = position.dragons[position.turn]
            ends = {move: dragon if move.args == STAY else move.args[0] for move in quiet}
            kinds = {self._lets_carrier_wait(position, end): move for move, end in ends.items()}
            return [*useful, *kinds.values()]
        if here in board.fields:
            # In a passage he is in no other hunter's way.
            return useful + [move for move in quiet if move.args[-1] in board.passages][:1]
        return moves if must_move(position) else [*useful, Action("knight", STAY)]

    def _lets_carrier_wait(self, position: Position, dragon: str) -> bool:
        """Whether a hunter who has the treasure may wait in his turn, given this dragon (9)."""
        order = (position.turn, *position.game.others[position.turn])
        if position.carrier not in order[: order.index(self.quarry)]:
            return False
        dragons = (dragon,) * len(order)
        return not must_move(position._replace(turn=position.carrier, dragons=dragons))


def _next_turn(position: Position) -> Position:
    order = (*position.game.others[position.turn], position.turn)
    player = next(player for player in order if position.knights[player])
    return position._replace(
        turn=player, actor=player, awaits="roll", roll=0, in_play=(), arrival=None
    )
