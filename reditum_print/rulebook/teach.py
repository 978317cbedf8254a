"""One page of pictures and short sentences that teaches the whole game."""

from collections.abc import Iterator, Sequence
from math import fsum

from reditum_print.art.outlines import middle
from reditum_print.drawing.shapes import Group, Picture, Shape
from reditum_print.drawing.type import SMALLEST
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.pieces.cards import card_scene
from reditum_print.pieces.layout import edition_layout
from reditum_print.pieces.position import position_view, view_picture
from reditum_print.rulebook.blocks import (
    centred,
    centred_on,
    filled,
    in_rows,
    placed,
    row,
    scaled,
    spread,
    stack,
)
from reditum_print.rulebook.diagrams import NOBODY, callout, example_diagram, framed, without_names
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.examples import Examples
from reditum_print.rulebook.prose import ACCENT, Run, paragraph, plain
from reditum_print.rulebook.typesetter import PADDING, SIDE, Typesetter
from referee.spec import OUTSIDE, SEATS
from referee.spec.board import OUTWARD, default_seats
from referee.spec.deck import CARDS

_SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.5, SMALLEST)
"""Of the type. The pictures shrink with it."""
_GAP = 1.6
_BETWEEN = 4.0
_TABLE = 34.5
_CALLOUT = 4.2
_OUTLINE = 0.5
"""How far the outline of the lowest picture may reach past it."""
_FIGURE = 10.0
_BESIDE, _ABOVE = 5.5, 8.0
"""The room round the board for the knights."""


def teach_page(
    edition: Edition, width: float, height: float, crafting: int | None = None
) -> Picture:
    """In the largest type that fits. `crafting` is the minutes that the kit takes to make."""
    room = height - _OUTLINE
    for size in _SIZES:
        parts = _Parts(Typesetter(edition, size), width - 2 * SIDE)
        bands = (parts.set_up_and_turn(), parts.fights(), *parts.cards())
        left = room - fsum(band.height + _GAP for band in bands)
        head = parts.head(left, crafting)
        if head.height <= left:
            break
    return Picture(width, height, (placed(filled((head, *bands), room), SIDE, 0),))


