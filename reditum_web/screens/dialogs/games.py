"""The form for a new game, and the list of saved ones."""

import hashlib
import os

from htpy import (
    Element,
    Node,
    b,
    button,
    details,
    div,
    fieldset,
    form,
    img,
    input,
    label,
    legend,
    p,
    small,
    span,
    summary,
)

from reditum_web.room.boards import FAIRER_BOARD, USUAL_BOARD
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, sender, target, tick
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS, MAX_NAME
from referee.record.saved_games import SavedGame, saved_games
from referee.record.turns import last_turn
from referee.spec import SEATS, HouseRules, Spec
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.terms import shown_term

EMPTY, PERSON = "empty", "person"
MOST_SAVED = 30


def new_game(visit: Visit, board: str | Spec = USUAL_BOARD) -> Dialog:
    """Whatever the visit's fields hold is filled in."""
    visit.require_host()
    if not isinstance(board, str):
        visit.room.offered = {"offered": board}
        board = "offered"
    visit = visit.without_game()
    starters = {"": visit.say("new.roll-off")} | {seat: visit.colour(seat) for seat in SEATS}
    tasks = (
        tick("checkbox", task, "1", task in visit.fields, visit.say(f"new.{task}"))
        for task in ("rolls", "deals")
    )
    body = form(".stack")[
        button(data_do="start", hidden=True),
        fieldset[
            legend[visit.say("new.who")], div(".columns")[(_seat(visit, seat) for seat in SEATS)]
        ],
        fieldset[
            legend[visit.say("new.tasks")], div(".columns")[tasks], small[visit.say("new.no-kit")]
        ],
        fieldset[
            legend[visit.say("new.board")],
            div(".columns.boards")[
                (_board(visit, *one, board) for one in visit.room.boards().items())
            ],
            _upload(visit),
        ],
        chooser("starter", starters, visit.text("starter"), visit.say("new.starter")),
        details[summary[visit.say("new.house-rules")], div(".stack")[_house_rules(visit)]],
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
    picture = img(src=art.src("board"), alt="", loading="lazy")
    return tick("radio", "board", key, key == chosen, picture, span[b[name], small[about], why])


def _upload(visit: Visit) -> Element:
    file = label[visit.say("new.file"), input(type="file", name="spec")]
    return details[
        summary[visit.say("new.own")],
        div(".row")[file, button(data_do="upload")[visit.say("new.upload")]],
    ]


def _house_rules(visit: Visit) -> list[Node]:
    """A tick changes a rule; without one, it is as the board has it."""
    given, rows = visit.fields.getlist("rule"), list[Node]([small[visit.say("new.as-printed")]])
    for name, usual in HouseRules().by_name().items():
        values = {
            f"{name}={value}": tell_house_rule(name, value, visit.words)
            for value in CHOICES[name]
            if value != usual or isinstance(value, int)
        }
        if isinstance(usual, int):
            title = visit.card_name(name)
            chosen = next((value for value in given if value in values), "")
            rows.append(chooser("rule", {"": visit.say("new.usual")} | values, chosen, title))
        else:
            rows += (tick("checkbox", "rule", one, one in given, values[one]) for one in values)
    return rows


def saved(visit: Visit) -> Dialog:
    """Unfinished games first."""
    visit.require_host()
    games = saved_games()
    games.sort(key=lambda game: game.record.position.winner is not None)
    rows = [_saved(visit, game) for game in games[:MOST_SAVED]]
    return Dialog(visit.say("menu.resume"), rows or p[visit.say("resume.none")])


def game_key(game: SavedGame) -> str:
    return hashlib.sha256(os.fsencode(game.path)).hexdigest()[:16]


def _saved(visit: Visit, game: SavedGame) -> Element:
    header, winner = game.record.header, game.record.position.winner
    say = header.words(visit.without_game().words).say
    facts = [
        shown_term("board", header.spec.name, visit.words),
        say("web.resume.turn", number=last_turn(game.record))
        if winner is None
        else say("web.resume.won", seat=header.seats[winner]),
        game.saved.strftime(say("web.resume.date")),
        *[say("web.resume.damaged", line=game.bad_line)] * bool(game.bad_line),
        *[say("web.resume.outdated")] * game.outdated,
    ]
    return sender(target("resume", game=game_key(game)), "line")[
        visit.picture(f"knight-{header.seats[game.record.position.turn]}"),
        span[b[say("web.resume.players", seats=header.seats)], small[" · ".join(facts)]],
    ]
