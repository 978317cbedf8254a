"""The story of a game, turn by turn: one plain sentence for each event, with its rule."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from referee.narration.positions import tell_hand
from referee.record import Entry, Header, Record
from referee.rules import Event, public_event
from referee.rules.sources import AUTHORS_RULES, RULED_EVENTS
from referee.spec import HouseRules
from referee.words import Words

ROUTINE = ("rolled", "walked", "stayed", "dragon", "wizard", "duel-roll", "declined")


class LogPart(NamedTuple):
    """One turn, or the corrections that the table made after it."""

    turn: int
    """From 1; corrections before the first turn have 0."""
    seat: str | None
    """The player on turn, or `None` for corrections."""
    events: tuple[Event, ...]
    """As the whole table saw them: a card that was not played goes by its colour."""


def game_log(entries: Iterable[Entry]) -> list[LogPart]:
    parts: dict[tuple[int, str | None], list[Event]] = {}
    for before, ruling, turn, *_ in entries:
        seat = None if ruling.action.verb == "set" else before.game.seats[before.turn]
        parts.setdefault((turn, seat), []).extend(map(public_event, ruling.events))
    return [LogPart(turn, seat, tuple(events)) for (turn, seat), events in parts.items()]


def tell_heading(part: LogPart, words: Words) -> str:
    if part.seat:
        return words.say("log.turn", number=part.turn, seat=part.seat)
    return words.say("log.corrections" if part.turn else "log.set-up", number=part.turn)


def tell_opening(header: Header, words: Words) -> Iterator[str]:
    yield words.say("log.opening", board=header.spec.name, seats=header.seats)
    for sentence in tell_house_rules(header.rules, words):
        yield words.say("log.house-rule", sentence=sentence)


def tell_game(record: Record, words: Words, turns: Container[int] | None = None) -> Iterator[str]:
    """The whole game with its board and house rules, or only the turns with these numbers."""
    if turns is None:
        yield from tell_opening(record.header, words)
    entries = (entry for entry in record.entries if turns is None or entry.turn in turns)
    for count, part in enumerate(game_log(entries)):
        if count or turns is None:
            yield ""
        yield tell_heading(part, words)
        for event in part.events:
            yield f"  {tell_event(event, words)}"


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
        sentence=tell_house_rule(places[0], places[1], words) if kind == "set-rule" else None,
        number=numbers[0] if numbers else None,
        count=numbers[-1] if numbers else None,
    )
    cited = cite and rule and kind not in ROUTINE
    return f"{sentence} {citation(event, words)}" if cited else sentence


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
    if str(value).isdigit():
        return words.say(f"house.{name}", count=int(str(value)))
    return words.say(f"house.{name}.{value}")
