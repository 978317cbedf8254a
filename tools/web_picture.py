"""Takes docs/web.png: a shared screen and a phone in the same simulated game."""

import io
import os
import tempfile
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from referee.bots import make_bot, play_game
from referee.file_store import VARIABLE
from referee.record import Header, Record
from referee.spec import SEATS, load_spec
from tools.browser import chromium, invitation, launched

PICTURE = Path(__file__).parents[1] / "docs" / "web.png"
_HEIGHT, _WIDTHS, _FRAME, _GAP = 820, (1230, 390), 14, 28


def moment() -> Record:
    """Red has just won the treasure in a duel, holds a few cards, and is to move the dragon."""
    spec = load_spec("lair")
    header = Header(spec, SEATS, spec.rules)
    for seed in count():
        record = Record.new(header)
        for ruling in play_game(header.game(), [make_bot("racer")] * len(SEATS), seed):
            record, position = record.extended([ruling.action]), ruling.position
            is_due = (position.turn, position.awaits) == (0, "monster") and position.roll != 6
            is_won = position.carrier == 0 and any(e.kind == "seized" for e in ruling.events)
            if is_due and is_won and 2 <= len(position.hands[0]) <= 4:
                return record
    raise AssertionError


def framed(pages: list[Page]) -> Image.Image:
    size = (sum(_WIDTHS) + 4 * _FRAME + _GAP, _HEIGHT + 2 * _FRAME)
    picture, left = Image.new("RGBA", size), 0
    for page, width in zip(pages, _WIDTHS, strict=True):
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        frame = (left, 0, left + width + 2 * _FRAME - 1, size[1] - 1)
        ImageDraw.Draw(picture).rounded_rectangle(frame, 26, "#14181f")
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (left + _FRAME, _FRAME))
        left += width + 2 * _FRAME + _GAP
    return picture


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ[VARIABLE] = folder
        (path := Path(folder, "game.reditum")).write_text(moment().text, encoding="utf-8")
        with launched(path, "--port", 0) as (_, address):
            pages = [
                browser.new_page(
                    viewport={"width": width, "height": _HEIGHT},
                    locale="en",
                    reduced_motion="reduce",
                    has_touch=True,
                )
                for width in _WIDTHS
            ]
            pages[0].goto(address)
            pages[1].goto(invitation(address))
            pages[1].locator(".offer .red").tap()
            pages[0].locator("[data-do*=agreed]").tap()
            pages[1].locator("#hand .card").first.wait_for()
            for page in pages:
                page.locator("#news p").wait_for()
                page.locator("#news").evaluate("(news) => news.replaceChildren()")
            framed(pages).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
