"""Turns a PNG or JPEG file from a phone or a scanner into a bitmap for a place of a given size."""

import hashlib
import io
import math
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image, ImageCms, UnidentifiedImageError

from reditum_print.drawing.shapes import Bitmap, Colour
from referee.errors import Unreadable
from referee.spec.picture_files import MAX_MEGABYTES, Crop

MAX_MEGAPIXELS = 65

_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_LONGEST_TEXT = 1000
"""Bytes of a PNG's text. More could unpack to past Pillow's limit, which fails the picture."""


@dataclass
class _Content:
    """A file's bytes, which a cache knows by their digest and need not keep."""

    digest: bytes
    data: bytes = field(compare=False)

    def __hash__(self) -> int:
        return hash(self.digest)


def fitted_bitmap(data: bytes, size: tuple[int, int], crop: Crop, ground: Colour) -> Bitmap:
    """Upright, cropped, of no more pixels than `size`, and on `ground` where it is transparent."""
    content = _Content(hashlib.sha256(data).digest(), data)
    try:
        return _encoded(content, size, crop, ground)
    finally:
        content.data = b""


@lru_cache(maxsize=64)
def _encoded(content: _Content, size: tuple[int, int], crop: Crop, ground: Colour) -> Bitmap:
    picture = _reduced(content, size, crop)
    # A new image has none of the file's metadata.
    flat = Image.new("RGB", picture.size, ground)
    flat.paste(picture, mask=picture)
    file = io.BytesIO()
    flat.save(file, "JPEG", quality=90, subsampling=0)
    return Bitmap(*flat.size, file.getvalue())


@lru_cache(maxsize=32)
def _reduced(content: _Content, size: tuple[int, int], crop: Crop) -> Image.Image:
    data = content.data
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise Unreadable("picture.heic")
    if data.startswith(_PNG_SIGNATURE):
        data = _without_long_texts(data)
    try:
        # Pillow warns of damaged metadata, which is dropped, and of sizes that are refused here.
        with warnings.catch_warnings(action="ignore"):
            return _decoded(_opened(data), size, crop)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise Unreadable("picture.format") from None
    except (OSError, SyntaxError, ValueError, struct.error):
        raise Unreadable("picture.damaged") from None


def _opened(data: bytes) -> Image.Image:
    """Some damage to a JPEG's EXIF data keeps Pillow from opening it, until they are hidden."""
    with suppress(UnidentifiedImageError):
        return Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
    return Image.open(io.BytesIO(data.replace(b"Exif\0\0", bytes(6), 1)), formats=("JPEG",))


def _without_long_texts(png: bytes) -> bytes:
    at, kept = len(_PNG_SIGNATURE), [_PNG_SIGNATURE]
    while at < len(png):
        length, kind = int.from_bytes(png[at : at + 4]), png[at + 4 : at + 8]
        if not kind.isalpha():
            break
        if kind not in _PNG_TEXTS or length <= _LONGEST_TEXT:
            kept.append(png[at : at + length + 12])
        at += length + 12
    return b"".join(kept)


def _decoded(picture: Image.Image, size: tuple[int, int], crop: Crop) -> Image.Image:
    """Upright and in RGBA. Colours are converted last, when the fewest pixels are left."""
    if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
        raise _too_large()
    if picture.format == "PNG":
        picture.load()  # Its EXIF data may follow the pixels, whose faults must not pass as theirs.
    orientation, profile = _orientation(picture), picture.info.get("icc_profile")
    needed = math.ceil(size[0] * crop.zoom), math.ceil(size[1] * crop.zoom)
    picture.draft(None, needed[::-1] if orientation in (5, 6, 7, 8) else needed)
    if orientation in _TURNS:
        picture = picture.transpose(_TURNS[orientation])
    left, top, right, bottom = crop.window(*picture.size, size[0] / size[1])
    share = min(1, (right - left) / size[0])
    reduced = max(1, round(size[0] * share)), max(1, round(size[1] * share))
    picture = _in_8_bits(picture)
    picture = picture.resize(reduced, Image.Resampling.LANCZOS, (left, top, right, bottom))
    if profile:
        # A damaged profile counts as none.
        with suppress(ImageCms.PyCMSError):
            picture = _in_srgb(picture, profile)
    return picture.convert("RGBA")


def _orientation(picture: Image.Image) -> int:
    """Damaged EXIF data count as none. Pillow raises many kinds of error for them."""
    with suppress(Exception):
        return int(picture.getexif().get(_ORIENTATION, 1))
    return 1


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """In a mode that can be reduced smoothly. Converting 16-bit grey alone would turn it white."""
    if picture.mode.startswith("I"):
        return picture.point(lambda grey: grey / 257).convert("L")
    if picture.mode in ("L", "RGB", "CMYK") and not picture.has_transparency_data:
        return picture
    return picture.convert("RGBA")


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode) or picture


def _too_large() -> Unreadable:
    return Unreadable("picture.too-large", megabytes=MAX_MEGABYTES, megapixels=MAX_MEGAPIXELS)
