"""What the answers about ways and about fights share."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from referee.errors import Refusal
from referee.narration import citation
from referee.rules import Event, Game, Position
from referee.spec import SEATS, Board, HouseRules
from referee.spec.deck import copies
from referee.words import Words

Kind: TypeAlias = Literal["way", "fight", "rules"]


class Answer(NamedTuple):
    kind: Kind
    lines: tuple[str, ...]
    rules: tuple[str, ...] = ()
    """The numbers of the rules that it cites."""
    verdict: str | None = None
    places: tuple[str, ...] = ()
    """Of a way, its start and each step, to be marked on a board."""
    rolls: tuple[int, ...] = ()
    """Of a way, the faces with which the figure gets there."""
    understood: str = ""
    question: object = None
    """The `WayQuestion` or `FightQuestion`, as far as it was understood."""

    def headed(self, understood: str, words: Words) -> "Answer":
        first = words.say("understood.line", question=understood)
        return self._replace(lines=(first, *self.lines), understood=understood)


def with_sources(
    kind: Kind, lines: list[str], sources: Iterable[Event | str], words: Words
) -> Answer:
    """Ends with the rules that the lines rest on, each given by an event or its number."""
    events = (one if isinstance(one, Event) else Event("", one, SEATS[0]) for one in sources)
    cited = dict(sorted((event.rule, citation(event, words)) for event in events))
    last = words.say("understood.sources", sources=" ".join(cited.values()))
    return Answer(kind, (*lines, last), tuple(cited))


def tell_cards(cards: Sequence[str], words: Words) -> list[str]:
    counts = {words.say(f"card.{card}.name"): cards.count(card) for card in cards}
    return [words.say("fight.odds.copies", card=name, count=counts[name]) for name in counts]


def empty_position(board: Board, rules: HouseRules, seat: str = SEATS[0]) -> Position:
    """`seat` is player 0 and on turn. All knights are outside, with no treasure and no cards."""
    seats = sorted(SEATS, key=lambda other: other != seat)
    return Game(board, seats, rules).start()._replace(treasure=None, hands=((),) * len(seats))


def sort_cards(cards: Sequence[str], useful: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """The cards that count, and one each of the others. No deck has more copies than a full one."""
    if any(cards.count(card) > copies(card, len(SEATS)) for card in cards):
        raise Refusal("refusal.too-many-cards", "1.5")
    useless = dict.fromkeys(card for card in cards if card not in useful)
    return tuple(card for card in cards if card in useful), list(useless)
