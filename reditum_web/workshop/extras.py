"""What the Print screen offers besides the kit: boxes, the poster, spare parts and exports."""

from collections.abc import Callable
from functools import partial
from typing import cast, get_args

from htpy import Element, button, div, form, img, input, label, p, progress, span

from reditum_print.printing import (
    Choices,
    Export,
    Printout,
    box_printout,
    export_download,
    export_pictures,
    poster_printout,
    spare_pieces,
    spares_printout,
)
from reditum_web.controls import Handler
from reditum_web.jobs import Steps, in_one_step
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener, target
from reditum_web.workshop.assets import offer_picture
from reditum_web.workshop.printing import choices_of, key_of, pdf_steps
from reditum_web.workshop.widgets import caption, sign
from referee.errors import Problem


def box(visit: Visit) -> Download:
    return _download(visit, "box", box_printout)


def poster(visit: Visit) -> Download:
    return _download(visit, "poster", poster_printout)


def spares(visit: Visit) -> Dialog:
    choices = choices_of(visit)._replace(copies=1)
    key = key_of(visit, choices)
    pieces = visit.result("spares", key, lambda: in_one_step(spare_pieces, choices))

    def piece(name: str) -> Element:
        address = offer_picture((key, name), partial(pieces.picture, name), "#ffffff")
        return label(".option")[
            input(type="checkbox", name="lost", value=name),
            img(data_later=address, alt=""),
            span[pieces.label(name)],
        ]

    body = form(".stack")[
        p[visit.say("print.spares.how")],
        div(".spares")[map(piece, pieces.names)],
        button(".main.start", data_open="workshop/reprint")[
            sign("download"), visit.say("print.spares.download")
        ],
    ]
    return Dialog(visit.words.lines("web.print.extra.spares")[0], body)


def reprint(visit: Visit) -> Download:
    lost = tuple(visit.fields.getlist("lost"))
    if not lost:
        raise Problem("web.print.spares.none")
    return _download(visit, lost, lambda choices: spares_printout(choices._replace(copies=1), lost))


def exports(visit: Visit) -> Dialog:
    buttons = (
        opener(target("workshop/export", to=name), "line")[
            sign("download"), caption(*visit.words.lines(f"web.print.export.{name}"))
        ]
        for name in get_args(Export)
    )
    return Dialog(visit.words.lines("web.print.extra.exports")[0], list(buttons))


def export(visit: Visit) -> Dialog:
    """Has the browser draw the export's pictures, and send them to `exported`."""
    choices, to = choices_of(visit), _format(visit)
    key = key_of(visit, choices), to
    wanted = visit.result("export", key, lambda: in_one_step(export_pictures, choices, to))
    orders = [
        div(
            data_source=offer_picture((key, number), picture, None if is_clear else "#ffffff"),
            data_size=f"{round(picture.width * scale)} {round(picture.height * scale)}",
        )
        for number, (picture, scale, is_clear) in enumerate(wanted)
    ]
    title = visit.say("working")
    frame = div(data_export=target("workshop/exported", to=to))
    return Dialog(title, frame[progress(value=0, max=len(orders) + 1, aria_label=title), orders])


def exported(visit: Visit) -> Download:
    choices, to = choices_of(visit), _format(visit)
    names = [f"png-{number}" for number in range(len(export_pictures(choices, to)))]
    if not all(map(visit.text, names)):
        raise Problem("web.print.export.failed")
    name, data = export_download(choices, to, [visit.file(name) for name in names])
    return Download(name, data, "application/zip")


def _format(visit: Visit) -> Export:
    return cast(Export, visit.one_of("to", get_args(Export)))


def _download(visit: Visit, what: object, lay_out: Callable[[Choices], Printout]) -> Download:
    choices = choices_of(visit)

    def steps() -> Steps[Download]:
        yield 0
        printout = lay_out(choices)
        return (yield from pdf_steps(printout, printout.file_name))

    return visit.result("pdf", (key_of(visit, choices), what), steps)


HANDLERS: dict[str, Handler] = {
    "box": box,
    "poster": poster,
    "spares": spares,
    "reprint": reprint,
    "exports": exports,
    "export": export,
    "exported": exported,
}
