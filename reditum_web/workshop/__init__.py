"""The Print and Make screens. The app uses these functions, and only for a host.

Playing needs only the stored editions, so the screens and the print code are imported on demand.
"""

from functools import partial

from htpy import Node

from reditum_web.art import Asset
from reditum_web.controls import Handler
from reditum_web.room import Room
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download
from reditum_web.workshop.drafts import Drafts
from referee.errors import Problem
from referee.spec import Spec, parse_spec
from referee.spec.reading import spec_source


def handler(name: str) -> Handler | None:
    from reditum_web.workshop import (
        editions,
        extras,
        fairness,
        labyrinth,
        looks,
        making,
        photos,
        printing,
    )

    modules = editions, extras, fairness, labyrinth, looks, making, photos, printing
    found = next((one.HANDLERS[name] for one in modules if name in one.HANDLERS), None)
    return found and partial(_answer, found)


def screen(visit: Visit) -> dict[str, Node]:
    """The HTML of each part by its id. A part may lie within an earlier one."""
    from reditum_web.workshop import making, printing

    show = printing.screen if visit.screen == "print" else making.screen
    return show(visit.without_game())


def asset(visit: Visit, name: str) -> Asset | None:
    from reditum_web.workshop.assets import find

    return find(name)


def boards(room: Room) -> dict[str, Spec]:
    """The editions that can be played, the newest first."""
    return {draft.key: draft.spec() for draft in Drafts(room).all() if not draft.checked.faults}


def add_edition(room: Room, data: bytes, file_name: str) -> str:
    """Keep an uploaded spec or ZIP file that can be played, and return its key."""
    _, text, pictures = spec_source(data, file_name)
    parse_spec(text)
    return Drafts(room).new(text, pictures).key


def picture_orders(visit: Visit) -> Node:
    """Hidden elements for a dialog, which have the browser fit an upload's pictures."""
    from reditum_web.workshop.widgets import fitting_orders

    return [fitting_orders(visit, draft) for draft in Drafts(visit.room).all()]


def _answer(handle: Handler, visit: Visit) -> Dialog | Download | None:
    from reditum_web.workshop.widgets import worded

    try:
        return handle(visit.without_game())
    except Problem as problem:
        raise worded(visit, problem) from None
