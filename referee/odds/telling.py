"""The odds in words, and as JSON."""

from fractions import Fraction

from referee.narration import what_is_due
from referee.odds.dangers import Danger, dangers
from referee.odds.dice import duel_chance, present_duel_chance, save_chance
from referee.rules import Position
from referee.words import Words


def tell_odds(position: Position, words: Words) -> list[str]:
    if position.winner is not None:
        return [what_is_due(position, words)]
    seats, rules = position.game.seats, position.game.rules
    duel = tell_chance(present_duel_chance(position), words)
    if position.awaits == "duel-roll":
        return [words.say("odds.this-duel", seat=seats[position.turn], chance=duel)]
    if position.arrival and position.awaits == "save-roll":
        saving = tell_chance(save_chance(rules, position.arrival.figure), words)
        return [words.say("odds.save", seat=seats[position.actor], chance=saving)]
    if position.awaits == "defence":
        return [words.say("odds.no-dice"), what_is_due(position, words)]
    stronger = tell_chance(duel_chance(rules, (*position.in_play, "strength")), words)
    seat = seats[position.turn]
    places = dangers(position)
    lines = [words.say("odds.places", seat=seat)]
    lines += [line for danger in places for line in _tell_danger(danger, words)]
    if all(danger.survival == 1 for danger in places):
        lines = [words.say("odds.all-safe" if len(places) > 1 else "odds.safe-here", seat=seat)]
    return [
        words.say("odds.duel", seat=seat, chance=duel, stronger=stronger),
        *lines,
        words.say("odds.assumed"),
    ]


def odds_json(position: Position) -> dict[str, object]:
    """Chances are fractions, as strings."""
    places = [
        danger._asdict()
        | {"survival": str(danger.survival), "with_shield": str(danger.with_shield)}
        for danger in dangers(position)
    ]
    return {"duel": str(present_duel_chance(position)), "places": places}


def _tell_danger(danger: Danger, words: Words) -> list[str]:
    threats = [words.say("odds.own-duel", seat=seat) for seat in danger.duels]
    threats += [words.say("odds.dragon", seat=seat) for seat in danger.dragons]
    threats += [words.say("odds.knight", seat=seat) for seat in danger.knights]
    threats += [words.say("odds.wizard")] * danger.wizard
    place = words.say("odds.place", place=danger.place)
    steps = words.say("odds.steps", count=danger.steps) if danger.steps else words.say("odds.here")
    head = f"  {place:<9}{steps:<12}"
    if not threats:
        return [head + words.say("odds.safe")]
    chance = tell_chance(danger.survival, words)
    if danger.with_shield != danger.survival:
        safe = danger.with_shield == 1
        shielded = words.say("odds.safe") if safe else tell_chance(danger.with_shield, words)
        chance = words.say("odds.with-shield", chance=chance, shielded=shielded)
    return [head + chance, *(" " * len(head) + f"- {threat}" for threat in threats)]


def tell_chance(chance: Fraction, words: Words) -> str:
    # Halves are rounded up, which a float would not do for 13/16.
    share = float(chance) + 1e-9 * (0 < chance < 1)
    return words.say("odds.chance", fraction=chance, percent=words.percent(share, decimals=1))
