"""Settles one fight by the real rules, in a position made up for it."""

from collections.abc import Iterator, Sequence

from referee.errors import Refusal, Unreadable
from referee.narration import citation
from referee.record.vocabulary import expect_keyword, keyword
from referee.rules import Action, Arrival, Event, Game, Position, apply
from referee.rules.attacks import defence, defence_rule
from referee.spec import CENTRE, SEATS, HouseRules, Spec
from referee.spec.deck import CARDS, DEFENCES, copies
from referee.table.spelling import is_die, is_number, session_word
from referee.typed_text import closest, excerpt
from referee.words import Words

_CARDS = {
    "duel": ("strength", "escape"),
    "dragon": ("shield",),
    "wizard": ("invisible", "clairvoyance"),
}
"""The cards that matter in each kind of fight."""
_ATTACKER = SEATS[0]


def settle_fight(typed: Sequence[str], spec: Spec, rules: HouseRules, words: Words) -> list[str]:
    """`typed` is the kind of fight, then its dice and cards in any order."""
    if not typed:
        raise Unreadable("fight.usage")
    kind = _kind(typed[0], words)
    dice = [word for word in typed[1:] if is_number(word)]
    cards = [expect_keyword(word, CARDS) for word in typed[1:] if not is_number(word)]
    if not all(map(is_die, dice)):
        raise Unreadable("table.not-a-die")
    for card in cards:
        if card not in _CARDS[kind]:
            raise Refusal("fight.wrong-card", "8.3", card=card, cards=_CARDS[kind])
        if cards.count(card) > copies(card, len(SEATS)):
            raise Refusal("refusal.too-many-cards", "1.5")
    position = _staged(kind, cards, Game(spec.board, SEATS, rules))
    lines: list[str] = []
    while position.awaits in ("duel-roll", "save-roll", "defence"):
        if not (action := _next_action(position, dice)):
            if not lines or position.awaits == "save-roll" or position.actor:
                raise Unreadable(f"fight.needs.{kind}")
            return lines
        ruling = apply(position, action)
        events = list(ruling.events)
        if position.in_play and len(position.hands[1]) == 1 and events[0].kind == "not-saved":
            events.insert(1, Event("seen", defence_rule(position), _ATTACKER))
        lines += _told(events, words)
        position = ruling.position
    if dice:
        raise Unreadable("fight.surplus", dice=dice)
    if kept := position.hands[1]:
        lines.append(words.say("fight.kept", cards=kept))
    return lines


def _kind(word: str, words: Words) -> str:
    kind = session_word(word) or keyword(word)
    if kind is None or kind not in _CARDS:
        accepted = [words.entry("table.word.duel")[0]]
        accepted += [words.entry(f"input.{figure}")[0] for figure in ("dragon", "wizard")]
        suggestion = closest(word, accepted)
        raise Unreadable("fight.kind", word=excerpt(word), accepted=accepted, suggestion=suggestion)
    return kind


def _staged(kind: str, cards: Sequence[str], game: Game) -> Position:
    """The attacker's cards are his to play, and the defender's wait for the blow."""
    start = game.start()
    own = tuple(sorted(card for card in cards if card not in DEFENCES))
    held = tuple(sorted(card for card in cards if card in DEFENCES))
    start = start._replace(
        knights=(CENTRE, CENTRE, *start.knights[2:]), treasure=game.entrances[-1], roll=1
    )
    if kind == "duel":
        arrival = Arrival("knight", CENTRE, (1,))
        return start._replace(awaits="duel-roll", arrival=arrival, hands=(own, (), (), ()))
    arrival = Arrival("dragon" if kind == "dragon" else "wizard", CENTRE, (1,))
    return start._replace(
        awaits="save-roll", actor=1, arrival=arrival, in_play=own, hands=((), held, (), ())
    )


def _next_action(position: Position, dice: list[str]) -> Action | None:
    if position.awaits == "defence":
        return Action("play", defence(position))
    if position.hands[0]:
        return Action("play", position.hands[0])
    return Action("roll", (dice.pop(0),)) if dice else None


def _told(events: Sequence[Event], words: Words) -> Iterator[str]:
    for event in events:
        if event.kind == "played":
            continue
        sentence = words.say(
            f"fight.event.{event.kind}",
            who=words.say("fight.attacker" if event.seat == _ATTACKER else "fight.defender"),
            number=event.numbers[0] if event.numbers else None,
            count=event.numbers[-1] if event.numbers else None,
        )
        yield sentence if event.kind == "duel-roll" else f"{sentence} {citation(event, words)}"
