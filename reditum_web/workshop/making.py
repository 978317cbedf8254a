"""The Make screen: the stored editions and the ways to start one, or the tabs of the open one."""

import re
import secrets

from htpy import Element, Node, div, form, h2, input, label, nav, p, section, span

from reditum_print.art.theme import Theme
from reditum_web.screens.dialogs.games import start_game
from reditum_web.screens.widgets import (
    Dialog,
    Download,
    chooser,
    closer,
    icon,
    opener,
    sender,
    target,
    tick,
)
from reditum_web.workshop import fairness, labyrinth, looks, photos
from reditum_web.workshop.canvas import Canvas
from reditum_web.workshop.drafts import Draft
from reditum_web.workshop.visit import HostVisit, caption, entry, option, options
from referee.errors import Problem
from referee.narration.events import tell_house_rule
from referee.spec import HouseRules, load_spec, shipped_boards
from referee.spec.board import default_seats
from referee.spec.grid import outline
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map
from referee.spec.names import shown_term
from referee.spec.reading import spec_source
from referee.spec.writing import new_text, with_rules
from referee.table import USUAL_BOARD
from referee.table.commands import Setup

_TABS = {
    "labyrinth": "board",
    "title": "cover",
    "figures": "knight-red",
    "cards": "shield",
    "rules": "die-6",
}
"""Each one's picture."""
_SIDES = ("7", "9", "11", "13")
_SEEDS = 100_000


def screen(visit: HostVisit) -> dict[str, Node]:
    draft = visit.drafts.get(visit.remembered("draft"))
    tab = visit.chosen("tab", _TABS)
    if draft is None or tab != "labyrinth":
        visit.stop_job("shares")
    if draft is None:
        return {"workshop": _overview(visit)}
    visit.draft = draft
    visit.words = draft.spec.words(visit.words)
    if tab == "labyrinth":
        frame, parts = labyrinth.frame(), labyrinth.parts(visit)
    elif tab == "rules":
        frame, parts = section("#house-rules.paper"), {"house-rules": _rules(visit)}
    else:
        frame, parts = looks.frame(tab), looks.parts(visit, tab)
    faulty = looks.faulty_tabs(visit)
    if draft.faults:
        faulty.append("labyrinth")
    return {
        "workshop": [div("#make-top"), nav("#make-tabs"), frame, div("#orders")],
        "make-top": _top(visit, draft.is_ready() and not faulty),
        "make-tabs": [_tab(visit, name, name == tab, name in faulty) for name in _TABS],
        "orders": photos.fitting_orders(draft),
        **parts,
    }


def begin(visit: HostVisit) -> None:
    start = visit.one_of("start", ("fresh", "empty", *shipped_boards()))
    side = int(visit.chosen("side", _SIDES))
    name = visit.say("make.new-name", number=len(visit.drafts.all()) + 1)
    if start == "fresh":
        text = new_text(name, fresh_map(side, secrets.randbelow(_SEEDS)))
    elif start == "empty":
        text = new_text(name, outline(side))
    else:
        # A shipped board's comments tell of that board, not of what it is to become.
        spec = load_spec(start)
        text = with_rules(new_text(name, spec.board.drawing), spec.rules)
    _open(visit, visit.drafts.new(text))


def take_in(visit: HostVisit) -> None:
    _, text, files = spec_source(visit.file("file"), visit.text("name"))
    _open(visit, visit.drafts.new(text, files))


def ask_to_delete(visit: HostVisit) -> Dialog:
    title = visit.say("make.delete")
    name = visit.draft.title(visit.language)
    yes = sender(target("workshop/delete", draft=visit.draft.key), "main")
    answers = div(".row")[yes[icon("trash"), title], closer()[visit.say("cancel")]]
    return Dialog(title, [p[visit.say("make.delete-sure", name=name)], answers])


def delete(visit: HostVisit) -> None:
    visit.require("draft" in visit.fields, "unreadable")
    visit.drafts.remove(visit.draft.key)


def leave(visit: HostVisit) -> None:
    fairness.stop(visit)
    visit.remember("draft", "")


def save_file(visit: HostVisit) -> Download:
    name = "-".join(re.findall(r"\w+", visit.draft.title(visit.language))) or "reditum"
    return Download(f"{name}.zip", visit.draft.zipped(), "application/zip")


def set_rules(visit: HostVisit) -> None:
    rules = HouseRules().with_options(visit.fields.getlist("rule"))
    visit.change(lambda text: with_rules(text, rules))


def try_out(visit: HostVisit) -> None:
    seats = default_seats(int(visit.chosen("seats", fairness.PLAYERS)))
    spec = _ready(visit).fitted_spec()
    bots = dict.fromkeys(seats[1:], "casual")
    start_game(visit, Setup(seats, spec, bots=bots, rolls=True, deals=True))


