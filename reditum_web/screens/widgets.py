"""The small parts that screens are built from. `page/main.js` explains their `data-` attributes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import urlencode

from htpy import (
    Element,
    Node,
    VoidElement,
    b,
    button,
    div,
    h2,
    header,
    img,
    input,
    label,
    option,
    select,
    span,
)

from reditum_web.art import Art
from reditum_web.screens.icons import icon
from referee.spec.deck import PILE_OF
from referee.words import Words, printable


@dataclass
class Screen:
    """The words and pictures of one game, in one language."""

    words: Words
    art: Art

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"web.{key}", **facts)

    def picture(self, name: str, alt: str = "", style: str | None = None) -> VoidElement:
        return img(src=self.art.src(name), alt=alt, class_=style, draggable="false")

    def name(self, seat: str) -> str:
        """The player's name alone, or else the seat's colour."""
        return printable(self.words.names.get(seat) or self.colour(seat))

    def colour(self, seat: str) -> str:
        return self.words.say(f"colour.{seat}")

    def card_name(self, card: str) -> str:
        return self.words.say(f"card.{card}.name")

    def card(self, card: str, frame: Element = div) -> Element:
        """`frame` may be a button; a card that goes by its colour shows its back."""
        return frame[self.picture(card), b[self.card_name(card)]]


class Dialog(NamedTuple):
    title: str
    body: Node
    again: Literal["changes", "close"] | int | None = None
    """The page fetches it anew at each change, closes it then, or fetches it after so many ms."""

    def html(self, screen: Screen) -> str:
        top = header[
            h2("#dialog-title", tabindex="-1")[self.title],
            closer(aria_label=screen.say("close"))[icon("close")],
            div(".notice", role="status"),
        ]
        return f"{top}{div('.stack')[self.body]}"


class Download(NamedTuple):
    """A file that the browser saves."""

    name: str
    data: bytes
    type: str


def target(name: str, /, **query: object) -> str:
    given = {key: value for key, value in query.items() if value is not None}
    return f"{name}?{urlencode(given)}" if given else name


def sender(where: str, style: str | None = None, **attributes: str | bool | None) -> Element:
    """A button that sends an entry."""
    return button(attributes_of(attributes), type="button", data_do=where, class_=style)


def opener(where: str, style: str | None = None, **attributes: str | bool | None) -> Element:
    """A button that opens a dialog."""
    return button(attributes_of(attributes), type="button", data_open=where, class_=style)


def closer(**attributes: str) -> Element:
    return button(attributes_of(attributes), type="button", data_close=True)


def attributes_of(named: Mapping[str, str | bool | None]) -> dict[str, str | bool | None]:
    return {name.replace("_", "-"): value for name, value in named.items()}


def card_style(card: str) -> str:
    return f"card {PILE_OF[card]}"


def chooser(
    name: str, choices: Mapping[str, str], chosen: object = None, title: Node = None
) -> Element:
    """A drop-down list of `choices`, which map values to their labels."""
    options = (
        option(value=value, selected=value == str(chosen))[text] for value, text in choices.items()
    )
    return label[title, select(name=name)[options]]


def tick(kind: str, name: str, value: str, checked: bool, *content: Node) -> Element:
    """A checkbox or a radio button, with all of its label to tap on."""
    return label(".option")[input(type=kind, name=name, value=value, checked=checked), content]


def lines(texts: Iterable[str], mark_up: Callable[[str], Node] = str) -> Element:
    """Lines as the terminal gets them, of which the indented ones stay so."""
    return div(".lines")[
        (
            span(class_={"indented": text.startswith(" ")})[
                mark_up(text.strip().replace(" %", "\xa0%"))
            ]
            for text in texts
        )
    ]
