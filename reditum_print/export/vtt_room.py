"""The widgets of a room in VirtualTabletop.io. Lengths are the room's pixels."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from reditum_print.art.artist import artist_for
from reditum_print.art.outlines import around, middle
from reditum_print.drawing.shapes import Box, Picture
from reditum_print.edition import Edition
from reditum_print.export.print_services import on_page
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.layout import board_layout
from reditum_print.pieces.vignettes import character
from reditum_print.rulebook import rulebook_pages
from referee.spec import CENTRE
from referee.spec.board import default_seats
from referee.spec.deck import CARDS, PILES, deck

Widget: TypeAlias = dict[str, Any]
Store: TypeAlias = Callable[[Picture, float, bool], str]
"""Takes a picture, its width in pixels and whether its ground is clear, and gives its address."""

_BOARD = 1000
_LEFT, _RIGHT = _BOARD + 10, 1590
_CARD = (96, 134)
_SLOT = (_CARD[0] + 8, _CARD[1] + 8)
_ROW = _SLOT[1] + 8
_FIGURE = (20.0, 30.0)
"""In millimetres of the board."""
_PAGE = (210, 297)
_UNSEEN = "background: transparent; border: none; box-shadow: none"
_HALO = "filter: " + "drop-shadow(0 0 1px white) " * 4 + "drop-shadow(1px 2px 2px black)"
"""Tells the figures from the pictures on the board."""


class Room:
    def __init__(self, edition: Edition, store: Store) -> None:
        self._edition, self._store, self._say = edition, store, edition.words.say
        self._seats = default_seats(edition.players)
        self._layout = board_layout(edition.spec)
        self._scale = _BOARD / max(self._layout.width, self._layout.height)
        self._figure = [side * self._scale for side in _FIGURE]
        self._homes = {f"knight-{seat}": f"outside-{seat}" for seat in self._seats}
        self._homes |= {f"dragon-{seat}": CENTRE for seat in self._seats}
        self._homes |= {"wizard": CENTRE, "chest": CENTRE}

    def widgets(self) -> Iterator[Widget]:
        board = Box(0, 0, self._layout.width, self._layout.height)
        image = self._store(board_picture(self._edition), 2.4 * self._on_board(board).width, False)
        yield _widget("board", self._on_board(board), image=image, movable=False, layer=-5)
        places = {place["id"]: place for place in self._places()}
        yield from places.values()
        yield from self._figures(places)
        for at, pile in enumerate(PILES):
            yield from self._pile(pile, at)
        yield from self._hands()
        yield from self._played()
        yield from self._dice()
        yield from self._rules()
        yield self._reset()

    def _on_board(self, box: Box) -> Box:
        return Box(*(length * self._scale for length in box))

    def _places(self) -> Iterator[Widget]:
        """A figure that is dropped on one snaps to it, beside those that stand there."""
        layout, (wide, high) = self._layout, self._figure
        boxes = {name: place.box for name, place in layout.places.items()}
        boxes |= {f"outside-{seat}": place.box for seat, place in layout.outside.items()}
        for name, box in boxes.items():
            box = self._on_board(box)
            x, y = (box.width - wide) / 2, (box.height - high) / 2
            axis, step = ("Y", high * 0.4) if box.height > box.width + 1 else ("X", wide * 0.5)
            if name == CENTRE:
                hoard = self._on_board(layout.hoard)
                x, y = 0, (hoard.height - high) / 2
                axis, step = "X", min(wide, max(wide * 0.3, (hoard.width - wide) / 7))
            yield _widget(
                name,
                box,
                type="holder",
                css=_UNSEEN,
                dropTarget={"figure": True},
                dropOffsetX=round(x),
                dropOffsetY=round(y),
                **{f"stackOffset{axis}": round(step)},
            )

    def _figures(self, places: dict[str, Widget]) -> Iterator[Widget]:
        """The chest can be dropped on a knight too, who then takes it along."""
        for name, home in self._homes.items():
            kind, _, seat = name.partition("-")
            picture = character(self._edition, kind, _FIGURE[1], seat or "red")
            place, wide = places[home], self._figure[0] * (0.8 if kind == "chest" else 1)
            before = [one for one, its in self._homes.items() if its == home].index(name)
            x = place["dropOffsetX"] + before * place.get("stackOffsetX", 0)
            y = place["dropOffsetY"] + before * place.get("stackOffsetY", 0)
            box = Box(x, y, wide, wide * picture.height / picture.width)
            image = self._store(picture, 160, True)
            figure = _widget(name, box, parent=home, image=image, figure=True, z=before + 1)
            figure["css"] = _HALO
            if kind == "knight":
                figure |= {"dropTarget": {"id": "chest"}, "alignChildren": True}
                figure["dropOffsetY"] = round(box.height * 0.55)
            yield figure

    def _pile(self, pile: str, at: int) -> Iterator[Widget]:
        """On the board, unless a card is too large for its place there."""
        box = Box(_RIGHT - (2 - at) * (_SLOT[0] + 6), 10 + 4 * _ROW, *_SLOT)
        if (spot := self._layout.piles.get(pile)) and self._on_board(spot).width >= _SLOT[0]:
            box = around(middle(self._on_board(spot)), *_SLOT)
        holder = _holder(f"pile-{pile}", box, 0, dropTarget={"deck": f"deck-{pile}"})
        yield holder | {"preventPiles": True, "css": _UNSEEN, "layer": -2}
        cards = list(deck(self._edition.players, pile))
        faces = {card: self._card(card_front(self._edition, card)) for card in dict.fromkeys(cards)}
        side = {"type": "image", "x": 0, "y": 0, "width": _CARD[0], "height": _CARD[1]}
        back = side | {"value": self._card(card_back(self._edition, pile))}
        face = side | {"dynamicProperties": {"value": "face"}}
        yield {
            "id": f"deck-{pile}",
            "type": "deck",
            "parent": holder["id"],
            "cardDefaults": {
                "width": _CARD[0],
                "height": _CARD[1],
                "clickable": False,
                "enlarge": 3,
            },
            "cardTypes": {card: {"face": image} for card, image in faces.items()},
            "faceTemplates": [{"radius": 5, "objects": [one]} for one in (back, face)],
        }
        Random(pile).shuffle(cards)
        for z, card in enumerate(cards, 1):
            where = {"deck": f"deck-{pile}", "parent": holder["id"], "x": 4, "y": 4, "z": z}
            yield {"id": f"{pile}-{z}", "type": "card", "cardType": card, **where}

    def _card(self, picture: Picture) -> str:
        return self._store(picture, 5 * _CARD[0], False)

    def _hands(self) -> Iterator[Widget]:
        """The cards lie face down, and only the player in that seat sees their faces."""
        theme = artist_for(self._edition).theme
        for at, seat in enumerate(self._seats):
            y, name = 10 + at * _ROW, self._say(f"colour.{seat}")
            yield _widget(
                f"seat-{seat}",
                Box(_LEFT, y, 124, _SLOT[1]),
                type="seat",
                index=at + 1,
                hand=f"hand-{seat}",
                display=f"{name}\nplayerName",
                displayEmpty=f"{name}\n{self._say('vtt.sit')}",
                css=f"background: {theme.colour(seat)}; color: {theme.lettering(seat)};"
                "font-size: 17px; white-space: pre-wrap; border: 2px solid black",
            )
            box = Box(_LEFT + 130, y, _RIGHT - _LEFT - 130, _SLOT[1])
            hand = _holder(f"hand-{seat}", box, 0, showInactiveFaceToSeat=f"seat-{seat}")
            yield hand | {"stackOffsetX": 40}

    def _played(self) -> Iterator[Widget]:
        y = 10 + 4 * _ROW
        box = Box(_LEFT + 130, y, 220, _SLOT[1])
        yield _holder("played", box, 1, stackOffsetX=30, css="background: transparent")
        hint = box._replace(y=y + 60, height=24)
        yield _widget("played-hint", hint, type="label", text=self._say("vtt.played"), layer=-4)
        routine: list[Widget] = []
        for pile in PILES:
            routine += (
                _select("parent", f"pile-{pile}"),
                {"func": "SET", "property": "z", "relation": "+", "value": 1},
                _select("parent", "played"),
                _select("deck", f"deck-{pile}", source="DEFAULT"),
                {"func": "MOVE", "collection": "DEFAULT", "to": f"pile-{pile}"},
                {"func": "SET", "property": "z", "value": 0},
            )
        yield _button("under", Box(_LEFT, y, 124, _SLOT[1]), self._say("vtt.under"), routine)

    def _dice(self) -> Iterator[Widget]:
        """Two, so that both rolls of a duel stay in view."""
        for at in range(2):
            yield _widget(f"die-{at + 1}", Box(_LEFT + at * 66, 20 + 5 * _ROW, 58, 58), type="dice")

    def _rules(self) -> Iterator[Widget]:
        """Small pages, each of which fills the screen of the player who points at it."""
        pages = rulebook_pages(self._edition, _PAGE[0] - 12, _PAGE[1] - 12)
        pitch = (_RIGHT - _LEFT - 140) / max(len(pages), 4)
        for at, page in enumerate(pages):
            sheet = on_page(page, *_PAGE)
            box = Box(_LEFT + 146 + at * pitch, 20 + 5 * _ROW, pitch - 6, (pitch - 6) * 297 / 210)
            image, enlarge = self._store(sheet, 1260, False), round(940 / box.height, 2)
            yield _widget(f"rules-{at + 1}", box, image=image, movable=False, enlarge=enlarge)
        box = Box(_LEFT, 930, _RIGHT - _LEFT, 66)
        yield _widget("help", box, type="label", text=self._say("vtt.help"), css="font-size: 13px")

    def _reset(self) -> Widget:
        """The server runs it when the game is loaded, so no two games start alike."""
        piles = [f"pile-{pile}" for pile in PILES]
        routine: list[Widget] = [{"func": "RECALL", "holder": piles}]
        if self._edition.spec.rules.start == "cards":
            for seat in self._seats:
                routine += (
                    _select("parent", f"pile-{CARDS['shield']}"),
                    _select("cardType", "shield", source="DEFAULT"),
                    {"func": "MOVE", "collection": "DEFAULT", "count": 1, "to": f"hand-{seat}"},
                )
        routine.append({"func": "SHUFFLE", "holder": piles})
        routine += (
            {"func": "MOVE", "collection": [name], "to": home} for name, home in self._homes.items()
        )
        question: Widget = {"func": "INPUT", "header": self._say("vtt.sure"), "fields": []}
        question["confirmButtonText"] = self._say("vtt.reset")
        question["cancelButtonText"] = self._say("vtt.cancel")
        call = {"func": "CALL", "routine": "gameStartRoutine"}
        box = Box(_LEFT, 100 + 5 * _ROW, 124, 66)
        button = _button("reset", box, self._say("vtt.reset"), [question, call])
        return button | {"gameStartRoutine": routine}


def _widget(name: str, box: Box, /, **properties: object) -> Widget:
    return {"id": name, **dict(zip(box._fields, map(round, box), strict=True)), **properties}


def _holder(name: str, box: Box, face: int, /, **properties: object) -> Widget:
    """For cards, which it turns face down (0) or up (1)."""
    return _widget(name, box, type="holder", onEnter={"activeFace": face}, **properties)


def _button(name: str, box: Box, text: str, routine: list[Widget]) -> Widget:
    return _widget(name, box, type="button", text=text, borderRadius=8, clickRoutine=routine)


def _select(name: str, value: str, source: str = "all") -> Widget:
    """A routine's step that makes the cards with this property the collection `DEFAULT`."""
    return {"func": "SELECT", "type": "card", "source": source, "property": name, "value": value}
