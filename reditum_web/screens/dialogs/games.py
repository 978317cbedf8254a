"""The form for a new game."""

from htpy import (
    Element,
    Node,
    b,
    button,
    div,
    form,
    img,
    input,
    label,
    small,
    span,
)

from reditum_web.room.boards import FAIRER_BOARD
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, folded, group, tick
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS, MAX_NAME
from referee.spec import SEATS, Spec
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.names import shown_term
from referee.table import USUAL_BOARD
from referee.table import commands as do

EMPTY, PERSON = "empty", "person"


def new_game(visit: Visit, board: str | Spec = USUAL_BOARD) -> Dialog:
    """With this board chosen, by key or by spec, and whatever the visit's fields hold filled in."""
    visit.require_host()
    chosen = board if isinstance(board, str) else "offered"
    visit.room.boards.offered = {} if isinstance(board, str) else {chosen: board}
    visit = visit.without_game()
    starters = {"": visit.say("new.roll-off")} | {seat: visit.colour(seat) for seat in SEATS}
    dealers = {way: visit.say(f"new.deals-{way or 'usual'}") for way in ("", "people")}
    dealers["referee"] = visit.say("new.deals")
    tasks = [
        tick("checkbox", "rolls", "1", "rolls" in visit.fields, visit.say("new.rolls")),
        chooser("deals", dealers, visit.text("deals"), span(".unseen")[visit.say("new.dealer")]),
    ]
    seats = (_seat(visit, seat) for seat in SEATS)
    boards = (_board(visit, key, spec, chosen) for key, spec in visit.room.boards().items())
    body = form(".stack")[
        button(data_do="start", hidden=True),
        group(visit.say("new.who"), div(".columns")[seats]),
        group(visit.say("new.tasks"), div(".columns")[tasks], small[visit.say("new.no-kit")]),
        group(visit.say("new.board"), div(".columns.boards")[boards], _upload(visit)),
        chooser("starter", starters, visit.text("starter"), visit.say("new.starter")),
        folded(visit.say("new.house-rules"), div(".stack")[_house_rules(visit)]),
        button(".main.start", data_do="start")[visit.say("new.start")],
    ]
    return Dialog(visit.say("menu.new"), body)


def _seat(visit: Visit, seat: str) -> Element:
    kinds = {kind: visit.say(f"kind.{kind}") for kind in (PERSON, EMPTY, *BOT_LEVELS)}
    chosen = visit.text(seat) or (PERSON if seat in default_seats(2) else EMPTY)
    name = input(
        type="text",
        name=f"name-{seat}",
        value=visit.text(f"name-{seat}"),
        maxlength=MAX_NAME,
        placeholder=visit.colour(seat),
        aria_label=visit.say("new.name", seat=seat),
        autocomplete="off",
    )
    title = span(".unseen")[visit.say("new.kind", seat=seat)]
    return div(class_=["seat", seat])[
        visit.picture(f"knight-{seat}"), label[name], chooser(seat, kinds, chosen, title)
    ]


def _board(visit: Visit, key: str, spec: Spec, chosen: str) -> Element:
    art = visit.room.gallery.art(spec, visit.words.language)
    about = visit.say("new.size", columns=spec.board.columns, rows=spec.board.rows)
    why = key == FAIRER_BOARD and small[visit.say("new.fairer")]
    name = shown_term("board", spec.name, visit.words)
    name = name.capitalize() if spec.shipped else spec.look.title.get(visit.words.language) or name
    picture = img(src=art.src("board"), alt="", loading="lazy")
    return tick("radio", "board", key, key == chosen, picture, span[b[name], small[about], why])


def _upload(visit: Visit) -> Element:
    file = label[visit.say("new.file"), input(type="file", name="spec")]
    add = button(data_do="upload")[visit.say("new.upload")]
    return folded(visit.say("new.own"), div(".row")[file, add])


def _house_rules(visit: Visit) -> list[Node]:
    """Each rule may be left as the board has it, or set to any of its values."""
    rows = list[Node]([small[visit.say("new.as-printed")]])
    for name, values in CHOICES.items():
        field, told = f"rule-{name}", {"": visit.say("new.usual")}
        told |= {str(value): tell_house_rule(name, value, visit.words) for value in values}
        if isinstance(values[0], int):
            rows.append(chooser(field, told, visit.text(field), visit.card_name(name)))
        else:
            ticks = [tick("radio", field, one, one == visit.text(field), told[one]) for one in told]
            rows.append(div(".rule-values", role="radiogroup")[ticks])
    return rows


def chosen_rules(visit: Visit) -> list[str]:
    """The form's house rules, as `name=value`."""
    return [f"{name}={value}" for name in CHOICES if (value := visit.text(f"rule-{name}"))]


def start_game(visit: Visit, setup: do.Setup) -> None:
    """Start it, and show it on this device."""
    visit.handle(do.Start(setup, visit.room.free_name))
    if setup.spec:
        visit.room.boards.remember(str(visit.room.saved.game), setup.spec)
    visit.show("play")
