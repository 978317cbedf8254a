"""The form for a new game, the list of saved games, and their scores."""

from collections.abc import Iterator
from typing import Any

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
    p,
    small,
    span,
    table,
    td,
    th,
    tr,
)

from reditum_web.jobs import in_one_step
from reditum_web.room import FAIRER_BOARD, key_of
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, folded, group, opener, sender, target, tick
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS, MAX_NAME
from referee.review import scores_json, standings
from referee.spec import SEATS, Spec
from referee.spec.board import default_seats
from referee.spec.house_rules import CHOICES
from referee.spec.names import shown_term
from referee.table import USUAL_BOARD, SavedGame
from referee.table import commands as do

GAMES_A_PAGE = 30
_KINDS = ("person", "empty", *BOT_LEVELS)
_DEALS = {"": None, "people": False, "referee": True}


def new_game(visit: Visit, board: str = USUAL_BOARD) -> Dialog:
    """With the board of this key chosen, and whatever the visit's fields hold filled in."""
    visit = visit.without_game()
    starters = {"": visit.say("new.roll-off")} | {seat: visit.colour(seat) for seat in SEATS}
    dealers = {
        "": visit.say("new.deals-usual"),
        "people": visit.say("new.deals-people"),
        "referee": visit.say("new.deals"),
    }
    tasks = [
        tick("checkbox", "rolls", "1", "rolls" in visit.fields, visit.say("new.rolls")),
        chooser("deals", dealers, visit.text("deals"), span(".unseen")[visit.say("new.dealer")]),
    ]
    seats = (_seat(visit, seat) for seat in SEATS)
    boards = (
        tick("radio", "board", key, key == board, board_face(visit, spec, key == FAIRER_BOARD))
        for key, spec in visit.room.boards().items()
    )
    file = label[visit.say("new.file"), input(type="file", name="spec")]
    add = button(data_do="upload")[visit.say("new.upload")]
    upload = folded(visit.say("new.own"), div(".row")[file, add])
    body = form(".stack")[
        button(data_do="start", hidden=True),
        group(visit.say("new.who"), div(".columns")[seats]),
        group(visit.say("new.tasks"), div(".columns")[tasks], small[visit.say("new.no-kit")]),
        group(visit.say("new.board"), div(".columns.boards")[boards], upload),
        chooser("starter", starters, visit.text("starter"), visit.say("new.starter")),
        folded(visit.say("new.house-rules"), div(".stack")[_house_rules(visit)]),
        button(".main.start", data_do="start")[visit.say("new.start")],
    ]
    return Dialog(visit.say("menu.new"), body)


def _seat(visit: Visit, seat: str) -> Element:
    kinds = {kind: visit.say(f"kind.{kind}") for kind in _KINDS}
    chosen = visit.text(seat) or ("person" if seat in default_seats(2) else "empty")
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


def board_face(visit: Visit, spec: Spec, is_fairer: bool = False) -> Node:
    """Its picture, its name and its size."""
    art = visit.room.gallery.art(spec, visit.words.language)
    size = visit.say("new.size", columns=spec.board.columns, rows=spec.board.rows)
    name = shown_term("board", spec.name, visit.words)
    name = name.capitalize() if spec.shipped else spec.look.title.get(visit.words.language) or name
    caption = span[b[name], small[size], is_fairer and small[visit.say("new.fairer")]]
    return img(src=art.src("board"), alt="", loading="lazy"), caption


def _house_rules(visit: Visit) -> Iterator[Element]:
    """Each rule may be left as the board has it, or set to any of its values."""
    yield small[visit.say("new.as-printed")]
    for name, values in CHOICES.items():
        field, told = f"rule-{name}", {"": visit.say("new.usual")}
        told |= {str(value): tell_house_rule(name, value, visit.words) for value in values}
        if isinstance(values[0], int):
            yield chooser(field, told, visit.text(field), visit.card_name(name))
        else:
            ticks = [tick("radio", field, one, one == visit.text(field), told[one]) for one in told]
            yield div(".rule-values", role="radiogroup")[ticks]


