"""One page of pictures and short sentences that teaches the whole game."""

from collections.abc import Iterator
from math import fsum

from reditum_print.drawing.shapes import Picture
from reditum_print.drawing.type import SMALLEST
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.pieces.layout import edition_layout
from reditum_print.pieces.position import position_view
from reditum_print.rulebook.blocks import centred, filled, in_rows, row, spread, stack
from reditum_print.rulebook.diagrams import example_diagram, framed_view
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.examples import Examples
from reditum_print.rulebook.prose import ACCENT, Run, plain
from reditum_print.rulebook.typesetter import PADDING, SIDE, Typesetter, callout
from referee.spec import OUTSIDE, SEATS
from referee.spec.board import OUTWARD, default_seats
from referee.spec.deck import CARDS

_SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.5, SMALLEST)
"""Of the type. The pictures shrink with it."""
_GAP = 1.6
_BETWEEN = 4.0
_CALLOUT = 4.2
_OUTLINE = 0.5
"""How far the outline of the lowest picture may reach past it."""
_FIGURE = 10.0
_BESIDE, _ABOVE = 5.5, 8.0
"""The room round the board for the knights."""


def teach_page(edition: Edition, width: float, height: float, crafting: int = 0) -> Picture:
    """In the largest type that fits. `crafting` is the minutes that the kit takes to make."""
    room = height - _OUTLINE
    for size in _SIZES:
        page = _TeachPage(edition, width - 2 * SIDE, size)
        set_up = page.set_up((page.width - _BETWEEN) * 0.44)
        turn = page.turn(page.width - _BETWEEN - set_up.width)
        bands = (spread((set_up, turn), page.width), page.fights(), *page.cards())
        left = room - fsum(band.height + _GAP for band in bands)
        head = page.head(left, crafting)
        if head.height <= left:
            break
    return Picture(width, height, (filled((head, *bands), room).at(SIDE, 0),))


