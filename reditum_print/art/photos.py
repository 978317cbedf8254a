"""Turns a PNG or JPEG file from a phone or a scanner into a bitmap for a place of a given size."""

import io
import math
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from reditum_print.drawing.shapes import Bitmap, Colour
from referee.errors import Unreadable
from referee.spec.picture_files import MAX_MEGABYTES, Crop

MAX_MEGAPIXELS = 65

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_LONGEST_TEXT = 1000
"""Bytes of a PNG's text. More could unpack to past Pillow's limit, which fails the picture."""


@dataclass(unsafe_hash=True)
class _Content:
    """A file's bytes, which a cache knows by their length and hash and need not keep."""

    key: tuple[int, int]
    data: bytes = field(compare=False)


def fitted_bitmap(data: bytes, size: tuple[int, int], crop: Crop, ground: Colour) -> Bitmap:
    """Upright, cropped, of no more pixels than `size`, and on `ground` where it is transparent."""
    content = _Content((len(data), hash(data)), data)
    bitmap = _encoded(content, size, crop, ground)
    content.data = b""
    return bitmap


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
        limits = {"megabytes": MAX_MEGABYTES, "megapixels": MAX_MEGAPIXELS}
        raise Unreadable("picture.too-large", None, **limits) from None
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
        raise Image.DecompressionBombError
    profile = picture.info.get("icc_profile")
    longer_side = math.ceil(max(size) * crop.zoom)
    picture.draft(None, (longer_side, longer_side))
    picture.load()
    # Damaged EXIF data count as none. Pillow raises many kinds of error for them.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    left, top, right, bottom = crop.window(*picture.size, size[0] / size[1])
    share = min(1, (right - left) / size[0])
    reduced = max(1, round(size[0] * share)), max(1, round(size[1] * share))
    picture = _in_8_bits(picture)
    picture = picture.resize(reduced, Image.Resampling.LANCZOS, (left, top, right, bottom))
    if profile:
        source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        mode = "RGBA" if picture.mode == "RGBA" else "RGB"
        # A damaged profile counts as none.
        with suppress(ImageCms.PyCMSError):
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode=mode) or picture
    return picture.convert("RGBA")


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """In a mode that can be reduced smoothly. Converting 16-bit grey alone would turn it white."""
    if picture.mode.startswith("I"):
        return picture.point(lambda grey: grey / 257).convert("L")
    if picture.mode in ("L", "RGB", "CMYK") and not picture.has_transparency_data:
        return picture
    return picture.convert("RGBA")