def go_to_print(visit: HostVisit) -> None:
    visit.remember("board", _ready(visit).key)
    visit.remember("back", "make")
    visit.show("print")


def _open(visit: HostVisit, draft: Draft) -> None:
    visit.remember("draft", draft.key)
    visit.remember("tab", "labyrinth")
    visit.remember("tool", "wall")


def _ready(visit: HostVisit) -> Draft:
    """The open draft, for leaving this screen with."""
    if not visit.draft.is_ready():
        raise Problem("web.make.not-ready")
    fairness.stop(visit)
    return visit.draft


def _overview(visit: HostVisit) -> Node:
    def start(name: str, drawing: tuple[str, ...], title: str, about: str) -> Element:
        picture = Canvas(drawing, Theme()).thumbnail()
        return sender(target("workshop/begin", start=name))[picture, caption(title, about)]

    side = int(visit.chosen("side", _SIDES))
    editions = [_edition(visit, draft) for draft in visit.drafts.all()]
    blank = [
        start("fresh", fresh_map(7, 3), visit.say("make.fresh"), visit.say("make.fresh-about")),
        start("empty", outline(side), visit.say("make.empty"), visit.say("make.empty-about")),
        options("side", visit.say("make.size"), {one: f"{one} × {one}" for one in _SIDES}, side),
    ]
    shipped = []
    for name in dict.fromkeys((USUAL_BOARD, *shipped_boards())):
        board = load_spec(name).board
        title = shown_term("board", name, visit.words)
        shipped.append(start(name, board.drawing, title, f"{board.columns} × {board.rows}"))
    file = input(".unseen", type="file", accept=".zip,.toml", data_file="workshop/take-in")
    return [
        visit.top_bar(target("show", screen="home"), visit.say("door.make")),
        editions and section(".paper.stack")[h2[visit.say("make.yours")], div(".shelf")[editions]],
        section(".paper.stack")[
            h2[visit.say("make.begin")],
            div(".shelf.starts")[blank],
            h2[visit.say("make.shipped")],
            div(".shelf")[shipped],
            label(".picker")[file, icon("upload"), visit.say("make.take-in")],
        ],
    ]


def _edition(visit: HostVisit, draft: Draft) -> Element:
    title = draft.title(visit.language)
    removal = target("workshop/ask-to-delete", draft=draft.key)
    return div(".edition")[
        entry(target("choose", name="draft", value=draft.key))[
            Canvas(draft.spec.board.drawing, draft.theme).thumbnail(),
            caption(title, visit.say("make.unfinished") if draft.faults else None),
        ],
        opener(removal, aria_label=visit.say("make.delete-one", name=title))[icon("trash")],
    ]


def _top(visit: HostVisit, is_ready: bool) -> Element:
    saved = visit.draft.saved
    turns = []
    for name, texts in {"undo": saved.before, "redo": saved.undone}.items():
        what = visit.say(f"make.{name}")
        turn = entry(name, id=name, aria_label=what, title=what, disabled=not texts)
        turns.append(turn[icon(name)])
    deeds = [
        opener("workshop/save-file")[icon("download"), visit.say("make.save-file")],
        sender("workshop/try", disabled=not is_ready)[icon("bot"), visit.say("make.try")],
        entry("print", "main", disabled=not is_ready)[icon("printer"), visit.say("door.print")],
    ]
    title = visit.draft.title(visit.language)
    return visit.top_bar("workshop/leave", title, div(".row")[turns], div(".row.deeds")[deeds])


def _tab(visit: HostVisit, name: str, is_open: bool, has_fault: bool) -> Element:
    face = visit.picture(_TABS[name]), span[visit.say(f"make.tab.{name}")]
    return option("tab", name, is_open)[face, has_fault and icon("warning")]


def _rules(visit: HostVisit) -> Element:
    ticks: list[Node] = []
    amounts: list[Node] = []
    rules = visit.draft.spec.rules.by_name()
    for name, usual in HouseRules().by_name().items():
        told = {f"{name}={one}": tell_house_rule(name, one, visit.words) for one in CHOICES[name]}
        set_here = f"{name}={rules[name]}"
        if isinstance(usual, int):
            amounts.append(chooser("rule", told, set_here, visit.card_name(name)))
        else:
            del told[f"{name}={usual}"]
            ticks += (tick("checkbox", "rule", one, one == set_here, told[one]) for one in told)
    return form(".stack", data_change="workshop/rules")[
        p[visit.say("make.rules")], div(".columns")[ticks], div(".columns")[amounts]
    ]
