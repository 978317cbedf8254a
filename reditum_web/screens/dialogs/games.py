"""The form for a new game, the list of saved ones, and their scores."""

from typing import Any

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
    table,
    td,
    th,
    tr,
)

from reditum_web.jobs import in_one_step
from reditum_web.room.boards import FAIRER_BOARD, key_of
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, opener, sender, target, tick
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS, MAX_NAME
from referee.review import scores_json, standings
from referee.spec import SEATS, Spec
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.names import shown_term
from referee.table import USUAL_BOARD, SavedGame

EMPTY, PERSON = "empty", "person"
GAMES_A_PAGE = 30


def new_game(visit: Visit, board: str | Spec = USUAL_BOARD) -> Dialog:
    """Whatever the visit's fields hold is filled in."""
    visit.require_host()
    if not isinstance(board, str):
        visit.room.boards.offered = {"offered": board}
        board = "offered"
    visit = visit.without_game()
    starters = {"": visit.say("new.roll-off")} | {seat: visit.colour(seat) for seat in SEATS}
    dealers = {way: visit.say(f"new.deals-{way or 'usual'}") for way in ("", "people")}
    dealers["referee"] = visit.say("new.deals")
    tasks = [
        tick("checkbox", "rolls", "1", "rolls" in visit.fields, visit.say("new.rolls")),
        chooser("deals", dealers, visit.text("deals"), span(".unseen")[visit.say("new.dealer")]),
    ]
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
    """Each rule may be left as the board has it, or set to any of its values."""
    rows = list[Node]([small[visit.say("new.as-printed")]])
    for name, values in CHOICES.items():
        field, told = f"rule-{name}", {"": visit.say("new.usual")}
        told |= {str(value): tell_house_rule(name, value, visit.words) for value in values}
        if isinstance(values[0], int):
            rows.append(chooser(field, told, visit.text(field), visit.card_name(name)))
        else:
            ticks = [tick("radio", field, one, one == visit.text(field), told[one]) for one in told]
            rows.append(fieldset(".rule-values")[ticks])
    return rows


def chosen_rules(visit: Visit) -> list[str]:
    """The form's house rules, as `name=value`."""
    return [f"{name}={value}" for name in CHOICES if (value := visit.text(f"rule-{name}"))]


def saved(visit: Visit) -> Dialog:
    """Unfinished games first, a page at a time."""
    games = sorted(_games(visit), key=lambda game: game.winner is not None)
    first = visit.number("first") if "first" in visit.fields else 0
    rows = [_saved(visit, game) for game in games[first : first + GAMES_A_PAGE]]
    left = len(games) - first - GAMES_A_PAGE
    more = opener(target("resume", first=first + GAMES_A_PAGE))[
        visit.say("resume.more", count=left)
    ]
    body = [rows or p[visit.say("resume.none")], left > 0 and more]
    return Dialog(visit.say("menu.resume"), body)


def scores(visit: Visit) -> Dialog:
    words, found = visit.without_game().words, standings(_games(visit))
    facts: Any = scores_json(found, words)
    *heads, name = words.entry("scores.columns")
    rows = [
        tr[
            th(scope="row")[row["label"]],
            td[row["wins"]],
            td[row["games"]],
            td[words.percent(row["wins"] / row["games"])],
        ]
        for row in facts["players"]
    ]
    body = [
        p[words.say("scores.heading" if rows else "scores.none", count=found.finished)],
        rows and table[tr[(th(scope="col")[head] for head in (name, *heads))], rows],
        found.unfinished > 0 and small[words.say("scores.unfinished", count=found.unfinished)],
    ]
    return Dialog(visit.say("menu.scores"), body)


def _games(visit: Visit) -> list[SavedGame]:
    """The open game counts as it was when they were asked for, since bots may be playing."""
    visit.require_host()
    others = (one for one in visit.room.store.listing() if one.name != visit.room.saved.game)
    key = (frozenset(others), visit.text("state") or visit.room.table.state)
    return visit.result("games", key, lambda: in_one_step(visit.room.table.games))


def _saved(visit: Visit, game: SavedGame) -> Element:
    header, winner = game.header, game.winner
    say = header.words(visit.without_game().words).say
    facts = [
        shown_term("board", header.spec.name, visit.words),
        say("web.resume.turn", number=game.turn)
        if winner is None
        else say("web.resume.won", seat=winner),
        game.saved.strftime(say("web.resume.date")),
        *[say("web.resume.damaged", line=game.bad_line)] * bool(game.bad_line),
        *[say("web.resume.outdated")] * game.outdated,
    ]
    return sender(target("resume", game=key_of(game.name)), "line")[
        visit.picture(f"knight-{winner or header.seats[0]}"),
        span[b[say("web.resume.players", seats=header.seats)], small[" · ".join(facts)]],
    ]
