"""The Make screen while no edition is open: the stored ones, and the ways to start another."""

import secrets

from htpy import Element, Node, div, h2, input, label, p, section

from reditum_print.art.theme import Theme
from reditum_web.controls import Handler
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    closer,
    opener,
    sender,
    target,
)
from reditum_web.workshop import canvas
from reditum_web.workshop.drafts import Draft, Drafts
from reditum_web.workshop.plans import Plan
from reditum_web.workshop.widgets import (
    caption,
    chosen,
    entry,
    open_draft,
    options,
    remember,
    sign,
    theme_of,
    top_bar,
)
from referee.spec import load_spec, shipped_boards
from referee.spec.labyrinths import fresh_map
from referee.spec.names import shown_term
from referee.spec.reading import spec_source
from referee.spec.writing import new_text, with_rules
from referee.table import USUAL_BOARD

_SIDES = ("7", "9", "11", "13")
_SEEDS = 100_000


def overview(visit: Visit) -> Node:
    drafts, side = Drafts(visit.room).all(), int(chosen(visit, "side", _SIDES))
    starts = {
        "fresh": Plan(fresh_map(7, 3)),
        "empty": Plan.outline(side, side),
    }
    shipped = dict.fromkeys((USUAL_BOARD, *shipped_boards()))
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
            div(".shelf")[(_shipped(visit, name) for name in shipped)],
            label(".picker")[file, sign("upload"), visit.say("make.take-in")],
        ],
    ]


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


def ask_to_delete(visit: Visit) -> Dialog:
    draft = open_draft(visit, visit.text("draft"))
    answers = div(".row")[
        sender(target("workshop/delete", draft=draft.key), "main")[
            sign("trash"), visit.say("make.delete")
        ],
        closer()[visit.say("cancel")],
    ]
    question = p[visit.say("make.delete-sure", name=draft.title(visit.words.language))]
    return Dialog(visit.say("make.delete"), [question, answers])


def delete(visit: Visit) -> None:
    Drafts(visit.room).remove(open_draft(visit, visit.text("draft")).key)


def _open(visit: Visit, draft: Draft) -> None:
    remember(visit, "draft", draft.key)
    remember(visit, "tab", "labyrinth")
    remember(visit, "tool", "wall")


def _shipped(visit: Visit, name: str) -> Element:
    board = load_spec(name).board
    return sender(target("workshop/begin", start=name))[
        canvas.thumbnail(Plan(board.drawing), Theme()),
        caption(shown_term("board", name, visit.words), f"{board.columns} × {board.rows}"),
    ]


def _edition(visit: Visit, draft: Draft) -> Element:
    title = draft.title(visit.words.language)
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


HANDLERS: dict[str, Handler] = {
    "begin": begin,
    "take-in": take_in,
    "ask-to-delete": ask_to_delete,
    "delete": delete,
}
