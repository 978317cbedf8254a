"""What a bot may choose, and the dice and piles that decide the rest."""

from collections.abc import Iterable
from random import Random
from typing import Protocol, Self

from referee.record import Entry
from referee.rules import ROLLS, Action, Position, Ruling, legal_actions
from referee.rules.cards import pile_due
from referee.rules.hands import pile_size, unnamed_cards, unnamed_copies
from referee.spec.deck import CARDS, PILES

ROLL = Action("roll")
"""The choice to roll; the dealer adds the pips."""


class Bot(Protocol):
    def choose(self, position: Position, rng: Random) -> Action:
        """One of `choices(position)`, for `position.actor`, who sees his own `view` of it."""


def choices(position: Position) -> tuple[Action, ...]:
    """The legal actions, with the six rolls of a die as one."""
    actions = legal_actions(position)
    return (ROLL, *actions[len(ROLLS) :]) if actions[:1] == ROLLS[:1] else actions


class RandomBot:
    """Takes any choice, each as likely as the others."""

    def choose(self, position: Position, rng: Random) -> Action:
        return rng.choice(choices(position))


class Dealer:
    """Keeps the order of the piles, which the rules do not (8.2, 10.2).

    Taking any card that nobody has seen yet is the same as taking the top one of a shuffled
    pile. So only the used cards underneath need remembering, and a record names all of those.
    """

    def __init__(self, dice: Random, cards: Random | None = None) -> None:
        self._dice = dice
        self._cards = cards or dice
        self._under: dict[str, list[str]] = {pile: [] for pile in PILES}

    @classmethod
    def after(cls, entries: Iterable[Entry], rng: Random) -> Self:
        """The dealer of a game that has come this far."""
        dealer = cls(rng)
        for entry in entries:
            dealer.follow(entry.before, entry.ruling)
        return dealer

    def roll(self) -> Action:
        return ROLLS[int(self._dice.random() * len(ROLLS))]

    def deal(self, position: Position) -> Action:
        """The draw that is due, by name. The card leaves the pile when `follow` is told."""
        pile = pile_due(position)
        under, unseen = self._under[pile], self._unseen(position, pile)
        if unseen and len(under) < pile_size(position, pile):
            return Action("draw", (self._cards.choice(unseen),))
        return Action("draw", (under[0],))

    def deal_hands(self, position: Position) -> list[Action]:
        """Before the first roll: a `set hand` for each player who starts with unnamed cards (9)."""
        unseen = {pile: self._unseen(position, pile) for pile in PILES}

        def named(card: str) -> str:
            cards = unseen.get(card)
            return cards.pop(self._cards.randrange(len(cards))) if cards else card

        return [
            Action("set", ("hand", seat, *sorted(map(named, hand))))
            for seat, hand in zip(position.game.seats, position.hands, strict=True)
            if not unseen.keys().isdisjoint(hand)
        ]

    def resolve(self, position: Position, choice: Action) -> Action:
        """A choice to roll or draw with what chance makes of it, and any other as it is."""
        if choice.verb == "roll":
            return self.roll()
        if choice.verb == "draw" and position.awaits == "draw":
            return self.deal(position)
        return choice

    def follow(self, before: Position, ruling: Ruling) -> None:
        """Take note of a ruling, whoever rolled or dealt."""
        verb, args = ruling.action
        if verb == "play":
            self._put_under(args)
        elif verb == "set" and args[0] == "hand":
            self._put_under(before.hands[before.game.seats.index(args[1])])
            self._take_out(ruling.position)
        elif verb == "draw":
            self._take_out(ruling.position)

    def _unseen(self, position: Position, pile: str) -> list[str]:
        unseen = unnamed_cards(position, pile)
        for card in self._under[pile]:
            if card in unseen:
                unseen.remove(card)
        return unseen

    def _put_under(self, cards: Iterable[str]) -> None:
        for card in cards:
            if card in CARDS:
                self._under[CARDS[card]].append(card)

    def _take_out(self, position: Position) -> None:
        """Cards that the position shows elsewhere cannot be underneath any more."""
        for pile, under in self._under.items():
            if not under:
                continue
            for card in dict.fromkeys(under):
                left = unnamed_copies(position.hands, position.lost, card)
                for _ in range(under.count(card) - left):
                    under.remove(card)
            del under[: max(0, len(under) - pile_size(position, pile))]
