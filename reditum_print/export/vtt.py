"""VirtualTabletop.io: a zip of `0.json`, which lists a room's widgets, and their pictures.

The room is 1600 x 1000 pixels: the board on the left, and hands, dice and rules on the right.
"""

import html
import io
import json
import zipfile
import zlib
from collections.abc import Iterator

from reditum_print.drawing.shapes import Picture, Rasteriser
from reditum_print.edition import Edition, game_title
from reditum_print.export.vtt_room import Room
from reditum_print.pieces.vignettes import cover_picture
from reditum_print.rulebook.estimates import playing_minutes
from reditum_print.rulebook.pages import credit
from referee.narration.rule_texts import RuleTexts, rule_numbers
from referee.own_files import MARK

_VERSION = 16
"""Of the file format. A newer server converts it."""
_REFEREE_RULES = "10"


def vtt_file(edition: Edition, rasterise: Rasteriser) -> bytes:
    assets: dict[str, bytes] = {}

    def store(picture: Picture, pixels_wide: float, see_through: bool = False) -> str:
        """The server finds a picture by its signed CRC-32 and its length."""
        data = rasterise(picture, pixels_wide / picture.width, see_through)
        name = f"assets/{(zlib.crc32(data) + 2**31) % 2**32 - 2**31}_{len(data)}"
        assets[name] = data
        return f"/{name}"

    state = {widget["id"]: widget for widget in Room(edition, store).widgets()}
    info = {
        "name": game_title(edition),
        "image": store(cover_picture(edition, 120), 600),
        "players": str(edition.players),
        "time": str(playing_minutes(edition, edition.players)),
        "mode": "vs",
        "language": edition.words.language,
        "description": edition.words.say("teach.goal"),
        "ruleText": "".join(_rules(edition)),
        "helpText": html.escape(edition.words.say("vtt.help")),
        "attribution": html.escape(credit(edition)),
    }
    state["_meta"] = {"version": _VERSION, "info": info}
    return zipped({"0.json": json.dumps(state, indent=1).encode(), **assets})


def _rules(edition: Edition) -> Iterator[str]:
    """As HTML, for the game's page on the shelf."""
    texts = RuleTexts(edition.words, edition.spec.rules)
    for number in rule_numbers():
        if number not in rule_numbers(_REFEREE_RULES):
            title, *parts = map(html.escape, texts.tell(number))
            yield f"<p><b>{title}</b><br>{'<br>'.join(parts)}</p>"


def zipped(files: dict[str, bytes]) -> bytes:
    """A ZIP file without dates, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.comment = MARK.encode()
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