class _TeachPage(Typesetter):
    section = "teach"

    def head(self, room: float, crafting: int) -> Picture:
        """The cover takes what `room` there is, within limits."""
        edition, players = self.edition, self.edition.players
        wide = min(max(room / vignettes.COVER_SHAPE, 6.4 * self.size), self.width * 0.45)
        width = self.width - wide - _BETWEEN
        lead = Run(self.say("goal-title"), "bold", ACCENT)
        goal = Run(self.say("goal", "last-knight"), "bold")
        who = self.say("players" if players > 2 else "two-players", count=players)
        facts = f"{who} · {age_and_time(edition)}"
        if crafting:
            facts += "\n" + self.say("crafting", minutes=crafting)
        lines = [
            plain(self.say("title"), width, 1.7 * self.size, "title", ACCENT),
            self.note((lead, goal), width, self.size + 0.5, "glow"),
            plain(facts, width, self.small),
        ]
        seats = default_seats(players)
        if edition.spec.look.names.keys() & seats:
            lines.append(in_rows([self._seat_name(seat, width / 2) for seat in seats], 2, 0.8))
        cover = vignettes.cover_picture(edition, wide)
        return spread((cover, stack(lines, _GAP)), self.width, 0.5)

    def _seat_name(self, seat: str, width: float) -> Picture:
        name = plain(self.edition.say(f"colour.{seat}"), width - 7, self.small, "bold")
        return row((vignettes.coat_of_arms(self.edition, seat, 5), name), 1, 0.5)

    def set_up(self, width: float) -> Picture:
        are_two = self.edition.players == 2
        cards = [] if are_two else ["fewer"]
        start = ["first"]
        if self.rules.start == "cards":
            cards.append("start.shields")
            start.append("start.two-draw" if are_two else "start.draws")
        cards.append("piles" if edition_layout(self.edition).piles else "piles-beside")
        texts = (self.say("knights"), self.say("centre"), self.say(*cards), self.say(*start))
        figures = self._centre_figures()
        board = self._board(min(width, 8.8 * self.size) - figures.width - 1)
        picture = centred(row((board, figures), 1, 0.5), width)
        heading = self.heading(self.say("set-up"), width)
        return stack((heading, picture, self.steps(texts, width, _CALLOUT)), 0.5)

    def _board(self, width: float) -> Picture:
        """Callout 1 is at a knight, 2 at the centre and 3 at the piles. No figure hides a field."""
        edition = self.edition
        size = width - 2 * _BESIDE
        view = position_view(edition, size, size)
        board = framed_view(edition, {}, view, has_names=False)
        beside_knights = []
        for seat in default_seats(edition.players):
            knight = self.character("knight", _FIGURE, seat)
            x, y = view.point(OUTSIDE, seat)
            across, down = OUTWARD[edition.spec.board.gates[seat][1]]
            x, y = x + across * knight.width * 0.45, y + down * _FIGURE * 0.42
            board = board.plus(knight.centred_on((x, y)))
            beside_knights.append((x - abs(down) * 6, y - abs(across) * 7.5))
        centre = view.layout.hoard.middle
        spots = [beside_knights[0], view.shown(centre)]
        if pile := next(iter(view.layout.piles.values()), None):
            spots.append(view.shown((centre[0], pile.y + pile.height * 0.9)))
        callouts = (callout(at, _CALLOUT).centred_on(spot) for at, spot in enumerate(spots, 1))
        return board.plus(*callouts).on_page(width, board.height + 2 * _ABOVE)

    def _centre_figures(self) -> Picture:
        seats = default_seats(self.edition.players)
        dragons = [self.character("dragon", _FIGURE, seat) for seat in seats]
        others = [self.character(kind, _FIGURE) for kind in ("wizard", "chest")]
        pairs = (row(pair, 0, 1) for pair in (dragons[:2], dragons[2:], others) if pair)
        return self.panel(stack((callout(2, _CALLOUT), *pairs), 0.8, 0.5))

    def turn(self, width: float) -> Picture:
        table = vignettes.steps_table(self.edition, 34.5)
        knight = ["knight", "meeting"] + ["carrier"] * (self.rules.carrier == "must-move")
        narrow = width - table.width - 2
        first = self.steps((self.say("roll"), self.say(*knight)), narrow, _CALLOUT)
        last = self.steps((self.say("dragon-move"),), width, _CALLOUT, first=3)
        # Any seat may show what fields, passages and steps are, whoever plays.
        move = Examples(self.edition.spec, len(SEATS)).first_move()
        names = (self.say(f"tag.{place}") for place in ("entrance", "passage", "field"))
        tags = dict(zip(move.places[1:], names, strict=True))
        diagram = example_diagram(self.edition, move, min(width, 9 * self.size), tags)
        parts = (
            self.heading(self.say("turn"), width),
            spread((first, table), width),
            last,
            centred(diagram, width),
            self.text(self.say("sharing"), width, lead=self.say("steps")),
        )
        return stack(parts, 0.8)

    def fights(self) -> Picture:
        texts = {
            "knight": self.say("duel"),
            "dragon": self.say("shield", "dragon-victim", "treasure"),
            "wizard": self.say("wizard", "treasure"),
        }
        inner = (self.width - 2 * _GAP) / 3 - 2 * PADDING
        victim = self.character("knight", self.size, default_seats(self.edition.players)[1])
        fights = []
        for kind, text in texts.items():
            figures = row((self.character(kind, self.size), victim), 4, 1)
            told = self.text(text, inner, lead=self.say(f"attacker.{kind}"))
            fights.append(stack((figures, told), 0.8, 0.5))
        height = max(fight.height for fight in fights)
        panels = [self.panel(fight._replace(height=height)) for fight in fights]
        heading = self.beside(self.heading(self.say("fights")), self.say("arriving"), 2)
        return stack((heading, spread(panels, self.width)), _GAP)

    def cards(self) -> Iterator[Picture]:
        """With the advice for children, unless it is in force."""
        width = (self.width - 3 * _GAP) / 4
        cards = in_rows([self._card(card, width) for card in CARDS], 4, _GAP)
        notes = ["draws", "playing"]
        if any("text" in parts for parts in self.edition.spec.look.cards.values()):
            notes.append("own-text")
        heading = self.beside(self.heading(self.say("cards")), self.say(*notes), 2)
        yield stack((heading, cards), 2)
        if self.rules.dragon_victim == "out":
            runs = (Run(self.say("children-title"), "bold", ACCENT), Run(self.say("children")))
            yield self.note(runs, self.width, self.size, "glow")

    def _card(self, card: str, width: float) -> Picture:
        scene = self.scene(card, 1.15 * self.size)
        room = width - scene.width - 2.5
        name = plain(self.edition.say(f"card.{card}.name"), room, self.small, "bold")
        text = stack((name, plain(self.say(f"card.{card}"), room, self.small)))
        return row((Picture(0, 0, ()), scene, text), 1.25)
