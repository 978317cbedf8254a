"""A sheet that shows how far a printer's second side drifts.

The front has a cross through the middle of the page, which either flip leaves in its place. The
back has a ladder of strokes for each of its arms, each stroke moved by the number beside it.
"""

from collections.abc import Iterator

from reditum_print.drawing.shapes import Box, Group, Paint, Picture, Shape, Text
from reditum_print.drawing.type import caption, fit_text
from reditum_print.sheets.printer import MAX_OFFSET, Printer
from reditum_print.sheets.sheet import lines
from referee.words import Words

_STEPS = [half / 2 for half in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1)]
_RUNG_ABOVE, _RUNG_BESIDE = 3.3, 6.4
_STROKE = Paint(stroke="#000000", width=0.45, round_caps=False)


def duplex_test_pages(printer: Printer, words: Words) -> list[Picture]:
    """Both are drawn round the middle of the page."""
    cross = lines([(0, -112, 0, -16), (-83, 0, 83, 0)], _STROKE)
    # A short-edge flip brings the lower half of the front behind the upright ladder.
    foot = lines([(0, 16, 0, 112)], _STROKE)
    front = Group((cross, foot, *_notes(words, "front", Box(-83, 30, 75, 50))))
    back = Group((*_ladders(), *_notes(words, "back", Box(-83, 24, 166, 90))))
    width, height = printer.size
    return [Picture(width, height, (side.at(width / 2, height / 2),)) for side in (front, back)]


def _ladders() -> Iterator[Shape]:
    yield Text(-26, -60, "X", 24, "bold", anchor="middle")
    yield Text(-76, -16, "Y", 24, "bold", anchor="middle")
    for at, step in enumerate(_STEPS):
        top, left = at * _RUNG_ABOVE - 106, (at - len(_STEPS) / 2) * _RUNG_BESIDE
        upright = (step, top, step, top + _RUNG_ABOVE - 0.4)
        yield lines([upright, (left + 0.3, step, left + _RUNG_BESIDE - 0.3, step)], _STROKE)
        yield caption(f"{step:g}", (step + 7.5, top + _RUNG_ABOVE / 2), 7.5, anchor="end")
        yield Text(left + _RUNG_BESIDE / 2, step + 4.5, f"{step:g}", 7.5, "bold", anchor="middle")


def _notes(words: Words, side: str, box: Box) -> Iterator[Text]:
    title, text = words.say("duplex-test.title"), words.say(f"duplex-test.{side}")
    yield from fit_text(title, box._replace(height=9), 18, face="title", anchor="start")
    below = box._replace(y=box.y + 12)
    yield from fit_text(text, below, 11, piece=title, anchor="start", align="top", leading=1.5)
