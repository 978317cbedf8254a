"""VirtualTabletop.io: a zip of `0.json`, which lists a room's widgets, and their pictures.

The room is 1600 x 1000 pixels: the board on the left, and hands, dice and rules on the right.
"""

import html
import json
import zlib
from collections.abc import Iterator
from random import Random
from typing import Any, TypeAlias

from reditum_print.art.artist import artist_for
from reditum_print.drawing.shapes import Box, Picture, Rasteriser
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.figures import CHEST, cast
from reditum_print.pieces.layout import board_layout
from reditum_print.pieces.vignettes import character, cover_picture
from reditum_print.rulebook import rulebook_pages
from reditum_print.rulebook.estimates import playing_minutes
from reditum_print.rulebook.pages import credit
from referee.narration.rule_texts import RuleTexts, rule_numbers
from referee.own_files import MARK
from referee.spec import CENTRE
from referee.spec.board import default_seats
from referee.spec.deck import CARDS, PILES, deck
from referee.zip_files import zipped

Widget: TypeAlias = dict[str, Any]

_VERSION = 16
"""Of the file format. A newer server converts it."""
_REFEREE_RULES = "10"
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


def vtt_file(edition: Edition, rasterise: Rasteriser) -> bytes:
    room = _Room(edition, rasterise)
    state = {widget["id"]: widget for widget in room.widgets()}
    info = {
        "name": edition.title,
        "image": room.store(cover_picture(edition, 120), 600),
        "players": str(edition.players),
        "time": str(playing_minutes(edition, edition.players)),
        "mode": "vs",
        "language": edition.words.language,
        "description": edition.say("teach.goal"),
        "ruleText": "".join(_rules(edition)),
        "helpText": html.escape(edition.say("vtt.help")),
        "attribution": html.escape(credit(edition)),
    }
    state["_meta"] = {"version": _VERSION, "info": info}
    files = {"0.json": json.dumps(state, indent=1).encode(), **room.assets}
    return zipped(files, compressed=True, comment=MARK)


def _rules(edition: Edition) -> Iterator[str]:
    """As HTML, for the game's page on the shelf."""
    texts = RuleTexts(edition.words, edition.spec.rules)
    for number in rule_numbers():
        if number not in rule_numbers(_REFEREE_RULES):
            title, *parts = map(html.escape, texts.tell(number))
            yield f"<p><b>{title}</b><br>{'<br>'.join(parts)}</p>"


