"""The files that print services take: pieces with bleed, and a note on what to order."""

from collections import Counter
from collections.abc import Iterable, Iterator

from reditum_print.art.artist import artist_for
from reditum_print.drawing.shapes import Box, Picture, Rasteriser, Rect
from reditum_print.edition import Edition
from reditum_print.kit import document
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.layout import CARD
from reditum_print.writers.pdf import pdf_file
from referee.narration import tell_house_rules
from referee.spec.deck import CARDS, PILES, deck

PER_MM = 300 / 25.4
"""Pixels, at 300 dpi."""
_BLEED = 3.0
_BOARD_PIXELS = 6075
_BOARD_SAFE = 5925
"""An eighth of an inch inside the cut, which lies an eighth inside the picture."""
_CROWDED = 0.9
"""Below this scale, the figures do not stand side by side on a field."""


def gamecrafter_files(edition: Edition, rasterise: Rasteriser) -> dict[str, bytes]:
    """The Game Crafter: two poker decks, and the 20-inch board, whose meadow fills the bleed."""
    say, board = edition.say, board_picture(edition)
    scale, side = _BOARD_SAFE / PER_MM / max(board.width, board.height), _BOARD_PIXELS / PER_MM
    grass = Rect(Box(-1, -1, side + 2, side + 2), artist_for(edition).paint("grass"))
    on_grass = Picture(side, side, (grass, board.centred_on(grass.box.middle, scale)))
    lines = [say("order.gamecrafter"), *_card_list(edition), "", say("order.board", scale=scale)]
    if scale < _CROWDED:
        lines.append(say("order.crowded"))
    return {
        **_card_pictures(edition, (825, 1125), rasterise),
        "board.png": rasterise(on_grass, PER_MM, False),
        "order.txt": _note(edition, lines),
    }


def mpc_files(edition: Edition, rasterise: Rasteriser) -> dict[str, bytes]:
    """MakePlayingCards: one deck of 63 x 88 mm cards."""
    head = edition.say("order.mpc", count=len(deck(edition.players)))
    note = _note(edition, (head, *_card_list(edition)))
    return {**_card_pictures(edition, (816, 1110), rasterise), "order.txt": note}


def cards_pdf_files(edition: Edition, name: str = "deck.pdf") -> dict[str, bytes]:
    """One PDF with a page for each card's face and the next for its back, and its note."""
    say, cards = edition.say, deck(edition.players)
    size = [side + 2 * _BLEED for side in CARD]
    faces = {card: card_front(edition, card).on_page(*size) for card in CARDS}
    backs = {pile: card_back(edition, pile).on_page(*size) for pile in PILES}
    pages = [page for card in cards for page in (faces[card], backs[CARDS[card]])]
    lines = [say("order.cards-pdf", count=len(cards), file=name, pages=len(pages)), ""]
    lines += (f"  {count} x {say(f'card.{card}.name')}" for card, count in Counter(cards).items())
    return {
        name: pdf_file(document(edition, "cards", pages)._replace(bleed=_BLEED)),
        f"{name.rpartition('.')[0]}-order.txt": _note(edition, (*lines, "", say("order.rgb"))),
    }


def _card_pictures(
    edition: Edition, pixels: tuple[int, int], rasterise: Rasteriser
) -> dict[str, bytes]:
    size = (pixels[0] / PER_MM, pixels[1] / PER_MM)
    pieces = {f"face-{card}.png": card_front(edition, card) for card in CARDS}
    pieces |= {f"back-{pile}.png": card_back(edition, pile) for pile in PILES}
    return {name: rasterise(one.on_page(*size), PER_MM, False) for name, one in pieces.items()}


def _card_list(edition: Edition) -> Iterator[str]:
    """How many of each card's picture to order."""
    for pile in PILES:
        cards = deck(edition.players, pile)
        yield ""
        yield edition.say("order.pile", pile=pile, count=len(cards), file=f"back-{pile}.png")
        for card, count in Counter(cards).items():
            yield f"  {count} x face-{card}.png  ({edition.say(f'card.{card}.name')})"


def _note(edition: Edition, lines: Iterable[str]) -> bytes:
    """A text file: the board and its house rules, the order, and what the order leaves out."""
    say, spec = edition.say, edition.spec
    head = say("order.edition", board=spec.name, players=edition.players)
    sentences = tell_house_rules(spec.rules, edition.words)
    rules = [say("log.house-rule", sentence=one) for one in sentences] or [say("order.usual-rules")]
    closing = (say("order.rest"), say("order.untried"))
    return "\n".join((head, *rules, "", *lines, "", *closing, "")).encode()
