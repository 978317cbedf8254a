"""What only a class set has: the tables' letters on the boards, and a page for the teacher."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil, dist

from reditum_print.drawing.shapes import Box, Group, Paint, Picture
from reditum_print.edition import Edition
from reditum_print.pieces.layout import edition_layout
from reditum_print.rulebook.blocks import filled, in_rows, row, stack
from reditum_print.rulebook.estimates import playing_minutes
from reditum_print.rulebook.prose import ACCENT, FAINT, Run, plain
from reditum_print.rulebook.typesetter import SIDE, Typesetter
from reditum_print.sheets.sheet import lines, table_sign
from reditum_print.sheets.tiling import Tiling
from referee.spec import CENTRE

_SIGN = 6.0
_LESSON = 45
_STEP = 5
"""Minutes are rounded to this. Explaining and tidying up take one step each."""
_MOST_CRAFTING = 10
_TIME_COLUMN = 27.0


def board_signs(edition: Edition, tiling: Tiling, table: str) -> Iterator[Group]:
    """One for each tile: where walls meet, so that it hides nothing, and no tile is glued on."""
    layout, board = edition_layout(edition), edition.spec.board
    busy = [layout.places[CENTRE], *(corner.box for corner in layout.corners.values())]
    cells = product(range(board.columns + 1), range(board.rows + 1))
    crossings = (Box.around(layout.cell(cell)[:2], 1, 1) for cell in cells)
    spots = [box.scaled(layout.scale) for box in crossings if not any(map(box.overlaps, busy))]
    for x, y, width, height in (tile.box for tile in tiling.tiles):
        shown = Box(x, y, width - tiling.overlap, height - tiling.overlap).inset(_SIGN)
        free = [spot.middle for spot in spots if spot.overlaps(shown)]
        spot = min(free, key=partial(dist, (x, y)), default=shown.middle)
        yield table_sign(table, *spot, _SIGN)


def lesson_plan(edition: Edition, crafting: int) -> dict[str, int]:
    """The minutes of each part. Crafting that would leave too little play is done beforehand."""
    shared = _STEP * ceil(crafting / edition.players / _STEP)
    plan = {"craft": shared} if shared <= _MOST_CRAFTING else {"set-up": _STEP}
    plan["explain"] = _STEP
    return plan | {"play": _LESSON - sum(plan.values()) - _STEP, "tidy": _STEP}


def teacher_page(
    edition: Edition, tables: str, crafting: int, width: float, height: float
) -> Picture:
    """`tables` are the letters, and `crafting` the minutes that one person takes for one game."""
    page = Typesetter(edition, width - 2 * SIDE, min(12, round(height / 23)))
    plan = lesson_plan(edition, crafting)
    players = edition.players
    counts = {"tables": len(tables), "players": players, "pupils": len(tables) * players}
    times = {"crafting": crafting, "minutes": playing_minutes(edition, players)}

    def text(key: str, width: float = page.width) -> Picture:
        return plain(edition.say(f"teacher.{key}", **counts, **times), width, page.size)

    def chapter(key: str, *bodies: Picture) -> Picture:
        heading = page.heading(edition.say(f"teacher.heading.{key}"), page.width)
        return stack((heading, *bodies), 1.5)

    timetable, start = [], 0
    for part, minutes in plan.items():
        span = edition.say("teacher.span", start=start, end=start + minutes)
        time = plain(span, _TIME_COLUMN, page.size, "bold", ACCENT)
        timetable.append(row((time, text(f"plan.{part}", page.width - _TIME_COLUMN))))
        start += minutes
    bell = page.note([Run(edition.say("teacher.bell"))], page.width, page.size, "glow")
    title = plain(edition.say("teacher.title", minutes=_LESSON), page.width, 20, "title", ACCENT)
    before = ["prepare"] + ["craft-earlier"] * ("craft" not in plan)
    before += ["nobody-out"] * (page.rules.dragon_victim == "out")
    third = page.width / 3
    line = lines([(7, 6, third - 4, 6)], Paint(None, FAINT, 0.2))
    names = [Picture(third, 8, (table_sign(table, 3, 3.3, 5.5), line)) for table in tables]
    bands = (
        stack((title, text("lead")), 1),
        chapter("before", *map(text, before)),
        chapter("lesson", *timetable, bell),
        chapter("talk", *(text(f"question.{key}") for key in ("steps", "save", "choice"))),
        chapter("tables", in_rows(names, 3, 0)),
    )
    return Picture(width, height, (filled(bands, height - 1).at(SIDE, 0),))
