"""The Print screen: the choices, and beside them the sheets that they give."""

from functools import partial
from typing import Any, get_args

from htpy import Element, Node, b, div, h2, img, li, ol, p, progress, section, span

from reditum_print.edition import Edition, Ink, kit_words
from reditum_print.pieces.cards import card_scene
from reditum_print.printing import MOST_COPIES, Choices, Printout, kit_printout, paper_for
from reditum_print.sheets.printer import PAPERS, Backs
from reditum_web.art import spec_key
from reditum_web.controls import Handler
from reditum_web.jobs import Steps, in_one_step
from reditum_web.screens.dialogs.games import new_game
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener, target
from reditum_web.workshop.assets import offer_picture
from reditum_web.workshop.drafts import Drafts
from reditum_web.workshop.widgets import (
    caption,
    chosen,
    fault,
    fitting_orders,
    options,
    remember,
    remembered,
    sign,
    switch,
    top_bar,
    worded,
)
from referee.errors import Problem
from referee.spec import SEATS, Spec, load_spec
from referee.spec.board import default_seats
from referee.spec.names import shown_term
from referee.words import languages

EXTRAS = {"box": "cover", "spares": "knight-green", "poster": "board", "exports": "yellow"}
"""Each one's picture."""

_MOST_SHOWN = 36
_COPIES = tuple(str(count) for count in range(1, MOST_COPIES + 1))


def screen(visit: Visit) -> dict[str, Node]:
    boards = _boards(visit)
    choices = _choices(visit, boards)
    job = visit.job("sheets", key_of(visit, choices), partial(_laying_out, choices), live=True)
    kit, problem = (
        job.result,
        _unready(visit, boards) or (job.problem and worded(visit, job.problem)),
    )
    frame = [
        top_bar(visit, "workshop/leave-print", visit.say("door.print")),
        div(".printing")[
            div(".paper.stack.print-form")[div("#print-boards"), div("#print-choices.stack")],
            div(".stack.result")[
                section(".paper.summary")[div("#print-sum", aria_live="polite"), div("#print-go")],
                section("#print-sheets"),
                _extras(visit),
            ],
        ],
        div("#orders"),
    ]
    return {
        "workshop": frame,
        "print-boards": _board_choice(visit, boards),
        "print-choices": _other_choices(visit, choices),
        "print-sum": fault(problem.cause(visit.words)) if problem else _sum(visit, choices, kit),
        "print-go": [
            opener("workshop/kit", "main", disabled=bool(problem))[
                sign("download"), visit.say("print.download")
            ],
            opener("workshop/play")[icon("forward"), visit.say("print.play")],
        ],
        "print-sheets": not problem and _sheets(visit, choices, kit),
        "orders": [
            not remembered(visit, "country") and div(data_country="workshop/choose?name=country"),
            (fitting_orders(visit, draft) for draft in Drafts(visit.room).all()),
        ],
    }


def choices_of(visit: Visit) -> Choices:
    boards = _boards(visit)
    if problem := _unready(visit, boards):
        raise problem
    return _choices(visit, boards)


def key_of(visit: Visit, choices: Choices) -> tuple[object, ...]:
    """All that a printout depends on, with the pictures by their content."""
    return (spec_key(choices.spec), *choices[1:])


def pdf_steps(printout: Printout, name: str) -> Steps[Download]:
    return Download(name, (yield from printout.pdf_steps()), "application/pdf")


def download_kit(visit: Visit) -> Download:
    choices = choices_of(visit)
    key = key_of(visit, choices)
    kit = visit.result("sheets", key, partial(_laying_out, choices))
    return visit.result("pdf", key, lambda: pdf_steps(kit, f"reditum-{choices.name}.pdf"))


def play(visit: Visit) -> Dialog:
    choices = choices_of(visit)
    taken = default_seats(choices.players)
    visit.fields.update({seat: ["person" if seat in taken else "empty"] for seat in SEATS})
    printed = choices.edition.spec.rules.changes(choices.spec.rules)
    visit.fields.update({f"rule-{name}": [str(value)] for name, value in printed.items()})
    return new_game(visit, chosen(visit, "board", _boards(visit)))


def leave(visit: Visit) -> None:
    visit.show(chosen(visit, "back", ("home", "make")))
    remember(visit, "back", "")


def _laying_out(choices: Choices) -> Steps[Printout]:
    return in_one_step(kit_printout, choices)


def _unready(visit: Visit, boards: dict[str, Spec]) -> Problem | None:
    """What keeps the chosen edition's pictures from being printed."""
    draft = Drafts(visit.room).get(chosen(visit, "board", boards))
    if draft is None or draft.is_ready():
        return None
    for subject, file in draft.files.items():
        if fault := draft.picture_fault(subject):
            return Problem(f"web.make.picture-{fault}", name=file.name)
    return Problem("web.print.fitting")


def _boards(visit: Visit) -> dict[str, Spec]:
    return {key: spec for key, spec in visit.room.boards().items() if key != "offered"}


