"""The small parts that screens are built from. `page/main.js` explains their `data-` attributes."""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlencode

import htpy as h
from htpy import Element, Node, VoidElement
from markupsafe import Markup

from reditum_web.art import Art
from reditum_web.places import Places
from referee.rules import Action
from referee.spec.deck import PILE_OF
from referee.words import Words, printable

_ICONS = tomllib.loads(Path(__file__).with_name("icons.toml").read_text("utf-8"))
_BORROWED_ICONS = {"fix": "pencil", "join": "phone", "replay": "story", "resume": "forward"}


@dataclass
class Screen:
    """The words and pictures of one game, in one language."""

    words: Words
    art: Art

    @property
    def places(self) -> Places:
        return Places(self.art.layout)

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"web.{key}", **facts)

    def picture(self, name: str, alt: str = "", style: str | None = None) -> VoidElement:
        return h.img(src=self.art.src(name), alt=alt, class_=style, draggable="false")

    def name(self, seat: str) -> str:
        """The player's name alone, or else the seat's colour."""
        return printable(self.words.names.get(seat) or self.colour(seat))

    def colour(self, seat: str) -> str:
        return self.words.say(f"colour.{seat}")

    def card_name(self, card: str) -> str:
        return self.words.say(f"card.{card}.name")

    def card(self, card: str, holder: str | None = None) -> Element:
        """With a holder, it opens his hand. A card that goes by its colour shows its back."""
        style = card_style(card)
        frame = opener(target("hand", seat=holder), style) if holder else h.div(class_=style)
        return frame[self.card_face(card)]

    def card_face(self, card: str) -> Node:
        return self.picture(card), h.b[self.card_name(card)]

    def seat_button(self, seat: str, where: str, mark: Node = None) -> Element:
        return sender(where, f"seat {seat}")[self.picture(f"arms-{seat}"), self.name(seat), mark]

    def tile(self, dialog: str, shortcut: str | None = None) -> Element:
        """A button with a dialog's icon and title, which opens it."""
        sign = icon(_BORROWED_ICONS.get(dialog, dialog))
        return opener(dialog, aria_keyshortcuts=shortcut)[sign, self.say(f"menu.{dialog}")]


class Dialog(NamedTuple):
    title: str
    body: Node
    again: Literal["changes", "close"] | int | None = None
    """The page fetches it anew at each change, closes it then, or fetches it after so many ms."""

    def html(self, screen: Screen) -> str:
        top = h.header[
            h.h2("#dialog-title", tabindex="-1")[self.title],
            closer(aria_label=screen.say("close"))[icon("close")],
            h.div(".notice", role="status"),
        ]
        return f"{top}{h.div('.stack')[self.body]}"


class Download(NamedTuple):
    """A file that the browser saves."""

    name: str
    data: bytes
    type: str


@lru_cache
def icon(name: str, label: str | None = None) -> Markup:
    """Without a label, a screen reader skips it."""
    meaning = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return Markup(h.svg(".icon", meaning, viewBox="0 0 24 24")[h.path(d=_ICONS[name])])


def target(name: str, /, **query: object) -> str:
    given = {key: value for key, value in query.items() if value is not None}
    return f"{name}?{urlencode(given)}" if given else name


def sender(where: str, style: str | None = None, **attributes: str | bool | None) -> Element:
    """A button that sends an entry."""
    return h.button(type="button", data_do=where, class_=style, **attributes)


def opener(where: str, style: str | None = None, **attributes: str | bool | None) -> Element:
    """A button that opens a dialog."""
    return h.button(type="button", data_open=where, class_=style, **attributes)


def closer(**attributes: str) -> Element:
    return h.button(type="button", data_close=True, **attributes)


def entry(action: Action, style: str | None = None, **attributes: str) -> Element:
    """A button that answers what is due."""
    return sender(target("enter", action=action), style, **attributes)


def card_style(card: str) -> str:
    return f"card {PILE_OF[card]}"


def chooser(
    name: str, labels: Mapping[str, str], chosen: object = None, title: Node = None
) -> Element:
    """A drop-down list of these values, each with its label."""
    options = (
        h.option(value=value, selected=value == str(chosen))[text] for value, text in labels.items()
    )
    return h.label[title, h.select(name=name)[options]]


def tick(kind: str, name: str, value: str, checked: bool, *content: Node) -> Element:
    """A checkbox or a radio button, with all of its label to tap on."""
    box = h.input(type=kind, name=name, value=value, checked=checked)
    return h.label(".option")[box, content]


def lines(texts: Iterable[str], mark_up: Callable[[str], Node] = str) -> Element:
    """Lines as the terminal gets them, of which the indented ones stay so."""

    def line(text: str) -> Element:
        content = mark_up(text.strip().replace(" %", "\xa0%"))
        return h.span(class_={"indented": text.startswith(" ")})[content]

    return h.div(".lines")[map(line, texts)]


def group(title: str, *content: Node, style: str | None = None) -> Element:
    return h.fieldset(class_=style)[h.legend[title], content]


def folded(title: str, *content: Node, is_open: bool = False, style: str | None = None) -> Element:
    return h.details(open=is_open, class_=style)[h.summary[title], content]


def choices(*buttons: Node) -> Element:
    """A row of buttons that share its width."""
    return h.div(".row.choices")[buttons]


def bullets(items: Iterable[Node]) -> Element:
    return h.ul(".bullets")[(h.li[item] for item in items)]
