"""Rules and disputes, with or without a game. Each form writes a question for the referee."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Element, Node, button, details, div, form, input, label, summary

from reditum_web.screens.story import with_rule_links
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, lines, opener, target, tick
from referee.disputes import answer
from referee.disputes.answers import Answer
from referee.disputes.fights import CARD_SETS, FightQuestion, useful_cards
from referee.disputes.questions import MAX_LENGTH
from referee.disputes.ways import WayQuestion
from referee.errors import Problem
from referee.rules import STEPS
from referee.spec import OUTSIDE, Spec
from referee.table.starting import USUAL_BOARD

_FIELD = "question"
_FACES = {"": "–"} | {str(pips): str(pips) for pips in STEPS}
_COUNTED = ("speed", "strength", "invisible")
"""The cards of which a second one makes a difference."""


def ask(visit: Visit) -> Dialog:
    parts = visit.fields.getlist(_FIELD)
    question = " ".join(filter(None, parts)).strip()
    spec, boards = _board(visit)
    if not visit.public_position:
        art = visit.room.gallery.art(spec, visit.device.language)
        visit = replace(visit, words=spec.words(visit.without_game().words), art=art)
    found = _answer(visit, spec, question) if question else None
    asked = found and found.question
    typed = input(
        type="search",
        name=_FIELD,
        value=question if len(parts) == 1 else None,
        maxlength=MAX_LENGTH,
        placeholder=visit.say("ask.example"),
    )
    sections = (
        opener(target("ask", question=number))[f"{number} {title}"]
        for number, title in visit.words.entry("section").items()
    )
    shown = div(".answer", tabindex="-1", autofocus=True)
    body = [
        boards,
        form(".row")[label[visit.say("ask.question"), typed], _asker(visit)],
        found and shown[lines(found.lines, with_rule_links)],
        _way(visit, spec, asked),
        (_fight(visit, kind, asked) for kind in CARD_SETS),
        div(".row.extras")[sections],
    ]
    return Dialog(visit.say("menu.ask"), body)


def _board(visit: Visit) -> tuple[Spec, Node]:
    """The game's; with no game, the one that this device chose last, and a list to choose from."""
    if visit.public_position:
        return visit.art.edition.spec, None
    offered = visit.room.boards()
    wished = (visit.text("board"), visit.memory.get("board"), USUAL_BOARD)
    chosen = visit.memory["board"] = next(key for key in wished if key in offered)
    names = {key: visit.say("dispute.name", board=spec.name) for key, spec in offered.items()}
    choice = chooser("board", names, chosen, visit.say("dispute.board"))
    return offered[chosen], form(".row", data_submit=True, data_open="ask")[choice]


def _answer(visit: Visit, spec: Spec, question: str) -> Answer:
    """An error stands where the last verdict stood."""
    position, seat = visit.public_position, visit.own_seat
    try:
        return answer(question, spec, spec.rules, visit.words, position=position, seat=seat)
    except Problem as problem:
        return Answer("rules", (problem.cause(visit.words),))


def _asker(visit: Visit) -> Element:
    return button(".main", data_open="ask")[visit.say("ask.go")]


def _folded(visit: Visit, kind: str, is_open: bool, *fields: Node) -> Element:
    keyword = input(type="hidden", name=_FIELD, value=kind)
    return details(open=is_open)[
        summary[visit.say(f"ask.{kind}")], form(".row")[keyword, fields, _asker(visit)]
    ]


def _way(visit: Visit, spec: Spec, asked: object) -> Element:
    """Filled in as far as the last question was understood."""
    known = isinstance(asked, WayQuestion) and asked.figure == "knight"
    way = asked if isinstance(asked, WayQuestion) and known else WayQuestion("knight", None, None)
    places = {one: visit.say("place", place=one) for one in (*sorted(spec.board.steps), OUTSIDE)}
    choosers = [
        chooser(_FIELD, _led_by("from", places), f"from {way.start}", visit.say("ask.from")),
        chooser(_FIELD, _led_by("to", places), f"to {way.end}", visit.say("ask.to")),
        chooser(_FIELD, _FACES, way.roll, visit.say("ask.roll")),
    ]
    return _folded(visit, "way", known, choosers, _cards(visit, ("speed",), way.cards))


def _led_by(word: str, places: dict[str, str]) -> dict[str, str]:
    return {"": "–"} | {f"{word} {place}": name for place, name in places.items()}


def _fight(visit: Visit, kind: str, asked: object) -> Element:
    known = isinstance(asked, FightQuestion) and asked.kind == kind
    fight = asked if isinstance(asked, FightQuestion) and known else FightQuestion(kind, ())
    rows = ("attack", "defence") if kind == "duel" else ("save",)
    dice = dict(zip(rows, (fight.dice or ())[-len(rows) :], strict=False))
    choosers = [chooser(_FIELD, _FACES, dice.get(row), visit.say(f"ask.{row}")) for row in rows]
    return _folded(visit, kind, known, choosers, _cards(visit, useful_cards(kind), fight.cards))


def _cards(visit: Visit, cards: Sequence[str], played: Sequence[str]) -> list[Element]:
    return [
        tick(
            "checkbox",
            _FIELD,
            card,
            played.count(card) > copy,
            visit.picture(card),
            visit.say("dispute.second", card=card) if copy else visit.card_name(card),
        )
        for card in sorted(cards)
        for copy in range(2 if card in _COUNTED else 1)
    ]
