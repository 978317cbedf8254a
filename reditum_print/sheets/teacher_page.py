"""A class set's page for the teacher: what to prepare, and a lesson of 45 minutes."""

from collections.abc import Iterator
from math import ceil

from reditum_print.drawing.shapes import Paint, Picture
from reditum_print.edition import Edition
from reditum_print.rulebook.blocks import filled, in_rows, placed, row, stack
from reditum_print.rulebook.estimates import playing_minutes
from reditum_print.rulebook.prose import ACCENT, Run, paragraph, plain
from reditum_print.rulebook.typesetter import PADDING, SIDE, Typesetter
from reditum_print.sheets.sheet import FAINT, lines, table_sign

LESSON = 45
_STEP = 5
"""Minutes are rounded to this. Explaining and tidying up take one step each."""
_MOST_CRAFTING = 10
_TIME_COLUMN = 27.0


def lesson_plan(edition: Edition, crafting: int) -> dict[str, int]:
    """The minutes of each part. Crafting that would leave too little play is done beforehand."""
    shared = _STEP * ceil(crafting / edition.players / _STEP)
    plan = {"craft": shared} if shared <= _MOST_CRAFTING else {"set-up": _STEP}
    plan["explain"] = _STEP
    return plan | {"play": LESSON - sum(plan.values()) - _STEP, "tidy": _STEP}


def teacher_page(
    edition: Edition, tables: str, crafting: int, width: float, height: float
) -> Picture:
    """`tables` are the letters, and `crafting` the minutes that one person takes for one game."""
    book, inner = Typesetter(edition, min(12, round(height / 23))), width - 2 * SIDE
    plan = lesson_plan(edition, crafting)
    facts = {
        "tables": len(tables),
        "players": edition.players,
        "pupils": len(tables) * edition.players,
        "crafting": crafting,
        "minutes": playing_minutes(edition, edition.players),
    }

    def text(key: str, width: float = inner) -> Picture:
        return plain(book.say(f"teacher.{key}", **facts), width, book.size)

    def chapter(key: str, *bodies: Picture) -> Picture:
        return stack((book.heading(book.say(f"teacher.heading.{key}"), inner), *bodies), 1.5)

    def timetable() -> Iterator[Picture]:
        start = 0
        for part, minutes in plan.items():
            span = book.say("teacher.span", start=start, end=start + minutes)
            time = paragraph((Run(span, "bold", ACCENT),), _TIME_COLUMN, book.size)
            yield row((time, text(f"plan.{part}", inner - _TIME_COLUMN)))
            start += minutes

    title = paragraph((Run(book.say("teacher.title", minutes=LESSON), "title", ACCENT),), inner, 20)
    before = ["prepare"] + ["craft-earlier"] * ("craft" not in plan)
    if edition.spec.rules.dragon_victim == "out":
        before.append("nobody-out")
    bands = (
        stack((title, text("lead")), 1),
        chapter("before", *map(text, before)),
        chapter("lesson", *timetable(), book.panel(text("bell", inner - 2 * PADDING), "glow")),
        chapter("talk", *(text(f"question.{key}") for key in ("steps", "save", "choice"))),
        chapter("tables", _names_to_fill_in(tables, inner)),
    )
    return Picture(width, height, (placed(filled(bands, height - 1), SIDE, 0),))


def _names_to_fill_in(tables: str, width: float) -> Picture:
    """Each table's letter with a line beside it, three to a row."""
    line = lines([(7, 6, width / 3 - 4, 6)], Paint(None, FAINT, 0.2))
    cells = [Picture(width / 3, 8, (table_sign(table, 3, 3.3, 5.5), line)) for table in tables]
    return in_rows(cells, 3, 0)
