"""The tabs for the title, the figures and the cards: a piece, and its words, colours and photo."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from htpy import Element, Node, data, div, img, input, label, p, section, small, textarea

from reditum_print.art.own_pictures import picture_warnings
from reditum_print.checks import look_warnings
from reditum_print.drawing.shapes import Picture
from reditum_print.drawing.type import typeset
from reditum_print.edition import Edition, kit_words
from reditum_print.pieces.cards import card_back, card_front, card_wording
from reditum_print.pieces.vignettes import character, cover_picture
from reditum_web.screens.widgets import icon, target
from reditum_web.workshop import photos
from reditum_web.workshop.assets import offer_picture
from reditum_web.workshop.canvas import Canvas
from reditum_web.workshop.drafts import check
from reditum_web.workshop.visit import HostVisit, entry, fault, option
from referee.errors import Problem
from referee.spec import SEATS, Spec
from referee.spec.deck import CARDS, PILES
from referee.spec.look import COLOURS, FIGURES, MAX_AUTHOR, MAX_NAME, Look, Wording
from referee.spec.picture_files import Crop
from referee.spec.reading import MAX_NAME as MAX_BOARD_NAME
from referee.spec.writing import with_values
from referee.words import languages

_TABS = {"title": ("cover",), "figures": FIGURES, "cards": (*CARDS, *PILES)}
"""The pieces on each."""
_LENGTHS = {"title": 60, "line": 60, "text": 300}


class _Field(NamedTuple):
    label: str
    """Its key under `make.field`."""
    own: Wording
    length: int
    usual: str = ""


@dataclass(frozen=True)
class _Piece:
    """Equal to another whose words and colours are the same, whatever else differs in the spec."""

    name: str
    language: str
    labels: str
    """Its own words that are printed on other pieces."""
    facts: str
    spec: Spec = field(compare=False, repr=False)

    @classmethod
    def of(cls, spec: Spec, language: str, name: str) -> "_Piece":
        look = spec.look
        if name == "cover":
            labels = look.author.get(language, "") + spec.name
        else:
            labels = look.names.get(name.rpartition("-")[2], {}).get(language, "")
        facts: list[object] = [look.colours]
        if name not in FIGURES:
            facts += [look.cards.get(name), look.title, look.names, spec.rules]
        return cls(name, language, labels, repr(facts), spec)

    def draw(self, look: Look) -> Picture:
        edition = Edition(self.spec._replace(look=look), kit_words(self.language))
        kind, _, seat = self.name.partition("-")
        if self.name in FIGURES:
            return character(edition, kind, 40, seat or "red")
        if self.name == "cover":
            return cover_picture(edition, 180)
        return (card_back if self.name in PILES else card_front)(edition, self.name)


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


def parts(visit: HostVisit, tab: str) -> dict[str, Node]:
    """The fields are filled in by the page, so that a new view disturbs no typing."""
    draft, spec = visit.draft, visit.draft.fitted_spec()
    piece = visit.chosen("piece", _TABS[tab])
    fields = _fields(spec, visit.language, piece)
    colours = _colours(piece)
    unprintable = _fault_of(visit, piece)
    crop = draft.photos[piece].file.crop if piece in draft.photos else Crop()
    values = {key: one.own.get(visit.language, "") for key, one in fields.items()}
    values |= {f"colour-{name}": draft.theme.colour(name) for name in colours}
    values |= {part: str(size) for part, size in crop._asdict().items()}
    inputs = [_input(visit, key, one) for key, one in fields.items()]
    typing = div(".stack", data_type=target("workshop/write", piece=piece))
    note = piece in CARDS and small[visit.say("make.same-effect")]
    sample = piece == "cover" and Canvas(spec.board.drawing, draft.theme).thumbnail()
    return {
        "pieces": tab != "title" and [_choice(visit, spec, one, piece) for one in _TABS[tab]],
        "piece": _picture(visit, spec, piece),
        "piece-fault": unprintable and fault(unprintable),
        "piece-advice": [p(".advice")[advice] for advice in _advice(visit, spec, piece)],
        "piece-words": inputs and typing[inputs, note],
        "piece-colours": [sample, (_colour(visit, name) for name in colours)],
        "piece-photo": piece not in PILES and photos.panel(visit, piece),
        "piece-values": [data(data_for=name, value=value) for name, value in values.items()],
    }


def faulty_tabs(visit: HostVisit) -> list[str]:
    """Those with a piece that cannot be printed."""
    return [tab for tab, pieces in _TABS.items() if any(_fault_of(visit, one) for one in pieces)]


def write(visit: HostVisit) -> None:
    """A text that differs by language is changed in this language alone."""
    piece = visit.one_of("piece", sum(_TABS.values(), ()))
    typed = visit.text("value").strip()

    def written(text: str) -> str:
        fields = _fields(check(text)[0], visit.language, piece)
        key = visit.one_of("name", fields)
        if key == "name" and not typed:
            return text
        if len({fields[key].own.get(code) for code in languages()}) > 1:
            key += f".{visit.language}"
        return with_values(text, {key: typed or None})

    visit.change(written)


def paint(visit: HostVisit) -> None:
    change = {f"print.colours.{visit.one_of('of', COLOURS)}": visit.text("value") or None}
    visit.change(lambda text: with_values(text, change))


def _fault_of(visit: HostVisit, name: str) -> str | None:
    """Why this piece cannot be printed."""
    piece = _Piece.of(visit.draft.spec, visit.language, name)
    problem = photos.problem_of(visit.draft, name) or _unprintable(piece)
    return visit.worded(problem).cause(visit.words) if problem else None


@lru_cache(maxsize=128)
def _unprintable(piece: _Piece) -> Problem | None:
    look = piece.spec.look
    try:
        typeset(piece.labels, "text")
        if piece.name not in FIGURES and (look.cards or look.names or look.title):
            piece.draw(look._replace(pictures={}))
    except Problem as problem:
        return problem
    return None


def _advice(visit: HostVisit, spec: Spec, piece: str) -> Iterator[str]:
    """What would print, but not well."""
    named = {piece, *_colours(piece)}
    for warning in look_warnings(spec.look):
        if any(warning.facts.get(fact) in named for fact in ("one", "other", "keyword")):
            yield visit.say(f"make.advice.{warning.key.removeprefix('check.')}", **warning.facts)
    if file := spec.look.pictures.get(piece):
        alone = spec.with_pictures({piece: file})
        if any(picture_warnings(Edition(alone, kit_words(visit.language)))):
            yield visit.say("make.advice.small")


def _picture(visit: HostVisit, spec: Spec, name: str) -> Node:
    """A piece whose own words cannot be printed is shown with the usual ones."""
    piece = _Piece.of(spec, visit.language, name)
    look = spec.look
    if _unprintable(piece):
        look = Look(colours=look.colours, pictures=look.pictures)
    photo = look.pictures.get(name)
    address = offer_picture((piece, photo and hash(photo.content)), partial(piece.draw, look))
    if name in CARDS:
        return img(src=address, alt=visit.card_name(name))
    kind, _, seat = name.partition("-")
    key = "make.piece.back" if name in PILES else f"make.piece.{kind}"
    return img(src=address, alt=visit.say(key, seat=seat, pile=name))


def _choice(visit: HostVisit, spec: Spec, piece: str, shown: str) -> Element:
    warning = _fault_of(visit, piece) and icon("warning")
    return option("piece", piece, piece == shown)[_picture(visit, spec, piece), warning]


def _fields(spec: Spec, language: str, piece: str) -> dict[str, _Field]:
    """By their keys in the spec."""
    look, printed = spec.look, kit_words(language)
    seat = piece.partition("-")[2]
    if piece == "cover":
        return {
            "print.title": _Field("game", look.title, _LENGTHS["title"], printed.say("piece.game")),
            "print.author": _Field("author", look.author, MAX_AUTHOR),
            "name": _Field("board", dict.fromkeys(languages(), spec.name), MAX_BOARD_NAME),
        }
    if seat in SEATS:
        colour = printed.say(f"colour.{seat}")
        return {f"print.seats.{seat}": _Field("seat", look.names.get(seat, {}), MAX_NAME, colour)}
    if piece in PILES:
        return {f"print.piles.{piece}": _Field("pile", look.names.get(piece, {}), MAX_NAME)}
    if piece not in CARDS:
        return {}
    own = look.cards.get(piece, {})
    usual = card_wording(Edition(spec._replace(look=Look()), printed), piece)
    return {
        f"print.cards.{piece}.{part}": _Field(part, own.get(part, {}), length, usual[part])
        for part, length in _LENGTHS.items()
    }


def _input(visit: HostVisit, key: str, field: _Field) -> Element:
    title = visit.say(f"make.field.{field.label}")
    attributes = {"name": key, "maxlength": str(field.length), "placeholder": field.usual}
    if field.label == "text":
        return label[title, textarea(attributes, rows=3)]
    return label[title, input(attributes, type="text", autocomplete="off")]


def _colours(piece: str) -> list[str]:
    if piece == "cover":
        return ["floor", "wall"]
    return [name for name in COLOURS if name == piece.rpartition("-")[2]]


def _colour(visit: HostVisit, name: str) -> Element:
    kind = name if name in ("floor", "wall") else "own"
    return div(".colour", data_type=target("workshop/paint", of=name))[
        label[visit.say(f"make.colour.{kind}"), input(type="color", name=f"colour-{name}")],
        entry(target("paint", of=name))[visit.say("make.colour.usual")],
    ]
