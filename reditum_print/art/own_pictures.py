"""The pictures that a spec gives its cards, figures and cover."""

import io
import math
from collections.abc import Iterator

from reportlab.pdfbase.pdfutils import readJPEGInfo

from reditum_print.art.theme import Theme
from reditum_print.drawing.shapes import Bitmap, Box, Image
from reditum_print.edition import Edition
from referee.errors import Problem, Unreadable
from referee.spec.deck import CARDS

DPI = 300
LEAST_DPI = 150

_SIZES = {"cover": (204.0, 108.0), "card": (56.0, 51.5), "figure": (16.0, 31.0), "chest": (16, 16)}
"""The largest at which each is printed, in millimetres. Smaller uses share that one bitmap."""


def own_picture(edition: Edition, subject: str, box: Box) -> Image | None:
    """The spec's picture for `cover`, a card or a figure. It overlaps `box`, so clip it to that."""
    if subject not in edition.spec.look.pictures:
        return None
    bitmap = _bitmap(edition, subject)
    scale = max(box.width / bitmap.width, box.height / bitmap.height)
    width, height = bitmap.width * scale, bitmap.height * scale
    # As in cropping the file, the top loses less than the bottom.
    top = box.y - (height - box.height) / 3
    return Image(Box(box.middle[0] - width / 2, top, width, height), bitmap)


def picture_warnings(edition: Edition) -> Iterator[Problem]:
    """One for each picture that is too small. A picture that cannot be used raises."""
    for subject, file in edition.spec.look.pictures.items():
        if _bitmap(edition, subject).width < picture_pixels(subject, LEAST_DPI)[0]:
            width, height = (math.ceil(side * file.crop.zoom) for side in picture_pixels(subject))
            yield file.point(Problem("picture.small", width=width, height=height))


def picture_pixels(subject: str, dpi: float = DPI) -> tuple[int, int]:
    """The width and height that the picture for this subject is reduced to."""
    width, height = _SIZES.get(subject) or _SIZES["card" if subject in CARDS else "figure"]
    return math.ceil(width / 25.4 * dpi), math.ceil(height / 25.4 * dpi)


def _bitmap(edition: Edition, subject: str) -> Bitmap:
    file, seat = edition.spec.look.pictures[subject], subject.partition("-")[2]
    try:
        data = file.read()
        if file.fitted:
            if not (header := readJPEGInfo(io.BytesIO(data))):
                raise Unreadable("picture.damaged")
            return Bitmap(header[0], header[1], data)
        from reditum_print.art.photos import fitted_bitmap

        theme = Theme.of(edition.spec.look.colours, edition.ink)
        ground = theme.colour(f"{seat}.pale" if seat else "paper")
        return fitted_bitmap(data, picture_pixels(subject), file.crop, ground)
    except Problem as problem:
        raise file.point(problem) from None