def start(visit: Visit) -> None:
    """Start the game that the form asks for. A name fills an empty seat."""
    boards = visit.room.boards()
    spec = boards[visit.one_of("board", boards)]
    names = {seat: name for seat in SEATS if (name := visit.text(f"name-{seat}").strip())}
    kinds = {seat: visit.one_of(seat, _KINDS) for seat in SEATS}
    seats = tuple(seat for seat in SEATS if kinds[seat] != "empty" or seat in names)
    bots = {seat: kind for seat, kind in kinds.items() if kind in BOT_LEVELS}
    starter = visit.one_of("starter", ("", *SEATS))
    visit.require(starter in ("", *seats), "empty-starter", seat=starter)
    rules = [f"{name}={value}" for name in CHOICES if (value := visit.text(f"rule-{name}"))]
    rolls, deals = "rolls" in visit.fields, _DEALS[visit.one_of("deals", _DEALS)]
    starter = starter or do.ROLL_OFF
    start_game(visit, do.Setup(seats, spec, names, rules, bots, rolls, deals, starter=starter))


def start_game(visit: Visit, setup: do.Setup) -> None:
    visit.room.start(visit.viewer, setup)
    visit.show("play")


def saved(visit: Visit) -> Dialog:
    """Unfinished games first, a page at a time."""
    games = sorted(_games(visit), key=lambda game: game.winner is not None)
    first = visit.number("first") if "first" in visit.fields else 0
    end = first + GAMES_A_PAGE
    rows = [_saved(visit, game) for game in games[first:end]]
    if games[end:]:
        more = visit.say("resume.more", count=len(games) - end)
        rows.append(opener(target("resume", first=end))[more])
    return Dialog(visit.say("menu.resume"), rows or p[visit.say("resume.none")])


def _saved(visit: Visit, game: SavedGame) -> Element:
    header, winner = game.header, game.winner
    say = header.words(visit.without_game().words).say
    facts = [
        shown_term("board", header.spec.name, visit.words),
        say("web.resume.won", seat=winner) if winner else say("web.resume.turn", number=game.turn),
        game.saved.strftime(say("web.resume.date")),
        *[say("web.resume.damaged", line=game.bad_line)] * bool(game.bad_line),
        *[say("web.resume.outdated")] * game.outdated,
    ]
    return sender(target("resume", game=key_of(game.name)), "line")[
        visit.picture(f"knight-{winner or header.seats[0]}"),
        span[b[say("web.resume.players", seats=header.seats)], small[" · ".join(facts)]],
    ]


def resume(visit: Visit) -> None:
    names = {key_of(one.name): one.name for one in visit.room.store.listing()}
    visit.handle(do.Open(names[visit.one_of("game", names)]))


def scores(visit: Visit) -> Dialog:
    words, found = visit.without_game().words, standings(_games(visit))
    facts: Any = scores_json(found, words)
    *heads, name = words.entry("scores.columns")
    rows = []
    for row in facts["players"]:
        wins, games = row["wins"], row["games"]
        figures = td[wins], td[games], td[words.percent(wins / games)]
        rows.append(tr[th(scope="row")[row["label"]], figures])
    body = [
        p[words.say("scores.heading" if rows else "scores.none", count=found.finished)],
        rows and table[tr[(th(scope="col")[head] for head in (name, *heads))], rows],
        found.unfinished > 0 and small[words.say("scores.unfinished", count=found.unfinished)],
    ]
    return Dialog(visit.say("menu.scores"), body)


def _games(visit: Visit) -> list[SavedGame]:
    """The open game counts as it was when they were asked for, since bots may be playing."""
    others = (one for one in visit.room.store.listing() if one.name != visit.room.saved.game)
    key = (frozenset(others), visit.text("state") or visit.room.table.state)
    return visit.result("games", key, lambda: in_one_step(visit.room.table.games))
