"""What the app asks of the workshop: a screen, an asset, or the answer to a request by name."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from reditum_print.printing import box_printout, poster_printout
from reditum_web.art import Asset
from reditum_web.controls import Handler
from reditum_web.screens.dialogs.games import new_game
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download
from reditum_web.workshop import assets, fairness, labyrinth, looks, making, photos, printing
from reditum_web.workshop.drafts import Drafts
from reditum_web.workshop.visit import HostVisit, host_visit
from referee.errors import Problem
from referee.spec.reading import parse_spec, spec_source

_HANDLERS: dict[str, Callable[[HostVisit], Dialog | Download | None]] = {
    "choose": HostVisit.choose,
    "begin": making.begin,
    "take-in": making.take_in,
    "ask-to-delete": making.ask_to_delete,
    "delete": making.delete,
    "leave": making.leave,
    "undo": lambda visit: visit.draft.undo(),
    "redo": lambda visit: visit.draft.redo(),
    "save-file": making.save_file,
    "rules": making.set_rules,
    "try": making.try_out,
    "print": making.go_to_print,
    "draw": labyrinth.draw,
    "write": looks.write,
    "paint": looks.paint,
    "photo": photos.add,
    "no-photo": photos.remove,
    "crop": photos.crop,
    "fitted": photos.keep_fitted,
    **fairness.HANDLERS,
    "leave-print": printing.leave,
    "play": printing.play,
    "sheet": printing.look_at_sheet,
    "kit": printing.download_kit,
    "box": lambda visit: printing.download(visit, box_printout),
    "poster": lambda visit: printing.download(visit, poster_printout),
    "spares": printing.spares,
    "reprint": printing.reprint,
    "exports": printing.exports,
    "export": printing.export,
    "exported": printing.exported,
}


def handler(name: str) -> Handler | None:
    return partial(_answer, name) if name in _HANDLERS else None


def screen(visit: Visit) -> dict[str, Node]:
    """The HTML of each part by its id. A part may lie within an earlier one."""
    show = printing.screen if visit.screen == "print" else making.screen
    return show(host_visit(visit))


def asset(name: str) -> Asset | None:
    make = assets.OFFERED.get(name)
    return make() if make else None


def upload(visit: Visit) -> Dialog:
    """The form for a new game comes back as it was filled in, with the added edition chosen."""
    data, drafts = visit.file("spec"), Drafts(visit.room)
    _, text, files = spec_source(data, "edition.zip" if data.startswith(b"PK") else "edition.toml")
    parse_spec(text)  # A draft may have faults, but a board to play on may not.
    form = new_game(visit, drafts.new(text, files).key)
    return form._replace(body=[form.body, map(photos.fitting_orders, drafts.all())])


def _answer(name: str, visit: Visit) -> Dialog | Download | None:
    visit = host_visit(visit)
    try:
        return _HANDLERS[name](visit)
    except Problem as problem:
        raise visit.worded(problem) from None
