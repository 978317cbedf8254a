"""Whether a figure gets from one place to another, and with which rolls."""

from typing import NamedTuple

from referee.disputes.answers import Answer, empty_position, sort_cards, with_sources
from referee.errors import Refusal
from referee.rules import ROLLS, STAY, Action, Position, apply
from referee.rules.cards import CARD_RULES
from referee.spec import OUTSIDE, SEATS, Board, HouseRules
from referee.words import Words

_KNIGHTS_CARDS = ("speed", "exit", "escape")
_OBSTACLES = ("blocked", "no-treasure", "wrong-exit", "carrier-must-move", "dragon-outside")


class WayQuestion(NamedTuple):
    """`None` stands for what was not said."""

    figure: str
    start: str | None
    end: str | None
    roll: int | None = None
    cards: tuple[str, ...] = ()
    seat: str | None = None
    via: tuple[str, ...] = ()
    carrying: bool | None = None
    knights: tuple[str, ...] = ()
    """Where rivals' knights stand, as `dragons` says for their dragons."""
    dragons: tuple[str, ...] = ()
    treasure: str | None = None
    steps: int | None = None
    """Asked in place of a roll: whether the way has at most so many steps, or `exactly`."""
    exactly: bool | None = False
    """`None` if it could be either. Steps to spare then leave the verdict open."""
    negative: bool = False
    """As in "can't I?", to which a bare yes or no could mean either."""

    def tell(self, words: Words, board: str, cards: list[str]) -> list[str]:
        """What was understood, and what is to be added to it."""
        owned = "owned" if self.seat and self.figure != "wizard" else "figure"
        roll = "steps" if self.steps is not None else "roll" if self.roll else "no-roll"
        figure = words.say(f"understood.{owned}.{self.figure}", seat=self.seat)
        dice = words.say(f"understood.{roll}", number=self.roll, count=self.steps)
        ends = {"start": self.start or "?", "end": self.end or "?"}
        line = words.say(
            "understood.way", figure=figure, board=board, dice=dice, cards=cards, **ends
        )
        given = {"via": self.via, "knights": self.knights, "carrying": self.carrying}
        given["not-carrying"] = self.carrying is False and self.end == OUTSIDE
        return [line, *(words.say(f"understood.{key}", places=v) for key, v in given.items() if v)]


def settle_way(asked: WayQuestion, board: Board, rules: HouseRules, words: Words) -> Answer:
    """A knight who wants to go outside is taken to carry the treasure, unless it is said not."""
    figure, is_knight = asked.figure, asked.figure == "knight"
    if figure == "wizard" and asked.start not in board.fields:
        raise Refusal("refusal.wizard-on-field", "6.1")
    if figure == "dragon" and asked.start == OUTSIDE:
        raise Refusal("refusal.dragon-outside", "5.1")
    cards, useless = sort_cards(asked.cards, _KNIGHTS_CARDS if is_knight else ())
    asked = asked._replace(cards=cards)
    seats = [asked.seat] if asked.seat else SEATS
    shortest = {seat: _shortest(board, rules, seat, asked) for seat in seats}
    seat = min(seats, key=lambda one: len(shortest[one]))
    position = _staged(board, rules, seat, asked)
    ways, refusals = _tries(position, asked)
    faster, _ = _tries(position._replace(in_play=(*cards, "speed")), asked)
    face, places = asked.roll or len(ROLLS), shortest[seat]
    if is_knight and asked.steps is None:
        places = ways.get(face, places)
    verdict = _verdict(asked, len(places), tuple(ways))
    said, notes, sources = _tell_verdict(asked, verdict, places, len(ways), refusals.get(face))
    fields = [place for place in places[:-1] if place in board.fields]
    if ways.keys() != faster.keys() and verdict != "yes" and asked.steps is None:
        notes.append("faster.more" if "speed" in cards else "faster.first")
        sources.append(CARD_RULES["speed"])
    if is_knight and OUTSIDE in (asked.start, asked.end) and "obstacle" not in said[-1]:
        leaves = "any-exit" if "exit" in cards else "leaves"
        notes.append("enters" if asked.start == OUTSIDE else leaves)
        sources.append("2.2" if asked.start == OUTSIDE else "2.3")
    if is_knight and verdict == "yes" and asked.roll and fields and not asked.knights:
        notes.append("escapes" if "escape" in cards else "blocked")
        sources.append("3.3")
    if useless:
        notes.append("useless")
    some, route = "every" if len(faster) == len(ROLLS) else "some", (str(asked.start), *places)
    facts = asked._asdict() | {"seat": seat, "gate": board.entrances[seat], "useless": useless}
    facts |= {"count": len(places), "route": route, "fields": fields, "rolls": tuple(ways)}
    facts["faster"] = words.say(f"way.faster.{some}", rolls=tuple(faster))
    lines = [" ".join(words.say(f"way.{key}", **facts) for key in keys) for keys in (said, notes)]
    sources += [CARD_RULES[card] for card in cards]
    found = with_sources("way", list(filter(None, lines)), sources, words)
    return found._replace(verdict=verdict, places=route, rolls=tuple(ways))


