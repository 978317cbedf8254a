"""Plays the other players' next turns through the rules, all of them against one knight."""

from fractions import Fraction

from referee.odds.dice import MOVEMENT_ROLLS, SAVING_ROLLS, duel_chance, duel_ends
from referee.rules import PASS, STAY, Action, Position, Ruling, apply, legal_actions
from referee.rules.duels import duel_bonus

_DEFEATS = ("out", "bewitched", "chased-home")


class Hunt:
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
            return min(self._after(apply(position, move)) for move in _useful_moves(position))
        if position.awaits == "draw":
            return self._after(apply(position, PASS))
        if position.awaits == "defence":
            return self._after(apply(position, legal_actions(position)[0]))
        self._note_attacker(position)
        return sum((odds * self._after(end) for odds, end in _fight(position)), Fraction())

    def _turn(self, position: Position) -> Fraction:
        if position.turn == self.quarry:
            return Fraction(1)
        # Dragons that have moved are done, and the others stand where they stood.
        key = (position.turn, position.knights, position.wizard, position.hands)
        if key not in self._known:
            rolls = ((odds, apply(position, roll)) for odds, roll in MOVEMENT_ROLLS)
            self._known[key] = sum((odds * self._after(end) for odds, end in rolls), Fraction())
        return self._known[key]

    def _after(self, ruling: Ruling) -> Fraction:
        seat = ruling.position.game.seats[self.quarry]
        for event in ruling.events:
            loser = event.other if event.kind == "duel-won" else event.seat
            if loser == seat and (event.kind == "duel-won" or event.kind in _DEFEATS):
                return Fraction(0)
        return self.survival(ruling.position)

    def _note_attacker(self, position: Position) -> None:
        assert position.arrival is not None
        figure, _, foes, _ = position.arrival
        if foes[0] == self.quarry:
            self.attackers.add((figure, None if figure == "wizard" else position.turn))


def _next_turn(position: Position) -> Position:
    order = (*position.game.others[position.turn], position.turn)
    player = next(player for player in order if position.knights[player])
    return position._replace(
        turn=player, actor=player, awaits="roll", roll=0, in_play=(), arrival=None
    )


def _fight(position: Position) -> list[tuple[Fraction, Ruling]]:
    """Each way that the fight can end, played with dice that bring it about."""
    if position.awaits == "save-roll":
        return [(odds, apply(position, roll)) for odds, roll in SAVING_ROLLS]
    return duel_ends(position, duel_chance(duel_bonus(position)))


def _useful_moves(position: Position) -> list[Action]:
    """Every fight and wizard's move, and one quiet move, which stands for all the others."""
    fields = position.game.board.fields
    foes = {position.knights[player] for player in position.game.others[position.turn]} & fields
    moves = [move for move in legal_actions(position) if move.verb != "play"]
    useful = [move for move in moves if move.verb == "wizard" or move.args[-1] in foes]
    quiet = [move for move in moves if move not in useful]
    if position.awaits == "knight" and position.knights[position.turn] in fields:
        # In a passage he is in no other hunter's way.
        quiet = [move for move in quiet if move.args[-1] in position.game.board.passages]
    elif position.awaits == "knight":
        quiet = [Action("knight", STAY)]
    return useful + quiet[:1]
