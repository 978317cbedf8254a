"""A sheet that shows how far a printer's second side drifts.

The front has a cross through the middle of the page, which either flip leaves in its place. The
back has a ladder of strokes for each of its arms, each stroke moved by the number beside it.
"""

from functools import partial

from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import Box, Paint, Picture, Shape, Text
from reditum_print.drawing.type import centred_baseline, fit_text
from reditum_print.sheets.printer import MAX_OFFSET, Printer
from reditum_print.sheets.sheet import lines
from referee.words import Words

_STEPS = [half / 2 for half in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1)]
_RUNG_ABOVE, _RUNG_BESIDE = 3.3, 6.4
_STROKE = Paint(stroke="#000000", width=0.45, round_caps=False)


def duplex_test_pages(printer: Printer, words: Words) -> list[Picture]:
    width, height = printer.size
    x, y = width / 2, height / 2
    cross = lines([(x, y - 112, x, y - 16), (x - 83, y, x + 83, y)], _STROKE)
    # A short-edge flip brings the lower half of the front behind the upright ladder.
    foot = lines([(x, y + 16, x, y + 112)], _STROKE)
    front: tuple[Shape, ...] = (cross, foot, *_notes(words, "front", Box(x - 83, y + 30, 75, 50)))
    back = (*_ladders(x, y), *_notes(words, "back", Box(x - 83, y + 24, 166, 90)))
    return [Picture(width, height, front), Picture(width, height, back)]


def _ladders(x: float, y: float) -> list[Shape]:
    strokes = []
    shapes: list[Shape] = [
        Text(x - 26, y - 60, "X", 24, "bold", INK, "middle"),
        Text(x - 76, y - 16, "Y", 24, "bold", INK, "middle"),
    ]
    for at, step in enumerate(_STEPS):
        top = y - 106 + at * _RUNG_ABOVE
        left = x + (at - len(_STEPS) / 2) * _RUNG_BESIDE
        strokes.append((x + step, top, x + step, top + _RUNG_ABOVE - 0.4))
        strokes.append((left + 0.3, y + step, left + _RUNG_BESIDE - 0.3, y + step))
        beside = centred_baseline(top + _RUNG_ABOVE / 2, 7.5)
        shapes.append(Text(x + step + 7.5, beside, f"{step:g}", 7.5, "bold", INK, "end"))
        below = y + step + 4.5
        shapes.append(Text(left + _RUNG_BESIDE / 2, below, f"{step:g}", 7.5, "bold", INK, "middle"))
    return [lines(strokes, _STROKE), *shapes]


def _notes(words: Words, side: str, box: Box) -> tuple[Text, ...]:
    title, text = words.say("duplex-test.title"), words.say(f"duplex-test.{side}")
    fitted = partial(fit_text, piece=title, colour=INK, anchor="start")
    heading = fitted(title, box._replace(height=9), 18, face="title")
    return heading + fitted(text, box._replace(y=box.y + 12), 11, align="top", leading=1.5)
