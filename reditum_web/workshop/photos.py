"""A piece's own picture. The browser turns, reduces, crops and encodes it, and this keeps it."""

from htpy import Element, Node, button, div, h2, img, input, label, small

from reditum_print.art.own_pictures import picture_pixels
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import target
from reditum_web.workshop.drafts import Draft, Drafts, digest, picture_ending
from reditum_web.workshop.widgets import entry, open_draft, sign, source_address
from referee.errors import Problem
from referee.spec.deck import CARDS
from referee.spec.look import FIGURES
from referee.spec.picture_files import CROP_RANGES, Crop
from referee.spec.writing import with_picture

SUBJECTS = ("cover", *CARDS, *FIGURES)


def panel(visit: Visit, draft: Draft, piece: str) -> Node:
    adding = target("workshop/photo", piece=piece)
    source = not draft.picture_fault(piece) and draft.source(piece)
    return [
        h2[visit.say("make.photo.title")],
        source and _cropper(visit, piece, source_address(visit, source)),
        div(".row.photo-tools", data_photo=adding)[
            _picker(visit, "camera", "environment"),
            _picker(visit, "photo"),
            source
            and button(type="button", data_turn=source[-3:])[sign("turn"), _say(visit, "turn")],
            piece in draft.files
            and entry(target("no-photo", piece=piece))[sign("trash"), _say(visit, "remove")],
        ],
    ]


def values(draft: Draft, piece: str) -> dict[str, str]:
    """What the page fills the cropper's fields with."""
    crop = draft.files[piece].crop if piece in draft.files else Crop()
    return {part: str(size) for part, size in crop._asdict().items()}


def add(visit: Visit) -> None:
    """The page sends nothing for a file that it could not read."""
    piece, data = visit.one_of("piece", SUBJECTS), visit.text("picture") and visit.file("picture")
    if not data or picture_ending(data) == "bin":
        raise Problem("web.make.photo.unreadable")
    draft, path = open_draft(visit), f"pictures/{piece}-{digest(data)[:8]}.{picture_ending(data)}"
    draft.keep_picture(path, data)
    draft.change(lambda text: with_picture(text, piece, path))
    draft.save()


def remove(visit: Visit) -> None:
    open_draft(visit).change(lambda text: with_picture(text, visit.one_of("piece", SUBJECTS), None))


def crop(visit: Visit) -> None:
    draft = open_draft(visit)
    piece = visit.one_of("piece", draft.files)
    try:
        wanted = Crop(*(float(visit.text(part)) for part in Crop._fields))
    except ValueError:
        raise Problem("web.refused.unreadable") from None
    name = draft.files[piece].name
    draft.change(lambda text: with_picture(text, piece, name, wanted), visit.text("step"))


def fitted(visit: Visit) -> None:
    """Keep what the browser has made of a `fitting_order`, unless that is out of date."""
    draft, piece = Drafts(visit.room).get(visit.text("draft")), visit.text("piece")
    if draft and piece in draft.files and draft.fitting(piece) == visit.text("of"):
        jpeg = visit.file("picture") if visit.text("picture") else b""
        is_usable = picture_ending(jpeg) == "jpg" and not (draft.source(piece) or "").endswith(
            "bin"
        )
        draft.keep_fitted(piece, jpeg if is_usable else None)


def _say(visit: Visit, name: str) -> str:
    return visit.say(f"make.photo.{name}")


def _picker(visit: Visit, name: str, capture: str | None = None) -> Element:
    file = input(".unseen", type="file", accept="image/*", capture=capture)
    return label(class_=["picker", name])[file, sign(name), _say(visit, name)]


def _cropper(visit: Visit, piece: str, address: str) -> Element:
    width, height = picture_pixels(piece)
    least, most = CROP_RANGES["zoom"]
    window = div(".window", tabindex="0", role="application", aria_label=_say(visit, "move"))
    return div("#cropper", data_cropper=target("workshop/crop", piece=piece))[
        window[img(src=address, alt="", data_shape=f"{width} / {height}")],
        div(".stack")[
            small[_say(visit, "move")],
            label[
                _say(visit, "zoom"),
                input(type="range", name="zoom", min=least, max=most // 2, step="any"),
            ],
            input(type="hidden", name="x"),
            input(type="hidden", name="y"),
        ],
    ]


HANDLERS = {"photo": add, "no-photo": remove, "crop": crop, "fitted": fitted}