class _Room:
    def __init__(self, edition: Edition, rasterise: Rasteriser) -> None:
        self._edition, self._rasterise, self._say = edition, rasterise, edition.say
        self._seats = default_seats(edition.players)
        self._layout = board_layout(edition.spec)
        self._scale = _BOARD / max(self._layout.width, self._layout.height)
        self._homes = {
            figure: f"outside-{figure.seat}" if figure.kind == "knight" else CENTRE
            for figure in cast(self._seats)
        }
        self.assets: dict[str, bytes] = {}

    def store(self, picture: Picture, pixels_wide: float, see_through: bool = False) -> str:
        """Its address. The server finds a picture by its signed CRC-32 and its length."""
        data = self._rasterise(picture, pixels_wide / picture.width, see_through)
        name = f"assets/{(zlib.crc32(data) + 2**31) % 2**32 - 2**31}_{len(data)}"
        self.assets[name] = data
        return f"/{name}"

    def widgets(self) -> Iterator[Widget]:
        board = self._layout.box.scaled(self._scale)
        image = self.store(board_picture(self._edition), 2.4 * board.width)
        yield _widget("board", board, image=image, movable=False, layer=-5)
        places = {place["id"]: place for place in self._places()}
        yield from places.values()
        yield from self._figures(places)
        for at, pile in enumerate(PILES):
            yield from self._pile(pile, at)
        yield from self._hands()
        yield from self._played()
        # Two, so that both rolls of a duel stay in view.
        for at in range(2):
            yield _widget(f"die-{at + 1}", Box(_LEFT + at * 66, 20 + 5 * _ROW, 58, 58), type="dice")
        yield from self._rules()
        yield self._reset()

    def _places(self) -> Iterator[Widget]:
        """A figure that is dropped on one snaps to it, beside those that stand there."""
        layout = self._layout
        wide, high = (side * self._scale for side in _FIGURE)
        outside = {f"outside-{seat}": box for seat, box in layout.outside.items()}
        for name, place in (layout.places | outside).items():
            box = place.scaled(self._scale)
            x, y = (box.width - wide) / 2, (box.height - high) / 2
            axis, step = ("Y", high * 0.4) if box.height > box.width + 1 else ("X", wide * 0.5)
            if name == CENTRE:
                hoard = layout.hoard.scaled(self._scale)
                x, y = 0, (hoard.height - high) / 2
                axis, step = "X", min(wide, max(wide * 0.3, (hoard.width - wide) / 7))
            holder = _widget(name, box, type="holder", css=_UNSEEN, dropTarget={"figure": True})
            offsets = {"dropOffsetX": x, "dropOffsetY": y, f"stackOffset{axis}": step}
            yield holder | {key: round(offset) for key, offset in offsets.items()}

    def _figures(self, places: dict[str, Widget]) -> Iterator[Widget]:
        """The chest can be dropped on a knight too, who then takes it along."""
        for figure, home in self._homes.items():
            picture = character(self._edition, figure.kind, _FIGURE[1], figure.seat)
            place = places[home]
            wide = _FIGURE[0] * self._scale * (0.8 if figure == CHEST else 1)
            before = [one for one, its in self._homes.items() if its == home].index(figure)
            x = place["dropOffsetX"] + before * place.get("stackOffsetX", 0)
            y = place["dropOffsetY"] + before * place.get("stackOffsetY", 0)
            box = Box(x, y, wide, wide * picture.height / picture.width)
            widget = _widget(figure.name, box, parent=home, figure=True, z=before + 1, css=_HALO)
            if figure.kind == "knight":
                widget |= {"dropTarget": {"id": "chest"}, "alignChildren": True}
                widget["dropOffsetY"] = round(box.height * 0.55)
            yield widget | {"image": self.store(picture, 160, see_through=True)}

    def _pile(self, pile: str, at: int) -> Iterator[Widget]:
        """On the board, unless a card is too large for its place there."""
        box = Box(_RIGHT - (2 - at) * (_SLOT[0] + 6), 10 + 4 * _ROW, *_SLOT)
        if (spot := self._layout.piles.get(pile)) and spot.width * self._scale >= _SLOT[0]:
            box = Box.around(spot.scaled(self._scale).middle, *_SLOT)
        holder = _holder(f"pile-{pile}", box, 0, dropTarget={"deck": f"deck-{pile}"})
        yield holder | {"preventPiles": True, "css": _UNSEEN, "layer": -2}
        cards = list(deck(self._edition.players, pile))
        faces = {
            card: {"face": self.store(card_front(self._edition, card), 5 * _CARD[0])}
            for card in dict.fromkeys(cards)
        }
        size = {"width": _CARD[0], "height": _CARD[1]}
        side = {"type": "image", "x": 0, "y": 0, **size}
        back = side | {"value": self.store(card_back(self._edition, pile), 5 * _CARD[0])}
        face = side | {"dynamicProperties": {"value": "face"}}
        yield {
            "id": f"deck-{pile}",
            "type": "deck",
            "parent": holder["id"],
            "cardDefaults": size | {"clickable": False, "enlarge": 3},
            "cardTypes": faces,
            "faceTemplates": [{"radius": 5, "objects": [one]} for one in (back, face)],
        }
        Random(pile).shuffle(cards)
        for z, card in enumerate(cards, 1):
            where = {"deck": f"deck-{pile}", "parent": holder["id"], "x": 4, "y": 4, "z": z}
            yield {"id": f"{pile}-{z}", "type": "card", "cardType": card, **where}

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

    def _rules(self) -> Iterator[Widget]:
        """Small pages, each of which fills the screen of the player who points at it."""
        pages = rulebook_pages(self._edition, _PAGE[0] - 12, _PAGE[1] - 12)
        pitch = (_RIGHT - _LEFT - 140) / max(len(pages), 4)
        for at, page in enumerate(pages):
            box = Box(_LEFT + 146 + at * pitch, 20 + 5 * _ROW, pitch - 6, (pitch - 6) * 297 / 210)
            image, enlarge = self.store(page.on_page(*_PAGE), 1260), round(940 / box.height, 2)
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
        for figure, home in self._homes.items():
            routine.append({"func": "MOVE", "collection": [figure.name], "to": home})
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
