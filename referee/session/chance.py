"""The referee's own dice, cards and bots."""

from random import Random

from referee.bots import ROLL, Dealer, make_bot, next_action
from referee.record import Record
from referee.record.seen import Seen
from referee.rules import DRAW, PASS, Action, Position, apply, may_hold, view
from referee.rules.attacks import defence
from referee.rules.draft import replaced
from referee.rules.hands import unnamed_cards
from referee.session.state import unplayed
from referee.spec.deck import PILES


def resolved(record: Record, position: Position, action: Action) -> Action:
    """With the die rolled or the card dealt, where that is left to the referee."""
    if action == ROLL and position.awaits.endswith("roll"):
        return Dealer(luck(record, "dice")).roll()
    if record.header.deals and action == DRAW:
        apply(view(position), DRAW)
        return Dealer.after(record.entries, luck(record, "dice")).deal(position)
    return action


def bot_choice(record: Record) -> Action:
    """What the bot that is due does. It may take a while, and changes nothing."""
    header, position = record.header, Seen(record).position
    hands = replaced(position.hands, position.actor, bot_hand(record, position.actor))
    position = position._replace(hands=hands)
    if position.awaits == "defence" and not may_hold(position, position.actor, defence(position)):
        return PASS
    bot = make_bot(header.bots[header.seats[position.actor]])
    dealer = Dealer(luck(record, "dice"))
    action = next_action(position, bot, dealer, luck(record, "bot"))
    return DRAW if action.verb == "draw" else action


def bot_hand(record: Record, player: int) -> tuple[str, ...]:
    """A bot's hand, with a name for each printed card that lies face down before it.

    Nobody looks at such a card. The bot draws its name from a pile of its own, by the seed, so
    its chances are those of a person and the people's piles stay as they are.
    """
    names = _renamed([], record.start, player, f"{record.header.seed} start")
    for index, entry in enumerate(record.entries):
        if entry.before.hands != entry.ruling.position.hands:
            names = unplayed(names, entry, player)
            names = _renamed(names, entry.ruling.position, player, f"{record.header.seed} {index}")
    named = (card for card in record.position.hands[player] if card not in PILES)
    return tuple(sorted((*named, *names)))


def luck(record: Record, purpose: str) -> Random:
    """With a seed, taking a roll back and rolling again gives the same pips."""
    seed = record.header.seed
    return Random(None if seed is None else f"{purpose} {seed} {len(record.entries)}")


def _renamed(names: list[str], position: Position, player: int, seed: str) -> list[str]:
    """One name for each of the player's unnamed cards; old names stay while a copy is free."""
    found = []
    for pile in PILES:
        free, kept = unnamed_cards(position, pile), []
        for name in names:
            if name in free:
                kept.append(free.pop(free.index(name)))
        count = position.hands[player].count(pile)
        if len(kept) < count:
            Random(f"{pile} {player} {seed}").shuffle(free)
        found += [*kept, *free][:count]
    return found
