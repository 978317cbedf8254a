"""The Print screen: the choices, the sheets that they give, and boxes, spare parts and exports."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast, get_args

from htpy import Element, Node, b, button, div, form, h2, img, li, ol, p, progress, section, span

from reditum_print import printing
from reditum_print.art.theme import WHITE
from reditum_print.edition import Edition, Ink, Size, kit_words
from reditum_print.kit import Kit
from reditum_print.pieces.cards import card_scene
from reditum_print.printing import MOST_COPIES, Choices, Export, Printout
from reditum_print.sheets.printer import PAPERS, Backs
from reditum_print.writers.pdf import pdf_steps
from reditum_web.art import spec_key
from reditum_web.jobs import in_one_step
from reditum_web.screens.dialogs.games import board_face, new_game
from reditum_web.screens.widgets import Dialog, Download, icon, opener, target, tick
from reditum_web.workshop import photos
from reditum_web.workshop.assets import offer_picture
from reditum_web.workshop.visit import HostVisit, caption, fault, options
from referee.errors import Problem
from referee.spec import SEATS, load_spec
from referee.spec.board import default_seats
from referee.steps import Steps
from referee.words import languages

T = TypeVar("T")

_EXTRAS = {"box": "cover", "spares": "knight-green", "poster": "board", "exports": "yellow"}
"""Each one's picture."""
_MOST_SHOWN = 36
_COPIES = tuple(str(count) for count in range(1, MOST_COPIES + 1))


def screen(visit: HostVisit) -> dict[str, Node]:
    choices = _choices(visit)
    laying_out = partial(in_one_step, printing.lay_out, choices)
    job = visit.job("sheets", _key(choices), laying_out, live=True)
    kit = job.result
    problem = _unready(visit) or (job.problem and visit.worded(job.problem))
    boards = {key: board_face(visit, spec) for key, spec in visit.boards.items()}
    board = visit.chosen("board", boards)
    return {
        "workshop": _frame(visit),
        "print-boards": options("board", visit.say("print.board"), boards, board),
        "print-choices": _other_choices(visit, choices),
        "print-sum": fault(problem.cause(visit.words)) if problem else _sum(visit, choices, kit),
        "print-go": [
            opener("workshop/kit", "main", disabled=bool(problem))[
                icon("download"), visit.say("print.download")
            ],
            opener("workshop/play")[icon("forward"), visit.say("print.play")],
        ],
        "print-sheets": not problem and _sheets(visit, choices, kit),
        "orders": [
            not visit.remembered("country") and div(data_country="workshop/choose?name=country"),
            map(photos.fitting_orders, visit.drafts.all()),
        ],
    }


def leave(visit: HostVisit) -> None:
    visit.show(visit.chosen("back", ("home", "make")))
    visit.remember("back", "")


def play(visit: HostVisit) -> Dialog:
    choices = _ready_choices(visit)
    taken = default_seats(choices.players)
    for seat in SEATS:
        visit.fields[seat] = ["person" if seat in taken else "empty"]
    for name, value in choices.edition.spec.rules.changes(choices.spec.rules).items():
        visit.fields[f"rule-{name}"] = [str(value)]
    return new_game(visit, visit.chosen("board", visit.boards))


def look_at_sheet(visit: HostVisit) -> Dialog:
    choices = _ready_choices(visit)
    kit = _worked_out(visit, "sheets", printing.lay_out, choices)
    page = visit.number("page")
    visit.require(page < len(kit.pages), "unreadable")
    title = visit.say("print.page", number=page + 1)
    address = offer_picture((_key(choices), page), kit.pages[page], WHITE)
    return Dialog(title, img(".sheet", src=address, alt=title))


def download_kit(visit: HostVisit) -> Download:
    choices = _ready_choices(visit)
    kit = _worked_out(visit, "sheets", printing.lay_out, choices)
    return download(visit, lambda _: Printout(f"reditum-{choices.name}.pdf", kit.document))


def download(visit: HostVisit, lay_out: Callable[[Choices], Printout]) -> Download:
    choices = _ready_choices(visit)

    def steps() -> Steps[Download]:
        yield 0
        printout = lay_out(choices)
        data = yield from pdf_steps(printout.document)
        return Download(printout.file_name, data, "application/pdf")

    key = _key(choices), visit.asked, *visit.fields.getlist("lost")
    return visit.result("pdf", key, steps)


