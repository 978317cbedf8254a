"""A piece's own picture. The browser turns, reduces, crops and encodes it, and this keeps it."""

from collections.abc import Iterator

from htpy import Element, Node, button, div, h2, img, input, label, small

from reditum_print.art.own_pictures import picture_pixels
from reditum_web.art import Asset
from reditum_web.screens.widgets import icon, target
from reditum_web.workshop.assets import offer
from reditum_web.workshop.drafts import Draft, digest, picture_ending
from reditum_web.workshop.visit import HostVisit, entry
from referee.errors import Problem
from referee.spec.look import PICTURE_KEYS
from referee.spec.picture_files import CROP_RANGES, Crop
from referee.spec.writing import with_picture


def panel(visit: HostVisit, piece: str) -> Node:
    def face(name: str, picture: str = "") -> Node:
        return icon(picture or name), visit.say(f"make.photo.{name}")

    def picker(name: str, capture: str | None = None) -> Element:
        file = input(".unseen", type="file", accept="image/*", capture=capture)
        return label(class_=["picker", name])[file, face(name)]

    photo = visit.draft.photos.get(piece)
    source = photo and photo.state != "unreadable" and photo.source
    return [
        h2[visit.say("make.photo.title")],
        source and _cropper(visit, piece, _address(visit.draft, source)),
        div(".row.photo-tools", data_photo=target("workshop/photo", piece=piece))[
            picker("camera", "environment"),
            picker("photo"),
            source and button(type="button", data_turn=source[-3:])[face("turn")],
            photo and entry(target("no-photo", piece=piece))[face("remove", "trash")],
        ],
    ]


def fitting_orders(draft: Draft) -> Iterator[Element]:
    """Has the browser crop and encode the pictures that are not yet fitted to their pieces."""
    for piece, photo in draft.photos.items():
        if photo.state == "unfitted":
            yield div(
                hidden=True,
                data_fit=target("workshop/fitted", draft=draft.key, piece=piece, of=photo.fitting),
                data_source=_address(draft, photo.source),
                data_crop=" ".join(map(str, photo.file.crop)),
                data_size=" ".join(map(str, picture_pixels(piece))),
                data_ground=photo.ground,
            )


def problem_of(draft: Draft, piece: str) -> Problem | None:
    photo = draft.photos.get(piece)
    if photo and photo.state in ("missing", "unreadable"):
        return Problem(f"web.make.picture-{photo.state}", name=photo.file.name)
    return None


def add(visit: HostVisit) -> None:
    piece = visit.one_of("piece", PICTURE_KEYS)
    data = _sent_picture(visit)
    if picture_ending(data) == "bin":
        raise Problem("web.make.photo.unreadable")
    path = f"pictures/{piece}-{digest(data)[:8]}.{picture_ending(data)}"
    visit.draft.with_file(path, data).change(lambda text: with_picture(text, piece, path))


def remove(visit: HostVisit) -> None:
    visit.change(lambda text: with_picture(text, visit.one_of("piece", PICTURE_KEYS), None))


def crop(visit: HostVisit) -> None:
    piece = visit.one_of("piece", visit.draft.photos)
    try:
        wanted = Crop(*(float(visit.text(part)) for part in Crop._fields))
    except ValueError:
        raise Problem("web.refused.unreadable") from None
    visit.change(
        lambda text: with_picture(text, piece, visit.draft.photos[piece].file.name, wanted)
    )


def keep_fitted(visit: HostVisit) -> None:
    """Keep what the browser has made of one of the `fitting_orders`, unless that is out of date."""
    draft = visit.drafts.get(visit.text("draft"))
    photo = draft and draft.photos.get(visit.text("piece"))
    if draft and photo and photo.fitting == visit.text("of"):
        jpeg = _sent_picture(visit)
        is_usable = picture_ending(jpeg) == "jpg" and not photo.source.endswith("bin")
        draft.keep_fitted(photo, jpeg if is_usable else None)


def _sent_picture(visit: HostVisit) -> bytes:
    """The page sends nothing for a file that it could not read."""
    return visit.file("picture") if visit.text("picture") else b""


def _address(draft: Draft, source: str) -> str:
    kind = "image/png" if source.endswith(".png") else "image/jpeg"
    return offer(source, lambda: Asset(draft.drafts.load(source) or b"", kind))


def _cropper(visit: HostVisit, piece: str, address: str) -> Element:
    width, height = picture_pixels(piece)
    least, most = CROP_RANGES["zoom"]
    how = visit.say("make.photo.move")
    window = div(".window", tabindex="0", role="application", aria_label=how)
    zoom = input(type="range", name="zoom", min=least, max=most // 2, step="any")
    place = input(type="hidden", name="x"), input(type="hidden", name="y")
    return div("#cropper", data_cropper=target("workshop/crop", piece=piece))[
        window[img(src=address, alt="", data_shape=f"{width} / {height}")],
        div(".stack")[small[how], label[visit.say("make.photo.zoom"), zoom], place],
    ]
