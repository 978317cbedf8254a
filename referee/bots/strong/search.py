"""Expectimax to the end of the turn, through the real rules. The network judges what is left."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, partial
from math import comb

from referee.bots.dealer import ROLL
from referee.bots.racer import move_costs
from referee.bots.routes import knight_place, rivals
from referee.bots.strong.network import Chances, shipped_network
from referee.odds.dice import dice_ends, present_duel_chance
from referee.rules import DRAW, PASS, Action, Position, apply
from referee.rules.attacks import defence
from referee.rules.cards import pile_due
from referee.rules.draft import replaced
from referee.rules.hands import pile_size, unnamed_cards
from referee.rules.knights import knight_moves, steps_allowed
from referee.rules.monsters import monster_moves
from referee.rules.position import Hand
from referee.spec import OUTSIDE
from referee.spec.deck import CARDS

KNIGHT_MOVES = 6
"""After the first choice, only so many of the racer's cheapest moves are tried."""


class Search:
    """One turn, from one view. A card whose name is not known is never played on the way."""

    def __init__(self, casual: Collection[int] = (), monster_moves: int = 2) -> None:
        self.casual = casual
        """The players who are taken for casual ones. The others are taken for racers."""
        self.network_chances = cache(partial(shipped_network().chances, casual=casual))
        self._monster_moves = monster_moves
        self._known: dict[Position, Chances] = {}

    def chances_after(self, position: Position, choice: Action) -> Chances:
        if choice == ROLL:
            return _mean((share, self.chances(end)) for share, end in roll_outcomes(position))
        after = apply(position, foreseen_draw(position) if choice == DRAW else choice).position
        if after.awaits == position.awaits == "roll":
            return self.chances_after(after, ROLL)
        return self.chances(after)

    def chances(self, position: Position) -> Chances:
        """Everyone's winning chance, at any point of a turn."""
        if position not in self._known:
            self._known[position] = self._evaluate(position)
        return self._known[position]

    def _evaluate(self, position: Position) -> Chances:
        awaits = position.awaits
        if awaits == "roll":
            return self._judge(position)
        if awaits == "nothing":
            return tuple(float(one == position.winner) for one in range(len(position.knights)))
        if awaits == "defence":
            held = chance_to_hold(position, position.actor, defence(position))
            answers = ((held, Action("play", defence(position))), (1 - held, PASS))
            return _mean((odds, self.chances_after(position, one)) for odds, one in answers if odds)
        return self._best(position)[1]

    def line(self, position: Position, choice: Action) -> list[Action]:
        """The choice and, if it plays a card, the best further choices up to the move or roll."""
        line = [choice]
        while line[-1].verb == "play":
            position = apply(position, line[-1]).position
            line.append(self._best(position)[0])
        return line

    def _judge(self, position: Position) -> Chances:
        """A dragon beside the knight who has just moved will strike, so play that through.

        Such positions are rare in the fitted games, and the network underrates their danger.
        """
        order = [position.turn, *rivals(position, position.turn)]
        board, field = position.game.board, position.knights[order[-1]]
        for player in order[:-1]:
            if field in board.fields and field in board.steps[position.dragons[player]]:
                due = position._replace(turn=player, actor=player, awaits="monster")
                strike = _EarlyAttack(self.casual, position.turn)
                return strike.chances_after(due, Action("dragon", (field,)))
        return self.network_chances(position)

    def _best(self, position: Position) -> tuple[Action, Chances]:
        options = [DRAW if position.awaits == "draw" else ROLL]
        if position.awaits == "monster":
            options = list(move_costs(position))[: self._monster_moves]
        elif position.awaits == "knight":
            options = list(move_costs(position, _new_moves(position)))[:KNIGHT_MOVES]
        options += useful_plays(position)
        outcomes = [(one, self.chances_after(position, one)) for one in options]
        return max(outcomes, key=lambda outcome: outcome[1][position.actor])


class _EarlyAttack(Search):
    """A dragon's move made ahead of its time; the turn then goes to whose it really is."""

    def __init__(self, casual: Collection[int], turn: int) -> None:
        super().__init__(casual)
        self._turn = turn

    def _judge(self, position: Position) -> Chances:
        if position.knights[self._turn]:
            position = position._replace(turn=self._turn, actor=self._turn)
        return self.network_chances(position)


def roll_outcomes(position: Position) -> list[tuple[float, Position]]:
    """Each result of the roll that is due, with its chance as a float, which is faster."""
    return [(float(share), ruling.position) for share, ruling in dice_ends(position)]


def useful_plays(position: Position) -> list[Action]:
    """The named cards of the player on turn that could make a difference now."""
    hand = position.hands[position.turn] if position.actor == position.turn else ()
    return [Action("play", (card,)) for card in dict.fromkeys(hand) if is_of_use(position, card)]


def is_of_use(position: Position, card: str) -> bool:
    """Whether a card could have any effect, if it were played at this point of the turn."""
    awaits, player, board = position.awaits, position.turn, position.game.board
    if card in position.in_play and card not in ("speed", "strength"):
        return False
    if awaits == "duel-roll":
        return card == "escape" or (card == "strength" and present_duel_chance(position) < 1)
    if awaits == "monster" and card == "clairvoyance":
        targets = {move.args[0] for move in monster_moves(position) if move.verb == "wizard"}
        return any(position.knights[rival] in targets for rival in rivals(position, player))
    if awaits != "knight":
        return False
    if card == "exit":
        leaving = knight_moves(position._replace(in_play=(*position.in_play, card)))
        return any(move.args[-1] == OUTSIDE for move in leaving)
    if card == "escape":
        near = board.distances(knight_place(position, player))
        fields = board.fields & {position.knights[one] for one in rivals(position, player)}
        return any(0 < near[field] < steps_allowed(position) for field in fields)
    return card == "speed"


def holding(position: Position, cards: Sequence[str]) -> Position:
    """The position with names on as many of the actor's unnamed cards as `cards` needs."""
    hand = list(position.hands[position.actor])
    for card in cards:
        if hand.count(card) < cards.count(card):
            hand[hand.index(CARDS[card])] = card
    return position._replace(hands=replaced(position.hands, position.actor, tuple(sorted(hand))))


def foreseen_draw(position: Position) -> Action:
    """The draw, by name if the pile holds nothing but a card that was played this turn."""
    pile = pile_due(position)
    played = [card for card in position.in_play if CARDS[card] == pile]
    if len(played) == pile_size(position, pile) and len(set(played)) == 1:
        return Action("draw", (played[0],))
    return DRAW


def chance_to_hold(position: Position, player: int, cards: Hand) -> float:
    """The chance that he holds these copies of one card, with all unnamed cards equally likely."""
    card, hand = cards[0], position.hands[player]
    unnamed = unnamed_cards(position, CARDS[card])
    unseen, copies, backs = len(unnamed), unnamed.count(card), hand.count(CARDS[card])
    enough = range(max(0, len(cards) - hand.count(card)), backs + 1)
    hands = (comb(copies, hit) * comb(unseen - copies, backs - hit) for hit in enough)
    return sum(hands) / comb(unseen, backs)


def _new_moves(position: Position) -> Sequence[Action]:
    """The knight's moves that use the speed card that he has just played, if there are any."""
    if "speed" not in position.in_play:
        return ()
    without = steps_allowed(position) - position.game.rules.speed
    return [move for move in knight_moves(position) if len(move.args) > without]


def _mean(outcomes: Iterable[tuple[float, Chances]]) -> Chances:
    parts = [[share * chance for chance in chances] for share, chances in outcomes]
    return tuple(map(sum, zip(*parts, strict=True)))
