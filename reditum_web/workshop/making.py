"""The Make screen: the tabs of the open edition, and what can be done with it as a whole."""

import re

from htpy import Element, Node, div, form, nav, p, section, span

from reditum_web.controls.starting import start_game
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Download,
    chooser,
    opener,
    sender,
    tick,
)
from reditum_web.workshop import editions, fairness, labyrinth, looks
from reditum_web.workshop.drafts import Draft, Drafts
from reditum_web.workshop.widgets import (
    chosen,
    entry,
    fitting_orders,
    open_draft,
    option,
    remember,
    remembered,
    sign,
    top_bar,
    with_own_names,
)
from referee.errors import Problem
from referee.narration.events import tell_house_rule
from referee.spec import HouseRules
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.writing import with_rules

_TABS = {
    "labyrinth": "board",
    "title": "cover",
    "figures": "knight-red",
    "cards": "shield",
    "rules": "die-6",
}
"""Each one's picture."""
_LONGEST_CHOICE = 80


def screen(visit: Visit) -> dict[str, Node]:
    draft = Drafts(visit.room).get(remembered(visit, "draft"))
    tab = chosen(visit, "tab", _TABS)
    if draft is None or tab != "labyrinth":
        visit.stop_job("shares")
    if draft is None:
        return {"workshop": editions.overview(visit)}
    visit = with_own_names(visit, draft)
    if tab == "labyrinth":
        frame, parts = labyrinth.frame(), labyrinth.parts(visit, draft)
    elif tab == "rules":
        frame, parts = section("#house-rules.paper"), {"house-rules": _rules(visit, draft)}
    else:
        frame, parts = looks.frame(tab), looks.parts(visit, draft, tab)
    unprintable = {
        tab
        for tab, pieces in looks.TABS.items()
        if any(looks.fault_of(visit, draft, piece) for piece in pieces)
    } | ({"labyrinth"} if draft.checked.faults else set())
    return {
        "workshop": [div("#make-top"), nav("#make-tabs"), frame, div("#orders")],
        "make-top": _top(visit, draft, draft.is_ready() and not unprintable),
        "make-tabs": [_tab(visit, name, name == tab, name in unprintable) for name in _TABS],
        "orders": fitting_orders(visit, draft),
        **parts,
    }


def choose(visit: Visit) -> None:
    """Any value is remembered, since each is checked where it is used."""
    name, value = visit.text("name"), visit.text("value")
    visit.require(name.isalpha() and len(name + value) <= _LONGEST_CHOICE, "unreadable")
    remember(visit, name, value)


def leave(visit: Visit) -> None:
    fairness.stop(visit)
    remember(visit, "draft", "")


def save_file(visit: Visit) -> Download:
    draft = open_draft(visit)
    name = "-".join(re.findall(r"\w+", draft.title(visit.words.language))) or "reditum"
    return Download(f"{name}.zip", draft.zipped(), "application/zip")


def set_rules(visit: Visit) -> None:
    rules = HouseRules().with_options(visit.fields.getlist("rule"))
    open_draft(visit).change(lambda text: with_rules(text, rules))


def try_out(visit: Visit) -> None:
    seats = default_seats(int(chosen(visit, "seats", fairness.PLAYERS)))
    start_game(visit, _ready(visit).spec(), seats, dict.fromkeys(seats[1:], "casual"))


def go_to_print(visit: Visit) -> None:
    remember(visit, "board", _ready(visit).key)
    remember(visit, "back", "make")
    visit.show("print")


def _ready(visit: Visit) -> Draft:
    """The open draft, for leaving this screen with."""
    draft = open_draft(visit)
    if not draft.is_ready():
        raise Problem("web.make.not-ready")
    fairness.stop(visit)
    return draft


def _top(visit: Visit, draft: Draft, is_ready: bool) -> Element:
    def turn(name: str, texts: list[str]) -> Element:
        what = visit.say(f"make.{name}")
        return entry(name, id=name, aria_label=what, title=what, disabled=not texts)[icon(name)]

    return top_bar(
        visit,
        "workshop/leave",
        draft.title(visit.words.language),
        div(".row")[turn("undo", draft.before), turn("redo", draft.undone)],
        div(".row.deeds")[
            opener("workshop/save-file")[sign("download"), visit.say("make.save-file")],
            sender("workshop/try", disabled=not is_ready)[icon("bot"), visit.say("make.try")],
            entry("print", "main", disabled=not is_ready)[sign("printer"), visit.say("door.print")],
        ],
    )


def _tab(visit: Visit, name: str, is_open: bool, has_fault: bool) -> Element:
    return option("tab", name, is_open)[
        visit.picture(_TABS[name]),
        span[visit.say(f"make.tab.{name}")],
        has_fault and sign("warning"),
    ]


def _rules(visit: Visit, draft: Draft) -> Element:
    ticks: list[Node] = []
    amounts: list[Node] = []
    rules = draft.checked.spec.rules.by_name()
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


HANDLERS = {
    "choose": choose,
    "leave": leave,
    "undo": lambda visit: open_draft(visit).undo(),
    "redo": lambda visit: open_draft(visit).redo(),
    "save-file": save_file,
    "rules": set_rules,
    "try": try_out,
    "print": go_to_print,
}
