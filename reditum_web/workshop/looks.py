"""The tabs for the title, the figures and the cards: a piece, and its words, colours and photo."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from htpy import Element, Node, data, div, img, input, label, p, section, small, textarea

from reditum_print.art.own_pictures import picture_warnings
from reditum_print.checks import spec_warnings
from reditum_print.drawing.fonts import typeset
from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition, kit_words
from reditum_print.pieces.cards import card_back, card_front, card_wording
from reditum_print.pieces.vignettes import character, cover_picture
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import target
from reditum_web.workshop import canvas, photos
from reditum_web.workshop.assets import offer_picture
from reditum_web.workshop.drafts import Draft, check
from reditum_web.workshop.plans import Plan
from reditum_web.workshop.widgets import (
    chosen,
    entry,
    fault,
    open_draft,
    option,
    sign,
    theme_of,
    worded,
)
from referee.errors import Problem
from referee.spec import SEATS, Spec
from referee.spec.deck import CARDS, PILES
from referee.spec.look import COLOURS, FIGURES, MAX_AUTHOR, MAX_NAME, Look, Wording
from referee.spec.reading import MAX_NAME as MAX_BOARD_NAME
from referee.spec.writing import with_values
from referee.words import languages

TABS = {"title": ("cover",), "figures": FIGURES, "cards": (*CARDS, *PILES)}
"""The pieces on each."""

_LENGTHS = {"title": 60, "line": 60, "text": 300}


class Field(NamedTuple):
    label: str
    own: Wording
    usual: str
    length: int


def frame(tab: str) -> Element:
    return div(class_=["dressing", f"of-{tab}"])[
        section("#pieces.paper"),
        div("#piece"),
        div(".paper.stack.aside")[
            section("#piece-words"),
            section("#piece-fault", aria_live="polite"),
            section("#piece-colours.stack"),
            section("#piece-photo.stack"),
            section("#piece-advice.stack", aria_live="polite"),
            div("#piece-values", hidden=True),
        ],
    ]


def parts(visit: Visit, draft: Draft, tab: str) -> dict[str, Node]:
    """The fields are filled in by the page, so that a new view disturbs no typing."""
    piece, spec, language = chosen(visit, "piece", TABS[tab]), draft.spec(), visit.words.language
    fields, colours = _fields(visit, spec, piece), _colours(piece)
    values = {key: field.own.get(language, "") for key, field in fields.items()}
    values |= {f"colour-{name}": theme_of(draft).colour(name) for name in colours}
    values |= photos.values(draft, piece)
    unprintable = fault_of(visit, draft, piece)
    return {
        "pieces": len(TABS[tab]) > 1
        and [_choice(visit, draft, spec, one, piece) for one in TABS[tab]],
        "piece": img(src=_address(spec, language, piece), alt=_name(visit, piece)),
        "piece-fault": unprintable and fault(unprintable),
        "piece-advice": [p(".advice")[advice] for advice in _advice(visit, spec, piece)],
        "piece-words": fields
        and div(".stack", data_type=target("workshop/write", piece=piece))[
            (_input(key, field) for key, field in fields.items()),
            piece in CARDS and small[visit.say("make.same-effect")],
        ],
        "piece-colours": [
            "floor" in colours and canvas.thumbnail(Plan(draft.checked.drawing), theme_of(draft)),
            (_colour(visit, name) for name in colours),
        ],
        "piece-photo": piece not in PILES and photos.panel(visit, draft, piece),
        "piece-values": [data(data_for=name, value=value) for name, value in values.items()],
    }


def fault_of(visit: Visit, draft: Draft, piece: str) -> str | None:
    """Why this piece cannot be printed."""
    if kind := draft.picture_fault(piece):
        return visit.say(f"make.picture-{kind}", name=draft.files[piece].name)
    problem = _unprintable(_Piece(draft.checked.spec, visit.words.language, piece))
    return worded(visit, problem).cause(visit.words) if problem else None


def write(visit: Visit) -> None:
    """A text that differs by language is changed in this language alone."""
    piece, language = visit.one_of("piece", sum(TABS.values(), ())), visit.words.language
    typed = visit.text("value").strip()

    def written(text: str) -> str:
        fields = _fields(visit, check(text).spec, piece)
        key = visit.one_of("name", fields)
        own = fields[key].own
        if key == "name":
            return with_values(text, {key: typed}) if typed else text
        if own and len({own.get(code) for code in languages()}) > 1:
            key += f".{language}"
        return with_values(text, {key: typed or None})

    open_draft(visit).change(written, visit.text("step"))


def paint(visit: Visit) -> None:
    change = {f"print.colours.{visit.one_of('of', COLOURS)}": visit.text("value") or None}
    open_draft(visit).change(lambda text: with_values(text, change), visit.text("step"))


def _advice(visit: Visit, spec: Spec, piece: str) -> Iterator[str]:
    """What would print, but not well."""
    named = {piece, *_colours(piece)}
    for warning in spec_warnings(spec):
        kind = warning.key.removeprefix("check.")
        about = {warning.facts.get(fact) for fact in ("one", "other", "keyword")}
        if named & about or (kind, piece) == ("walls-alike", "cover"):
            yield visit.say(f"make.advice.{kind}", **warning.facts)
    if file := spec.look.pictures.get(piece):
        alone = spec._replace(look=Look(pictures={piece: file}))
        if any(picture_warnings(Edition(alone, kit_words(visit.words.language)))):
            yield visit.say("make.advice.small")


class _Piece:
    """Equal to another whose words and colours are the same, whatever else differs in the spec."""

    def __init__(self, spec: Spec, language: str, name: str) -> None:
        look, self.name = spec.look, name
        self.edition = Edition(spec, kit_words(language))
        own = look.author if name == "cover" else look.names.get(name.rpartition("-")[2], {})
        self.labels = own.get(language, "") + (spec.name if name == "cover" else "")
        """Its own words that are printed on other pieces."""
        lettering = name not in FIGURES and (
            look.cards.get(name),
            look.title,
            look.names,
            spec.rules,
        )
        self.facts = repr((name, language, look.colours, self.labels, lettering))

    def __hash__(self) -> int:
        return hash(self.facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Piece) and other.facts == self.facts

    def draw(self, look: Look) -> Picture:
        edition = self.edition._replace(spec=self.edition.spec._replace(look=look))
        kind, _, seat = self.name.partition("-")
        if self.name in FIGURES:
            return character(edition, kind, 40, seat or "red")
        if self.name == "cover":
            return cover_picture(edition, 180)
        return (card_back if self.name in PILES else card_front)(edition, self.name)


@lru_cache(maxsize=128)
def _unprintable(piece: _Piece) -> Problem | None:
    look = piece.edition.spec.look
    try:
        typeset(piece.labels, "text")
        if piece.name not in FIGURES and (look.cards or look.names or look.title):
            piece.draw(look._replace(pictures={}))
    except Problem as problem:
        return problem
    return None


def _address(spec: Spec, language: str, name: str) -> str:
    """A piece whose own words cannot be printed is shown with the usual ones."""
    piece, look = _Piece(spec, language, name), spec.look
    if _unprintable(piece):
        look = Look(colours=look.colours, pictures=look.pictures)
    photo = look.pictures.get(name)
    return offer_picture((piece.facts, photo and hash(photo.content)), partial(piece.draw, look))


def _name(visit: Visit, piece: str) -> str:
    kind, _, seat = piece.partition("-")
    if piece in CARDS:
        return visit.card_name(piece)
    return visit.say(f"make.piece.{'back' if piece in PILES else kind}", seat=seat, pile=piece)


def _choice(visit: Visit, draft: Draft, spec: Spec, piece: str, shown: str) -> Element:
    return option("piece", piece, piece == shown)[
        img(src=_address(spec, visit.words.language, piece), alt=_name(visit, piece)),
        fault_of(visit, draft, piece) and sign("warning"),
    ]


def _fields(visit: Visit, spec: Spec, piece: str) -> dict[str, Field]:
    """By their keys in the spec."""
    look, seat, usual = spec.look, piece.partition("-")[2], kit_words(visit.words.language)

    def say(name: str) -> str:
        return visit.say(f"make.field.{name}")

    if piece == "cover":
        name = dict.fromkeys(languages(), spec.name)
        return {
            "print.title": Field(say("game"), look.title, usual.say("piece.game"), 60),
            "print.author": Field(say("author"), look.author, "", MAX_AUTHOR),
            "name": Field(say("board"), name, "", MAX_BOARD_NAME),
        }
    if seat in SEATS:
        own = look.names.get(seat, {})
        return {
            f"print.seats.{seat}": Field(say("seat"), own, usual.say(f"colour.{seat}"), MAX_NAME)
        }
    if piece in PILES:
        own = look.names.get(piece, {})
        return {f"print.piles.{piece}": Field(say("pile"), own, "", MAX_NAME)}
    if piece not in CARDS:
        return {}
    wording = card_wording(Edition(spec._replace(look=Look()), usual), piece)
    parts: Mapping[str, Wording] = look.cards.get(piece, {})
    return {
        f"print.cards.{piece}.{part}": Field(say(part), parts.get(part, {}), wording[part], length)
        for part, length in _LENGTHS.items()
    }


def _input(key: str, field: Field) -> Element:
    attributes = {"name": key, "maxlength": str(field.length), "placeholder": field.usual}
    if key.endswith(".text"):
        return label[field.label, textarea(attributes, rows=3)]
    return label[field.label, input(attributes, type="text", autocomplete="off")]


def _colours(piece: str) -> list[str]:
    if piece == "cover":
        return ["floor", "wall"]
    return [name for name in COLOURS if name == piece.rpartition("-")[2]]


def _colour(visit: Visit, name: str) -> Element:
    kind = name if name in ("floor", "wall") else "own"
    return div(".colour", data_type=target("workshop/paint", of=name))[
        label[visit.say(f"make.colour.{kind}"), input(type="color", name=f"colour-{name}")],
        entry(target("paint", of=name))[visit.say("make.colour.usual")],
    ]


HANDLERS = {"write": write, "paint": paint}
