"""Measures PDF files, in millimetres from the top left of a page, with none of the kit's code."""

import io
import math
import re
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import Image, ImageChops, ImageStat

MM = 72 / 25.4


class Stroke(NamedTuple):
    """A straight black line drawn on the page itself, as cut and fold lines are."""

    x0: float
    y0: float
    x1: float
    y1: float
    width: float
    dotted: bool


def structure(data):
    return pikepdf.open(io.BytesIO(data))


def page_count(data):
    return len(pypdfium2.PdfDocument(data))


def page_sizes(data):
    return [
        (round(page.get_width() / MM, 2), round(page.get_height() / MM, 2))
        for page in pypdfium2.PdfDocument(data)
    ]


def texts(data):
    """Each page's text, with single blanks."""
    pages = pypdfium2.PdfDocument(data)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def render(data, page=0, per_mm=4):
    """pdfium rounds a page up to whole pixels and stretches it to match, so ask for whole ones."""
    sheet = pypdfium2.PdfDocument(data)[page]
    left, bottom, right, top = sheet.get_mediabox()
    width, height = (math.ceil(side / MM - 1e-3) for side in (right - left, top - bottom))
    sheet.set_mediabox(0, top - height * MM, width * MM, top)
    sheet.set_cropbox(0, top - height * MM, width * MM, top)
    document = sheet.pdf
    sheet.close()
    return document[page].render(scale=per_mm / MM * (1 - 1e-6)).to_pil().convert("RGB")


def renders(data, per_mm=4):
    return [render(data, page, per_mm) for page in range(page_count(data))]


def cut_out(image, per_mm, x, y, width, height):
    size = (round(width * per_mm), round(height * per_mm))
    extent = (x * per_mm, y * per_mm, (x + width) * per_mm, (y + height) * per_mm)
    return image.transform(size, Image.Transform.EXTENT, extent, Image.Resampling.BILINEAR)


def ink_box(image, per_mm):
    """Left, top, right and bottom of all that is not white."""
    return tuple(edge / per_mm for edge in ImageChops.invert(image).getbbox())


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def difference(one, other, blur=4):
    """From 0 to 255, in the most different patch of `blur` x `blur` pixels."""
    changes = ImageChops.difference(one.reduce(blur), other.reduce(blur))
    return max(most for _, most in changes.getextrema())


def strokes(data, page=0):
    with structure(data) as pdf:
        sheet = pdf.pages[page]
        height = float(sheet.mediabox[3])
        found, ends = [], []
        for operator, values, state in _operations(sheet):
            if operator in ("m", "l"):
                x, y = state["matrix"].transform((float(values[0]), float(values[1])))
                ends.append((x / MM, (height - y) / MM))
            elif operator in ("S", "B", "f", "n"):
                if operator == "S" and state["colour"] == [0, 0, 0]:
                    pen = (state["width"] * _scale(state) / MM, state["dotted"])
                    found += [
                        Stroke(*a, *b, *pen) for a, b in zip(ends[::2], ends[1::2], strict=True)
                    ]
                ends = []
        return found


def upright(lines):
    return sorted({round(line.x0, 3) for line in lines if abs(line.x0 - line.x1) < 1e-3})


def level(lines):
    return sorted({round(line.y0, 3) for line in lines if abs(line.y0 - line.y1) < 1e-3})


def finest(data):
    """The thinnest line and the smallest type on each page, in points as they print."""
    with structure(data) as pdf:
        known = {}
        return [_finest(page.obj, known) for page in pdf.pages]


def _finest(holder, known):
    if holder.objgen not in known:
        line = size = math.inf
        for operator, values, state in _operations(holder, "w Tf Do"):
            if operator == "w":
                line = min(line, state["width"] * _scale(state))
            elif operator == "Tf":
                size = min(size, float(values[1]) * _scale(state))
            elif operator == "Do" and holder.Resources.XObject[values[0]].Subtype == "/Form":
                inner = _finest(holder.Resources.XObject[values[0]], known)
                line, size = (
                    min(line, inner[0] * _scale(state)),
                    min(size, inner[1] * _scale(state)),
                )
        known[holder.objgen] = line, size
    return known[holder.objgen]


def _scale(state):
    matrix = state["matrix"]
    return math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _operations(holder, wanted="w d RG m l S B f n"):
    states = [{"matrix": pikepdf.Matrix(), "width": 1, "dotted": False, "colour": None}]
    for values, operator in pikepdf.parse_content_stream(holder, f"q Q cm {wanted}"):
        operator, state = str(operator), states[-1]
        if operator == "q":
            states.append(dict(state))
        elif operator == "Q":
            states.pop()
        elif operator == "cm":
            state["matrix"] = pikepdf.Matrix(*map(float, values)) @ state["matrix"]
        elif operator == "w":
            state["width"] = float(values[0])
        elif operator == "d":
            state["dotted"] = len(values[0]) > 0
        elif operator == "RG":
            state["colour"] = [float(value) for value in values]
        yield operator, values, state


def has_scale_bar(image, per_mm):
    """Five dark and five light stretches of 10 mm take turns, along a row or a column."""
    step = 10 * per_mm
    dark, light = f"#{{{step - 1},{step + 2}}}", f" {{{step - 3},{step + 1}}}"
    bar = re.compile(f" ((?:{dark}{light}){{5}}#)".encode())
    shades = image.convert("L").point(lambda shade: ord("#" if shade < 200 else " "))
    for turned in (shades, shades.transpose(Image.Transpose.ROTATE_270)):
        for found in bar.finditer(turned.tobytes()):
            if abs(len(found[1]) - 100 * per_mm) <= 2:
                return True
    return False