class _Parts:
    def __init__(self, book: Typesetter, width: float) -> None:
        self.book, self.edition, self.width = book, book.edition, width
        self.rules = book.edition.spec.rules

    def head(self, room: float, crafting: int | None) -> Picture:
        """The cover takes what `room` there is, within limits."""
        book, players = self.book, self.edition.players
        wide = min(max(room / vignettes.COVER_SHAPE, 6.4 * book.size), self.width * 0.45)
        width = self.width - wide - _BETWEEN
        goal = [Run(self._say("goal-title"), "bold", ACCENT), Run(self._say("goal"), "bold")]
        goal.append(Run(self._say(f"last-knight.{self.rules.last_knight}"), "bold"))
        who = book.say("teach.players" if players > 2 else "teach.two-players", count=players)
        facts = f"{who} · {age_and_time(self.edition)}"
        if crafting:
            facts += "\n" + book.say("teach.crafting", minutes=crafting)
        lines = (
            paragraph((Run(self._say("title"), "title", ACCENT),), width, 1.7 * book.size),
            book.panel(paragraph(goal, width - 2 * PADDING, book.size + 0.5), "glow"),
            plain(facts, width, book.small),
            *self._seat_names(width),
        )
        cover = vignettes.cover_picture(self.edition, wide)
        return spread((cover, stack(lines, _GAP)), self.width, 0.5)

    def _seat_names(self, width: float) -> Iterator[Picture]:
        """Two to a row, beside their coats of arms, if the edition has its own."""
        book, seats = self.book, default_seats(self.edition.players)
        if self.edition.spec.look.names.keys() & seats:
            cells = []
            for seat in seats:
                name = plain(book.say(f"colour.{seat}"), width / 2 - 7, book.small, "bold")
                cells.append(row((vignettes.coat_of_arms(self.edition, seat, 5), name), 1, 0.5))
            yield in_rows(cells, 2, 0.8)

    def set_up_and_turn(self) -> Picture:
        width = (self.width - _BETWEEN) * 0.44
        turn = self._turn(self.width - _BETWEEN - width)
        return spread((self._set_up(width), turn), self.width)

    def _set_up(self, width: float) -> Picture:
        book, piles = self.book, bool(edition_layout(self.edition).piles)
        steps = [self._say(key) for key in ("knights", "centre")]
        dealt = self.rules.start == "cards"
        cards = ["fewer"] * (self.edition.players > 2) + ["start.shields"] * dealt
        steps.append(" ".join(map(self._say, (*cards, "piles" if piles else "piles-beside"))))
        draws = "start.draws" if self.edition.players > 2 else "start.two-draw"
        steps.append(" ".join(map(self._say, ["first"] + [draws] * dealt)))
        picture = _set_up_picture(book, min(width, 8.8 * book.size), piles)
        lines = (self._step(at, text, width) for at, text in enumerate(steps, 1))
        return stack((self._heading("set-up", width), centred(picture, width), *lines), 0.5)

    def _turn(self, width: float) -> Picture:
        narrow = width - _TABLE - 2
        keys = ["knight", "meeting"] + ["carrier.must-move"] * (self.rules.carrier == "must-move")
        knight = " ".join(map(self._say, keys))
        first = (self._step(1, self._say("roll"), narrow), self._step(2, knight, narrow))
        table = vignettes.steps_table(self.edition, _TABLE)
        last = self._step(3, self._say(f"dragon-move.{self.rules.dragon_move}"), width)
        steps = spread((stack(first, 0.5), table), width)
        return stack((self._heading("turn", width), steps, last, self._first_move(width)), 0.8)

    def _first_move(self, width: float) -> Picture:
        """What fields, passages and steps are. Any seat may show it, whoever plays."""
        book, move = self.book, Examples(self.edition.spec, len(SEATS)).first_move()
        names = (self._say(f"tag.{place}") for place in ("entrance", "passage", "field"))
        tags = list(zip(move.places[1:], names, strict=True))
        picture = example_diagram(self.edition, move, min(width, 9 * book.size), tags)
        runs = (Run(self._say("steps"), "bold"), Run(self._say("sharing")))
        return stack((picture, paragraph(runs, width, book.size)), 0.8, 0.5)

    def fights(self) -> Picture:
        book, rules = self.book, self.rules
        dropped = f"treasure.{rules.treasure}"
        keys = {
            "knight": ("duel",),
            "dragon": (f"shield.{rules.shield}", f"dragon-victim.{rules.dragon_victim}", dropped),
            "wizard": ("wizard", dropped),
        }
        inner = (self.width - 2 * _GAP) / 3 - 2 * PADDING
        victim, fights = default_seats(self.edition.players)[1], []
        for kind, parts in keys.items():
            figures = [book.character(kind, book.size), book.character("knight", book.size, victim)]
            runs = (Run(self._say(f"attacker.{kind}"), "bold"), *map(Run, map(self._say, parts)))
            text = paragraph(runs, inner, book.size)
            fights.append(stack((row(figures, 4, 1), text), 0.8, 0.5))
        height = max(fight.height for fight in fights)
        panels = [book.panel(fight._replace(height=height)) for fight in fights]
        heading = self._heading("fights", self.width, ("arriving",))
        return stack((heading, spread(panels, self.width)), _GAP)

    def cards(self) -> list[Picture]:
        """With the advice for children, unless it is in force."""
        book, width = self.book, (self.width - 3 * _GAP) / 4
        cards = in_rows([self._card(card, width) for card in CARDS], 4, _GAP)
        notes = [f"draws.{self.rules.draws}", "playing"]
        if any("text" in parts for parts in self.edition.spec.look.cards.values()):
            notes.append("own-text")
        heading = self._heading("cards", self.width, notes)
        bands = [stack((heading, cards), 2)]
        if self.rules.dragon_victim == "out":
            runs = (Run(self._say("children-title"), "bold", ACCENT), Run(self._say("children")))
            bands.append(book.panel(paragraph(runs, self.width - 2 * PADDING, book.size), "glow"))
        return bands

    def _card(self, card: str, width: float) -> Picture:
        book, size = self.book, self.book.small
        scene = book.framed(scaled(card_scene(self.edition, card), 1.15 * book.size), CARDS[card])
        room = width - scene.width - 2.5
        name = plain(book.say(f"card.{card}.name"), room, size, "bold")
        text = stack((name, plain(self._say(f"card.{card}"), room, size)))
        return row((Picture(0, 0, ()), scene, text), 1.25)

    def _heading(self, key: str, width: float, beside: Sequence[str] = ()) -> Picture:
        """A ribbon, with the sentences `beside` it in place of its line."""
        if not beside:
            return self.book.heading(self._say(key), width)
        ribbon = self.book.heading(self._say(key))
        runs = map(Run, map(self._say, beside))
        return row((ribbon, paragraph(runs, width - ribbon.width - 2, self.book.size)), 2, 0.5)

    def _step(self, number: int, text: str, width: float) -> Picture:
        lines = plain(text, width - _CALLOUT - 1.5, self.book.size)
        return row((callout(number, _CALLOUT), lines), 1.5)

    def _say(self, key: str) -> str:
        return self.book.with_numbers(f"teach.{key}")


def _set_up_picture(book: Typesetter, width: float, piles: bool) -> Picture:
    """Callout 1 is at a knight, 2 at the centre and 3 at the `piles`. No figure hides a field."""
    figures = _centre_figures(book)
    return row((_board(book, width - figures.width - 1, piles), figures), 1, 0.5)


def _board(book: Typesetter, width: float, piles: bool) -> Picture:
    size = width - 2 * _BESIDE
    view = position_view(book.edition, size, size)
    board = view_picture(book.edition, NOBODY, view)
    shapes: list[Shape] = [*framed(without_names(board), ()).shapes]
    beside_knights = []
    for seat in default_seats(book.edition.players):
        knight, (x, y) = book.character("knight", _FIGURE, seat), view.point(OUTSIDE, seat)
        across, down = OUTWARD[book.edition.spec.board.gates[seat][1]]
        x, y = x + across * knight.width * 0.45, y + down * _FIGURE * 0.42
        shapes.append(centred_on(knight, (x, y)))
        beside_knights.append((x - abs(down) * 6, y - abs(across) * 7.5))
    spots = [beside_knights[0], view.shown(middle(view.layout.hoard))]
    if piles:
        first = next(iter(view.layout.piles.values()))
        spots.append(view.shown((middle(view.layout.hoard)[0], first.y + first.height * 0.9)))
    shapes += (centred_on(callout(at, _CALLOUT), spot) for at, spot in enumerate(spots, 1))
    whole = Group(tuple(shapes), (width - board.width) / 2, _ABOVE)
    return Picture(width, board.height + 2 * _ABOVE, (whole,))


def _centre_figures(book: Typesetter) -> Picture:
    seats = default_seats(book.edition.players)
    dragons = [book.character("dragon", _FIGURE, seat) for seat in seats]
    others = [book.character(kind, _FIGURE) for kind in ("wizard", "chest")]
    pairs = (row(pair, 0, 1) for pair in (dragons[:2], dragons[2:], others) if pair)
    return book.panel(stack((callout(2, _CALLOUT), *pairs), 0.8, 0.5))
