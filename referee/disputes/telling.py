"""Questions as they were understood, and ways and fights as sentences."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from referee.disputes.fights import (
    ATTACKER,
    NO_SIX,
    Fight,
    FightQuestion,
    Odds,
    Outlook,
    useful_cards,
)
from referee.disputes.ways import Way, WayQuestion
from referee.odds.telling import tell_chance
from referee.rules import ROLLS, Event
from referee.rules.cards import CARD_RULES
from referee.spec import OUTSIDE, Board, HouseRules, Spec
from referee.words import Words

_DECISIVE = ("speed", "strength", "shield", "dragon-move", "carrier")
"""The house rules that can change a verdict."""
_OBSTACLES = ("blocked", "no-treasure", "wrong-exit", "carrier-must-move", "dragon-outside")


class Told(NamedTuple):
    lines: list[str]
    sources: list[Event]
    """One for each rule that the lines rest on."""


def tell_question(
    asked: WayQuestion | FightQuestion, spec: Spec, rules: HouseRules, words: Words
) -> str:
    cards = _cards(asked.cards, words) or [words.say("understood.no-cards")]
    changes = [
        words.say("understood.rule", name=n, value=v)
        for n, v in rules.changes().items()
        if n in _DECISIVE
    ]
    if isinstance(asked, FightQuestion):
        key, facts = asked.kind, {"dice": _dice(asked, words)}
        extras = [words.say("understood.void", cards=asked.void)] * bool(asked.void)
    else:
        key, facts = "way", _way_facts(asked, words)
        given = {
            "via": asked.via,
            "knights": asked.knights,
            "carrying": asked.carrying,
            "not-carrying": asked.carrying is False and asked.end == OUTSIDE,
        }
        extras = [words.say(f"understood.{n}", places=v) for n, v in given.items() if v]
    line = words.say(f"understood.{key}", board=spec.name, cards=cards, **facts)
    return "; ".join((line, *extras, *changes))


def tell_way(way: Way, board: Board, words: Words) -> Told:
    asked, figure = way.asked, way.asked.figure
    some = "every" if len(way.faster) == len(ROLLS) else "some"
    facts = asked._asdict() | way._asdict()
    facts |= {
        "count": len(way.places),
        "gate": board.entrances[way.seat],
        "faster": words.say(f"way.faster.{some}", rolls=way.faster),
        "route": (asked.start, *way.places),
        "fields": [place for place in way.places[:-1] if place in board.fields],
    }
    verdict = {None: "open", True: "yes", False: "no"}[way.allowed]
    rules = [{"dragon": "5.1", "wizard": "6.1"}.get(figure, "3.2" if way.places else "3.3")]
    obstacle = way.refusal.key.removeprefix("refusal.") if way.refusal else ""
    moves = ["move" if way.allowed else "route"] if way.places else []
    if asked.steps is not None:
        said, rules = ["open.knight" if way.allowed is None else f"steps.{verdict}"], ["1.2"]
        moves = ["route"] if way.places else []
    elif way.refusal and obstacle in _OBSTACLES:
        said, rules, moves = [f"obstacle.{obstacle}"], [str(way.refusal.rule)], []
    else:
        said = [f"{verdict}.{figure}" if way.places else f"same.{verdict}"]
        said += [] if way.allowed else [_rolls_key(way)]
    if way.rolls != way.faster and not way.allowed and asked.steps is None:
        moves.append(f"faster.{'more' if 'speed' in asked.cards else 'first'}")
        rules.append(CARD_RULES["speed"])
    if figure == "knight" and OUTSIDE in (asked.start, asked.end) and obstacle not in _OBSTACLES:
        leaves = "any-exit" if "exit" in asked.cards else "leaves"
        moves.append("enters" if asked.start == OUTSIDE else leaves)
        rules.append("2.2" if asked.start == OUTSIDE else "2.3")
    if figure == "knight" and way.allowed and asked.roll and facts["fields"] and not asked.knights:
        moves.append("escapes" if "escape" in asked.cards else "blocked")
        rules.append("3.3")
    moves += ["useless"] * bool(way.useless)
    lines = [" ".join(words.say(f"way.{key}", **facts) for key in keys) for keys in (said, moves)]
    rules += [CARD_RULES[card] for card in asked.cards]
    return Told(list(filter(None, lines)), [Event("", rule, ATTACKER) for rule in rules])


def tell_fight(asked: FightQuestion, fight: Fight, words: Words) -> Told:
    """The dice are in the line of what was understood, so only the deciding throw is told."""
    events = [event for event in fight.events if event.kind != "duel-roll"]
    lines = [_tell_event(events[-1], asked, words)]
    if asked.kind != "duel" and len(events) > 1:
        cause = _tell_event(events[-2], asked, words)
        lines.insert(0, f"{words.say(f'fight.verdict.{fight.verdict}')} {cause}")
    notes = _tell_useless(asked.kind, fight.useless, words)
    notes += [words.say("fight.kept", cards=fight.kept)] * bool(fight.kept)
    notes += [words.say("fight.void")] * bool(asked.void)
    events += [Event("", "8.3", ATTACKER)] * bool(asked.void)
    return Told(lines + notes, events)


def tell_outlook(outlook: Outlook, words: Words) -> Told:
    keys = [f"who.{outlook.kind}", *["ties"] * outlook.ties_again, f"defeat.{outlook.defeat.kind}"]
    keys.append("chances.duel" if outlook.kind == "duel" else "chances.attack")
    lines = _tell_useless(outlook.kind, outlook.useless, words)
    lines += [words.say(f"fight.{key}") for key in keys]
    lines += [f"  {_tell_odds(odds, words)}" for odds in outlook.odds]
    return Told(lines, [outlook.defeat, *(Event("", odds.rule, ATTACKER) for odds in outlook.odds)])


def _way_facts(asked: WayQuestion, words: Words) -> dict[str, str]:
    owned = "owned" if asked.seat and asked.figure != "wizard" else "figure"
    roll = "steps" if asked.steps is not None else "roll" if asked.roll else "no-roll"
    return {
        "figure": words.say(f"understood.{owned}.{asked.figure}", seat=asked.seat),
        "start": asked.start or "?",
        "end": asked.end or "?",
        "dice": words.say(f"understood.{roll}", number=asked.roll, count=asked.steps),
    }


def _dice(asked: FightQuestion, words: Words) -> str:
    if asked.dice is None:
        return words.say("understood.unclear-dice")
    if not asked.dice:
        return words.say("understood.no-roll")
    if asked.kind != "duel":
        key = "no-six" if asked.dice[0] == NO_SIX else "roll"
        return words.say(f"understood.{key}", number=asked.dice[0])
    return words.say("understood.throws", attack=asked.dice[::2], defence=asked.dice[1::2])


def _cards(cards: Sequence[str], words: Words) -> list[str]:
    counts = {words.say(f"card.{card}.name"): cards.count(card) for card in cards}
    return [words.say("fight.odds.copies", card=name, count=counts[name]) for name in counts]


def _rolls_key(way: Way) -> str:
    if not way.rolls:
        return f"no-roll.{way.asked.figure}"
    return "any-roll" if len(way.rolls) == len(ROLLS) else "rolls"


def _tell_odds(odds: Odds, words: Words) -> str:
    key = {"1": "sure", "0": "none"}.get(odds.chance, "rolls" if odds.rolls else "chance")
    key = "no-duel" if "escape" in odds.cards else key
    chance = tell_chance(Fraction(odds.chance), words)
    result = words.say(f"fight.odds.{key}", rolls=odds.rolls, chance=chance)
    key = "fight.odds.with" if odds.cards else "fight.odds.without"
    return words.say(key, cards=_cards(odds.cards, words), result=result, rule=odds.rule)


def _tell_useless(kind: str, cards: tuple[str, ...], words: Words) -> list[str]:
    useful = useful_cards(kind)
    return [words.say("fight.wrong-card", card=c, cards=useful, rule=CARD_RULES[c]) for c in cards]


def _tell_event(event: Event, asked: FightQuestion, words: Words) -> str:
    unsaid = event.kind == "not-saved" and asked.dice in ((NO_SIX,), ())
    first, last = (event.numbers[0], event.numbers[-1]) if event.numbers else (None, None)
    who = words.say("fight.attacker" if event.seat == ATTACKER else "fight.defender")
    key = "no-six" if unsaid else event.kind
    return words.say(f"fight.event.{key}", who=who, number=first, count=last)
