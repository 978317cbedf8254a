"""One plain sentence for each event, with the rule behind it."""

from referee.narration.positions import tell_hand
from referee.rules import Event, public_event
from referee.rules.sources import AUTHORS_RULES, RULED_EVENTS
from referee.spec import HouseRules
from referee.words import Words

ROUTINE = ("rolled", "walked", "stayed", "dragon", "wizard", "duel-roll", "declined")


def tell_event(event: Event, words: Words, cite: bool = True) -> str:
    """The event as a sentence. Fights, cards and the treasure cite their rule; moves do not."""
    kind, rule, seat, places, numbers, cards, other = event = public_event(event)
    if kind == "set-hand" and rule:
        return words.say("event.named-hand", seat=seat, hand=tell_hand(cards, words))
    sentence = words.say(
        f"played.{cards[0]}" if kind == "played" else f"event.{kind}",
        seat=seat,
        other=other,
        place=places[-1] if places else None,
        cards=cards,
        hand=tell_hand(cards, words) if kind == "set-hand" else None,
        sentence=_house_rule(places[0], places[1], words) if kind == "set-rule" else None,
        number=numbers[0] if numbers else None,
        count=numbers[-1] if numbers else None,
    )
    cited = cite and rule and kind not in ROUTINE
    return f"{sentence} {citation(event, words)}" if cited else sentence


def _house_rule(name: str, value: str, words: Words) -> str:
    return tell_house_rule(name, int(value) if value.isdigit() else value, words)


def citation(event: Event, words: Words) -> str:
    """The rule's number, and whose rule it is."""
    if event.rule == "9":
        return words.say("source.house", rule=event.rule)
    authors = event.rule in AUTHORS_RULES and event.kind not in RULED_EVENTS
    return words.say("source.author" if authors else "source.ours", rule=event.rule)


def tell_house_rules(rules: HouseRules, words: Words, base: HouseRules | None = None) -> list[str]:
    """A sentence for each rule that differs from `base`, or from the defaults."""
    return [tell_house_rule(name, value, words) for name, value in rules.changes(base).items()]


def tell_house_rule(name: str, value: object, words: Words) -> str:
    """The sentence that explains one value of a house rule."""
    key = f"house.{name}" if isinstance(value, int) else f"house.{name}.{value}"
    return words.say(key, count=value)
