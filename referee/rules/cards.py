"""Drawing and playing cards (8)."""

from functools import cache

from referee.errors import Refusal
from referee.rules.actions import Action
from referee.rules.draft import Draft, State
from referee.rules.duels import call_off_duels
from referee.rules.hands import holdable, may_hold, spend, take, unnamed_copies
from referee.rules.position import Hand, Position
from referee.rules.turns import finish_move
from referee.spec.deck import CARDS, DEFENCES

CARD_RULES = {
    "shield": "5.3",
    "invisible": "6.2",
    "clairvoyance": "6.3",
    "exit": "8.4",
    "strength": "8.5",
    "speed": "8.6",
    "escape": "8.7",
    "blank": "8.8",
}


def pile_due(state: State) -> str:
    """The pile of the draw that is awaited."""
    assert state.arrival is not None
    return state.game.board.dots[state.arrival.field]


def draw(draft: Draft, args: tuple[str, ...]) -> None:
    """A card of the dot's colour (8.1); a named one needs a copy not named elsewhere (10.2)."""
    assert draft.arrival is not None
    pile = pile_due(draft)
    (card,) = args or (pile,)
    if card == pile:
        draft.action = Action("draw")
    elif CARDS.get(card) != pile:
        raise Refusal("refusal.wrong-pile", "8.1", field=draft.arrival.field, pile=pile)
    elif not unnamed_copies(draft.hands, draft.lost, card):
        raise Refusal("refusal.no-copy", "10.2")
    take(draft, draft.turn, card)
    kind = "drew" if draft.arrival.figure == "knight" else "monster-drew"
    draft.note(kind, "8.1", draft.turn, cards=(card,))
    finish_move(draft, draft.arrival.figure)


def decline_draw(draft: Draft, _: tuple[str, ...]) -> None:
    assert draft.arrival is not None
    draft.note("declined", "8.1", draft.turn)
    finish_move(draft, draft.arrival.figure)


def card_plays(position: Position) -> tuple[Action, ...]:
    """One at a time."""
    return _plays(holdable(position, position.turn))


@cache
def _plays(cards: Hand) -> tuple[Action, ...]:
    return tuple(Action("play", (card,)) for card in cards if card not in DEFENCES)


def play(draft: Draft, cards: tuple[str, ...]) -> None:
    """On your own turn, even to no purpose; a card works until the turn ends (8.3)."""
    player = draft.turn
    if draft.actor != player:
        raise Refusal("refusal.card-not-now", "8.3")
    if any(card in DEFENCES for card in cards):
        raise Refusal("refusal.defence-only", "8.3")
    if not may_hold(draft, player, cards):
        raise Refusal("refusal.not-held", "10.2", seat=draft.game.seats[player], cards=cards[:9])
    spend(draft, player, cards)
    draft.in_play = tuple(sorted(draft.in_play + cards))
    amounts = {"speed": draft.game.rules.speed, "strength": draft.game.rules.strength}
    for card in cards:
        draft.note("played", CARD_RULES[card], player, (), (amounts.get(card, 0),), (card,))
    if draft.awaits == "duel-roll" and "escape" in cards:
        call_off_duels(draft)