def spares(visit: HostVisit) -> Dialog:
    choices = _ready_choices(visit)._replace(copies=1)
    pieces = _worked_out(visit, "spares", printing.spare_pieces, choices)
    key = _key(choices)
    ticks = []
    for name in pieces.names:
        address = offer_picture((key, name), partial(pieces.picture, name), WHITE)
        face = img(data_later=address, alt=""), span[pieces.label(name)]
        ticks.append(tick("checkbox", "lost", name, False, face))
    body = form(".stack")[
        p[visit.say("print.spares.how")],
        div(".spares")[ticks],
        button(".main.start", data_open="workshop/reprint")[
            icon("download"), visit.say("print.spares.download")
        ],
    ]
    return Dialog(_lines(visit, "extra.spares")[0], body)


def reprint(visit: HostVisit) -> Download:
    lost = visit.fields.getlist("lost")
    if not lost:
        raise Problem("web.print.spares.none")
    return download(visit, lambda one: printing.spares_printout(one._replace(copies=1), lost))


def exports(visit: HostVisit) -> Dialog:
    buttons = []
    for name in get_args(Export):
        face = icon("download"), caption(*_lines(visit, f"export.{name}"))
        buttons.append(opener(target("workshop/export", to=name), "line")[face])
    return Dialog(_lines(visit, "extra.exports")[0], buttons)


def export(visit: HostVisit) -> Dialog:
    """Has the browser draw the export's pictures, and send them to `exported`."""
    choices = _ready_choices(visit)
    to = cast(Export, visit.one_of("to", get_args(Export)))
    key = _key(choices), to
    drawing = partial(in_one_step, printing.export_pictures, choices, to)
    wanted = visit.result("export", key, drawing)
    orders = [
        div(
            data_source=offer_picture((key, number), picture, None if is_clear else WHITE),
            data_size=f"{round(picture.width * scale)} {round(picture.height * scale)}",
        )
        for number, (picture, scale, is_clear) in enumerate(wanted)
    ]
    title = visit.say("working")
    bar = progress(value=0, max=len(orders) + 1, aria_label=title)
    return Dialog(title, div(data_export=target("workshop/exported", to=to))[bar, orders])


def exported(visit: HostVisit) -> Download:
    choices = _ready_choices(visit)
    to = cast(Export, visit.one_of("to", get_args(Export)))
    names = [f"png-{number}" for number in range(len(printing.export_pictures(choices, to)))]
    if not all(map(visit.text, names)):
        raise Problem("web.print.export.failed")
    name, data = printing.export_download(choices, to, [visit.file(name) for name in names])
    return Download(name, data, "application/zip")


def _choices(visit: HostVisit) -> Choices:
    accepted = {
        "language": (visit.language, *languages()),
        "size": get_args(Size),
        "ink": get_args(Ink),
        "paper": (printing.paper_for(visit.remembered("country")), *PAPERS),
        "backs": get_args(Backs),
    }
    named: dict[str, Any] = {name: visit.chosen(name, values) for name, values in accepted.items()}
    return Choices(
        visit.boards[visit.chosen("board", visit.boards)],
        players=int(visit.chosen("players", ("4", "3", "2"))),
        young_children=bool(visit.remembered("young")),
        copies=int(visit.chosen("copies", _COPIES)),
        **named,
    )


def _ready_choices(visit: HostVisit) -> Choices:
    if problem := _unready(visit):
        raise problem
    return _choices(visit)


def _unready(visit: HostVisit) -> Problem | None:
    """What keeps the chosen edition's pictures from being printed."""
    draft = visit.drafts.get(visit.chosen("board", visit.boards))
    if draft is None or draft.is_ready():
        return None
    problems = (photos.problem_of(draft, piece) for piece in draft.photos)
    return next(filter(None, problems), Problem("web.print.fitting"))


def _key(choices: Choices) -> tuple[object, ...]:
    """All that a printout depends on, with the pictures by their content."""
    return (spec_key(choices.spec), *choices[1:])


