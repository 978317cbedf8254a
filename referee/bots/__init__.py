"""Computer players by name, and games between them, in which a dealer rolls and deals."""

from collections.abc import Iterator, Sequence
from random import Random

from referee.bots.casual import Casual
from referee.bots.dealer import ROLL, Bot, Dealer, RandomBot, choices
from referee.bots.racer import Racer
from referee.errors import Unreadable
from referee.record.header import BOT_LEVELS
from referee.rules import Action, Game, Position, Ruling, apply, view
from referee.typed_text import closest, excerpt

__all__ = ["ROLL", "Bot", "Dealer", "choices", "make_bot", "next_action", "play_game", "play_on"]

TURN_CAP = 1000
_ROLLS = frozenset(("roll", "duel-roll", "save-roll"))


def next_action(position: Position, bot: Bot, dealer: Dealer, rng: Random) -> Action:
    """What the bot of `position.actor` does, with its die rolled or its card dealt."""
    actor = position.actor
    if position.awaits in _ROLLS and (actor != position.turn or not position.hands[actor]):
        return dealer.roll()
    return dealer.resolve(position, bot.choose(view(position, actor), rng))


def play_game(
    game: Game, bots: Sequence[Bot], seed: int | str, turn_cap: int = TURN_CAP
) -> Iterator[Ruling]:
    """Every ruling of a game, with `bots` in turn order. After the cap, the last has no winner."""
    return play_on(game.start(), bots, seed, turn_cap)


def play_on(
    position: Position, bots: Sequence[Bot], seed: int | str, turn_cap: int = TURN_CAP
) -> Iterator[Ruling]:
    """Like `play_game`, from any position.

    Each player has his own dice, so that games of one seed share most of their luck however
    differently they are played.
    """
    rng = Random(f"choices {seed}")
    dealer = Dealer(Random(f"fights {seed}"), Random(f"cards {seed}"))
    dice = [Dealer(Random(f"moves {player} {seed}")) for player in range(len(bots))]
    for action in dealer.deal_hands(position) if position == position.game.start() else ():
        ruling = apply(position, action)
        yield ruling
        position = ruling.position
    turns = 0
    while position.winner is None and turns < turn_cap:
        actor = position.actor
        moving = position.awaits == "roll"
        action = next_action(position, bots[actor], dice[actor] if moving else dealer, rng)
        ruling = apply(position, action)
        dealer.follow(position, ruling)
        yield ruling
        position = ruling.position
        turns += position.awaits == "roll" and not moving


def make_bot(level: str) -> Bot:
    """Bots remember nothing, so one may fill several seats and play many games."""
    if level == "random":
        return RandomBot()
    if level == "casual":
        return Casual()
    if level == "racer":
        return Racer()
    if level == "strong":
        from referee.bots.strong import Strong

        return Strong()
    raise Unreadable(
        "bot.unknown-level",
        name=excerpt(level),
        accepted=BOT_LEVELS,
        suggestion=closest(level, BOT_LEVELS),
    )