def way_json(found: Answer) -> dict[str, object]:
    way, allowed = found.places[1:], found.verdict and found.verdict == "yes"
    return {"steps": len(way), "way": way, "rolls": found.rolls, "allowed": allowed}


def _verdict(asked: WayQuestion, steps: int, rolls: tuple[int, ...]) -> str | None:
    if asked.steps is not None:
        if asked.steps > steps and asked.exactly is None:
            return None
        allowed = asked.steps == steps if asked.exactly else asked.steps >= steps
    elif asked.roll:
        allowed = asked.roll in rolls
    elif asked.figure != "knight" and len(rolls) in (0, len(ROLLS)):
        allowed = bool(rolls)
    else:
        return None
    return "yes" if allowed else "no"


def _tell_verdict(
    asked: WayQuestion,
    verdict: str | None,
    places: tuple[str, ...],
    rolls: int,
    why: Refusal | None,
) -> tuple[list[str], list[str], list[str]]:
    """The keys of the verdict's sentences and of those on what to move, and their rules."""
    figure, word, route = asked.figure, verdict or "open", ["route"] if places else []
    if asked.steps is not None:
        is_plain = verdict and not asked.negative
        return [f"steps.{verdict}" if is_plain else "open.knight"], route, ["1.2"]
    said = [f"plainly.{verdict}"] if verdict and asked.negative else []
    if why and (obstacle := why.key.removeprefix("refusal.")) in _OBSTACLES:
        return [*said, f"obstacle.{obstacle}"], [], [str(why.rule)]
    if not said:
        said.append(f"{word}.{figure}" if places else f"same.{word}")
    elif figure == "knight" and places:
        said.append("open.knight")
    if verdict != "yes":
        said.append({0: f"no-roll.{figure}", len(ROLLS): "any-roll"}.get(rolls, "rolls"))
    rule = {"dragon": "5.1", "wizard": "6.1"}.get(figure, "3.2" if places else "3.3")
    return said, ["move"] if verdict == "yes" and places else route, [rule]


def _staged(board: Board, rules: HouseRules, seat: str, asked: WayQuestion) -> Position:
    """The position that the question describes, with the moving figure as player 0's."""
    position, start = empty_position(board, rules, seat), str(asked.start)
    if asked.figure != "knight":
        return position._replace(dragons=(start, *position.dragons[1:]), wizard=start)
    carries = asked.end == OUTSIDE != start if asked.carrying is None else asked.carrying
    return position._replace(
        knights=(start, *asked.knights, *position.knights)[: len(SEATS)],
        dragons=(position.dragons[0], *asked.dragons, *position.dragons)[: len(SEATS)],
        carrier=0 if carries else None,
        treasure=None if carries else asked.treasure,
        in_play=asked.cards,
    )


def _shortest(board: Board, rules: HouseRules, seat: str, asked: WayQuestion) -> tuple[str, ...]:
    """The way that the rules take for a lone knight with speed enough to cross the board."""
    speed = ("speed",) * len(board.steps) * (len(asked.via) + 1)
    alone = WayQuestion("knight", asked.start, asked.end, cards=asked.cards + speed, via=asked.via)
    return _move(_staged(board, HouseRules(speed=rules.speed), seat, alone), ROLLS[0], alone)


def _tries(
    position: Position, asked: WayQuestion
) -> tuple[dict[int, tuple[str, ...]], dict[int, Refusal]]:
    """The steps with each face that gets there, and the refusal with each other."""
    ways, refusals = {}, {}
    for face, roll in enumerate(ROLLS, 1):
        try:
            ways[face] = _move(position, roll, asked)
        except Refusal as refusal:
            refusals[face] = refusal
    return ways, refusals


def _move(position: Position, roll: Action, asked: WayQuestion) -> tuple[str, ...]:
    position = apply(position, roll).position
    if asked.figure != "knight":
        position = apply(position, Action("knight", STAY)).position
    steps = apply(position, Action(asked.figure, (*asked.via, str(asked.end)))).action.args
    return () if steps == STAY else steps
