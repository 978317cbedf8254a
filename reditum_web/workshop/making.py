"""The Make screen: the list of editions, and the frame and tabs round the one that is open."""

import re
import secrets

from htpy import Element, Node, div, form, h2, input, label, nav, p, section, span

from reditum_print.art.theme import Theme
from reditum_web.controls.starting import start_game
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    Download,
    chooser,
    closer,
    opener,
    sender,
    target,
    tick,
)
from reditum_web.workshop import canvas, fairness, labyrinth, looks
from reditum_web.workshop.drafts import Draft, Drafts
from reditum_web.workshop.plans import Plan
from reditum_web.workshop.widgets import (
    caption,
    chosen,
    entry,
    fitting_orders,
    open_draft,
    option,
    options,
    remember,
    remembered,
    sign,
    theme_of,
    top_bar,
    with_own_names,
)
from referee.errors import Problem
from referee.narration.events import tell_house_rule
from referee.spec import HouseRules, load_spec, shipped_boards
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map
from referee.spec.names import shown_term
from referee.spec.reading import spec_source
from referee.spec.writing import new_text, with_rules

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
_LONGEST_CHOICE = 80


def screen(visit: Visit) -> dict[str, Node]:
    draft = Drafts(visit.room).get(remembered(visit, "draft"))
    tab = chosen(visit, "tab", _TABS)
    if draft is None or tab != "labyrinth":
        visit.stop_job("shares")
    if draft is None:
        return {"workshop": _editions(visit)}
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


def begin(visit: Visit) -> None:
    start = visit.one_of("start", ("fresh", "empty", *shipped_boards()))
    side, drafts = int(chosen(visit, "side", _SIDES)), Drafts(visit.room)
    name = visit.say("make.new-name", number=len(drafts.all()) + 1)
    if start == "fresh":
        text = new_text(name, fresh_map(side, secrets.randbelow(_SEEDS)))
    elif start == "empty":
        text = new_text(name, Plan.outline(side, side).drawing())
    else:
        # A shipped board's comments tell of that board, not of what it is to become.
        spec = load_spec(start)
        text = with_rules(new_text(name, spec.board.drawing), spec.rules)
    _open(visit, drafts.new(text))


def take_in(visit: Visit) -> None:
    _, text, pictures = spec_source(visit.file("file"), visit.text("name"))
    _open(visit, Drafts(visit.room).new(text, pictures))


def leave(visit: Visit) -> None:
    fairness.stop(visit)
    remember(visit, "draft", "")


def ask_to_delete(visit: Visit) -> Dialog:
    draft = _listed(visit)
    answers = div(".row")[
        sender(target("workshop/delete", draft=draft.key), "main")[
            sign("trash"), visit.say("make.delete")
        ],
        closer()[visit.say("cancel")],
    ]
    question = p[visit.say("make.delete-sure", name=_title(visit, draft))]
    return Dialog(visit.say("make.delete"), [question, answers])


def delete(visit: Visit) -> None:
    Drafts(visit.room).remove(_listed(visit).key)


def save_file(visit: Visit) -> Download:
    draft = open_draft(visit)
    name = "-".join(re.findall(r"\w+", _title(visit, draft))) or "reditum"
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


def _listed(visit: Visit) -> Draft:
    draft = Drafts(visit.room).get(visit.text("draft"))
    if draft is None:
        raise Problem("web.make.gone")
    return draft


def _open(visit: Visit, draft: Draft) -> None:
    remember(visit, "draft", draft.key)
    remember(visit, "tab", "labyrinth")
    remember(visit, "tool", "wall")


def _title(visit: Visit, draft: Draft) -> str:
    spec = draft.checked.spec
    return spec.look.title.get(visit.words.language) or spec.name


def _editions(visit: Visit) -> Node:
    drafts, side = Drafts(visit.room).all(), int(chosen(visit, "side", _SIDES))
    starts = {
        "fresh": Plan(fresh_map(7, 3)),
        "empty": Plan.outline(side, side),
    }
    sizes = {side: f"{side} × {side}" for side in _SIDES}
    file = input(".unseen", type="file", accept=".zip,.toml", data_file="workshop/take-in")
    return [
        top_bar(visit, target("show", screen="home"), visit.say("door.make")),
        bool(drafts)
        and section(".paper.stack")[
            h2[visit.say("make.yours")], div(".shelf")[(_edition(visit, one) for one in drafts)]
        ],
        section(".paper.stack")[
            h2[visit.say("make.begin")],
            div(".shelf.starts")[
                (
                    sender(target("workshop/begin", start=start))[
                        canvas.thumbnail(plan, Theme()),
                        caption(visit.say(f"make.{start}"), visit.say(f"make.{start}-about")),
                    ]
                    for start, plan in starts.items()
                ),
                options("side", visit.say("make.size"), sizes, side),
            ],
            h2[visit.say("make.shipped")],
            div(".shelf")[(_shipped(visit, name) for name in shipped_boards())],
            label(".picker")[file, sign("upload"), visit.say("make.take-in")],
        ],
    ]


def _shipped(visit: Visit, name: str) -> Element:
    board = load_spec(name).board
    return sender(target("workshop/begin", start=name))[
        canvas.thumbnail(Plan(board.drawing), Theme()),
        caption(shown_term("board", name, visit.words), f"{board.columns} × {board.rows}"),
    ]


def _edition(visit: Visit, draft: Draft) -> Element:
    title = _title(visit, draft)
    removal = visit.say("make.delete-one", name=title)
    return div(".edition")[
        entry(target("choose", name="draft", value=draft.key))[
            canvas.thumbnail(Plan(draft.checked.drawing), theme_of(draft)),
            caption(title, visit.say("make.unfinished") if draft.checked.faults else None),
        ],
        opener(target("workshop/ask-to-delete", draft=draft.key), aria_label=removal)[
            sign("trash")
        ],
    ]


def _top(visit: Visit, draft: Draft, is_ready: bool) -> Element:
    def turn(name: str, texts: list[str]) -> Element:
        what = visit.say(f"make.{name}")
        return entry(name, id=name, aria_label=what, title=what, disabled=not texts)[icon(name)]

    return top_bar(
        visit,
        "workshop/leave",
        _title(visit, draft),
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
    "begin": begin,
    "take-in": take_in,
    "leave": leave,
    "ask-to-delete": ask_to_delete,
    "delete": delete,
    "undo": lambda visit: open_draft(visit).undo(),
    "redo": lambda visit: open_draft(visit).redo(),
    "save-file": save_file,
    "rules": set_rules,
    "try": try_out,
    "print": go_to_print,
}