def _worked_out(visit: HostVisit, slot: str, work: Callable[[Choices], T], choices: Choices) -> T:
    """The result of the job in this slot. Until there is one, the page shows its progress."""
    return visit.result(slot, _key(choices), partial(in_one_step, work, choices))


def _lines(visit: HostVisit, key: str) -> list[str]:
    """A name, and perhaps a remark on it."""
    return visit.words.lines(f"web.print.{key}")


def _frame(visit: HostVisit) -> Node:
    extras = []
    for name, picture in _EXTRAS.items():
        face = visit.picture(picture), caption(*_lines(visit, f"extra.{name}"))
        extras.append(opener(f"workshop/{name}")[face])
    result = div(".stack.result")[
        section(".paper.summary")[div("#print-sum", aria_live="polite"), div("#print-go")],
        section("#print-sheets"),
        section(".paper.stack")[h2[visit.say("print.more")], div(".extras-of-print")[extras]],
    ]
    choices = div(".paper.stack.print-form")[div("#print-boards"), div("#print-choices.stack")]
    top = visit.top_bar("workshop/leave-print", visit.say("door.print"))
    return [top, div(".printing")[choices, result], div("#orders")]


def _other_choices(visit: HostVisit, choices: Choices) -> Node:
    def group(name: str, pictures: dict[str, Node]) -> Element:
        faces = {one: [pictures[one], caption(*_lines(visit, f"{name}.{one}"))] for one in pictures}
        return options(name, visit.say(f"print.{name}.title"), faces, getattr(choices, name))

    players = {}
    for count in (2, 3, 4):
        knights = [visit.picture(f"knight-{seat}") for seat in default_seats(count)]
        players[str(count)] = [span(".crowd")[knights], b[count]]
    young = caption(visit.say("print.young"), visit.say("print.young-about"))
    spoken = {code: visit.words.speaking(code).say("web.language") for code in languages()}
    return [
        group("size", {size: visit.picture("board", style=size) for size in get_args(Size)}),
        options("players", visit.say("print.players"), players, choices.players),
        visit.switch("young", "switch")[visit.picture("dragon-green"), young],
        group("ink", {ink: img(src=_ink_sample(ink), alt="") for ink in get_args(Ink)}),
        group("paper", {paper: icon(paper) for paper in PAPERS}),
        group("backs", {backs: icon(backs) for backs in get_args(Backs)}),
        options("language", visit.say("print.language"), spoken, choices.language),
        options("copies", visit.say("print.copies"), {n: n for n in _COPIES}, choices.copies),
        p(".how")[visit.say("print.copies-about")],
    ]


def _ink_sample(ink: Ink) -> str:
    edition = Edition(load_spec("standard"), kit_words("en"), ink=ink)
    return offer_picture(("ink", ink), partial(card_scene, edition, "shield", 0.45), WHITE)


def _sum(visit: HostVisit, choices: Choices, kit: Kit | None) -> Node:
    if kit is None:
        return [h2[visit.say("print.laying-out")], progress(aria_label=visit.say("working"))]
    crafting = "print.minutes" if choices.copies == 1 else "print.minutes-each"
    paper = _lines(visit, f"paper.{choices.paper}")[0]
    return [
        h2[visit.say("print.sheets", count=kit.sheets, paper=paper)],
        p[visit.say(crafting, count=kit.minutes), " ", visit.say("print.actual-size")],
    ]


def _sheets(visit: HostVisit, choices: Choices, kit: Kit | None) -> Element:
    if kit is None:
        return ol(".sheets.waiting-sheets", aria_hidden="true")[[li] * 8]
    key, sheets = _key(choices), []
    for page, picture in enumerate(kit.pages[:_MOST_SHOWN]):
        size = {"width": round(picture.width), "height": round(picture.height)}
        title = visit.say("print.page", number=page + 1)
        sheet = img(size, data_later=offer_picture((key, page), picture, WHITE), alt=title)
        sheets.append(li[opener(target("workshop/sheet", page=page))[sheet]])
    if (more := len(kit.pages) - _MOST_SHOWN) > 0:
        sheets.append(li(".more")[visit.say("print.more-pages", count=more)])
    return ol(".sheets")[sheets]