def _choices(visit: Visit, boards: dict[str, Spec]) -> Choices:
    accepted = {
        "language": (visit.words.language, *languages()),
        "size": ("full", "pocket"),
        "ink": get_args(Ink),
        "paper": (paper_for(remembered(visit, "country")), *PAPERS),
        "backs": get_args(Backs),
    }
    named: dict[str, Any] = {name: chosen(visit, name, values) for name, values in accepted.items()}
    return Choices(
        boards[chosen(visit, "board", boards)],
        players=int(chosen(visit, "players", ("4", "3", "2"))),
        young_children=bool(remembered(visit, "young")),
        copies=int(chosen(visit, "copies", _COPIES)),
        **named,
    )


def _board_choice(visit: Visit, boards: dict[str, Spec]) -> Element:
    faces: dict[str, Node] = {}
    for key, spec in boards.items():
        art = visit.room.gallery.art(spec, visit.words.language)
        name = spec.look.title.get(visit.words.language) or shown_term(
            "board", spec.name, visit.words
        )
        size = f"{spec.board.columns} × {spec.board.rows}"
        faces[key] = [img(src=art.src("board"), alt="", loading="lazy"), caption(name, size)]
    return options("board", visit.say("print.board"), faces, chosen(visit, "board", boards))


def _other_choices(visit: Visit, choices: Choices) -> Node:
    def group(name: str, pictures: dict[str, Node]) -> Element:
        faces = {value: [pictures[value], _caption(visit, name, value)] for value in pictures}
        return options(name, visit.say(f"print.{name}.title"), faces, getattr(choices, name))

    players = {
        str(count): [
            span(".crowd")[(visit.picture(f"knight-{seat}") for seat in default_seats(count))],
            b[count],
        ]
        for count in (2, 3, 4)
    }
    spoken = {code: visit.words.speaking(code).say("web.language") for code in languages()}
    return [
        group("size", {size: visit.picture("board", style=size) for size in ("full", "pocket")}),
        options("players", visit.say("print.players"), players, choices.players),
        switch(visit, "young", "switch")[
            visit.picture("dragon-green"),
            caption(visit.say("print.young"), visit.say("print.young-about")),
        ],
        group("ink", {ink: img(src=_ink_sample(ink), alt="") for ink in get_args(Ink)}),
        group("paper", {paper: sign(paper) for paper in PAPERS}),
        group("backs", {backs: sign(backs) for backs in get_args(Backs)}),
        options("language", visit.say("print.language"), spoken, choices.language),
        options("copies", visit.say("print.copies"), {n: n for n in _COPIES}, choices.copies),
        p(".how")[visit.say("print.copies-about")],
    ]


def _caption(visit: Visit, name: str, value: str) -> Element:
    return caption(*visit.words.lines(f"web.print.{name}.{value}"))


def _ink_sample(ink: Ink) -> str:
    edition = Edition(load_spec("standard"), kit_words("en"), ink=ink)
    return offer_picture(("ink", ink), partial(card_scene, edition, "shield", 0.45), "#ffffff")


def _sum(visit: Visit, choices: Choices, kit: Printout | None) -> Node:
    if kit is None:
        return [h2[visit.say("print.laying-out")], progress(aria_label=visit.say("working"))]
    crafting = "print.minutes" if choices.copies == 1 else "print.minutes-each"
    paper = visit.words.lines(f"web.print.paper.{choices.paper}")[0]
    return [
        h2[visit.say("print.sheets", count=kit.sheets, paper=paper)],
        p[visit.say(crafting, count=kit.minutes), " ", visit.say("print.actual-size")],
    ]


def _sheets(visit: Visit, choices: Choices, kit: Printout | None) -> Element:
    if kit is None:
        return ol(".sheets.waiting-sheets", aria_hidden="true")[[li] * 8]
    key, sheets = key_of(visit, choices), []
    for page, picture in enumerate(kit.pages[:_MOST_SHOWN]):
        size = {"width": round(picture.width), "height": round(picture.height)}
        title = visit.say("print.page", number=page + 1)
        sheet = img(size, data_later=_address(key, kit, page), alt=title)
        sheets.append(li[opener(target("workshop/sheet", page=page))[sheet]])
    if (more := len(kit.pages) - _MOST_SHOWN) > 0:
        sheets.append(li(".more")[visit.say("print.more-pages", count=more)])
    return ol(".sheets")[sheets]


def look_at_sheet(visit: Visit) -> Dialog:
    choices = choices_of(visit)
    key = key_of(visit, choices)
    kit = visit.result("sheets", key, partial(_laying_out, choices))
    page = int(visit.one_of("page", [str(page) for page in range(len(kit.pages))]))
    title = visit.say("print.page", number=page + 1)
    return Dialog(title, img(".sheet", src=_address(key, kit, page), alt=title))


def _address(key: object, kit: Printout, page: int) -> str:
    return offer_picture((key, page), kit.pages[page], "#ffffff")


def _extras(visit: Visit) -> Element:
    return section(".paper.stack")[
        h2[visit.say("print.more")],
        div(".extras-of-print")[
            (
                opener(f"workshop/{name}")[visit.picture(picture), _caption(visit, "extra", name)]
                for name, picture in EXTRAS.items()
            )
        ],
    ]


HANDLERS: dict[str, Handler] = {
    "kit": download_kit,
    "play": play,
    "sheet": look_at_sheet,
    "leave-print": leave,
}
