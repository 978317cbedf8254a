"""When screen and table differ: moving a figure, catching up, and fixing an earlier entry."""

from collections.abc import Iterator

from htpy import Element, Node, button, div, form, h3, p, small, span

from reditum_web.screens.dialogs.menus import card_counts, place_names
from reditum_web.screens.icons import icon
from reditum_web.screens.story import told_action
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    bullets,
    chooser,
    closer,
    group,
    opener,
    sender,
    target,
    tick,
)
from referee.narration import tell_chore, tell_events, tell_notice, what_is_due
from referee.table import commands as do

_TURNS_A_PAGE = 6


def confirmation(visit: Visit, asked: do.Confirm) -> Dialog:
    """A yes sends the same request again."""
    lost = [f"{_turn_heading(visit, turn)} · {_told(visit, turn)}" for turn in asked.lost]
    chores = " ".join(tell_chore(chore, visit.words) for chore in asked.chores)
    answers = [sender(visit.again(sure=1), "main")[visit.say("yes")], closer()[visit.say("cancel")]]
    body = [
        p[tell_notice(asked.question, visit.words)],
        lost and bullets(lost),
        chores and p[chores],
        div(".row.choices")[answers],
    ]
    return Dialog(visit.say("sure"), body, "close")


def movable(visit: Visit) -> dict[str, str]:
    """The picture of each figure that this device may move, by its name in a form."""
    view = visit.view
    return {
        "-".join(subject): "chest" if subject == ("treasure",) else "-".join(subject)
        for subject, now in sorted(view.standing.items(), key=lambda pair: pair[0][0] != "knight")
        if subject[0] not in ("hand", "turn") and view.may(do.Correct(now))
    }


def move_figure(visit: Visit) -> Dialog:
    position, names = visit.view.position, movable(visit)
    if not names:
        visit.require_host()
    seat = visit.view.seat or position.game.seats[position.turn]
    figures = (
        tick("radio", "figure", name, name == f"knight-{seat}", _figure(visit, name, picture))
        for name, picture in names.items()
    )
    places = place_names(visit) | (_carriers(visit) if "treasure" in names else {})
    here = position.knights[position.game.seats.index(seat)]
    body = form(".stack")[
        p[visit.say("correct.about")],
        div(".figures")[figures],
        button(".main", data_point="put")[icon("move"), visit.say("correct.point")],
        div(".row")[
            chooser("place", places, here, visit.say("correct.place")),
            button(data_do="put")[visit.say("correct.yes")],
        ],
    ]
    return Dialog(visit.say("menu.correct"), body)


def catch_up(visit: Visit) -> Dialog:
    """Every figure, hand and the turn, each preset to what the referee knows."""
    visit.require_host()
    seats, places = visit.view.header.seats, place_names(visit)

    def field(title: str, choices: dict[str, str], *subject: str) -> Element:
        values = {" ".join((*subject, value)): text for value, text in choices.items()}
        return chooser("set", values, " ".join(visit.view.standing[subject].args), title)

    def player(seat: str) -> Element:
        knights = places | {"out": visit.say("player.out")}
        fields = [
            field(visit.say("figure.knight"), knights, "knight", seat),
            field(visit.say("figure.dragon"), places, "dragon", seat),
            ("hand", seat) in visit.view.standing and card_counts(visit, seat),
        ]
        return group(visit.name(seat), div(".fields")[fields], style=f"seat {seat}")

    others = [
        field(visit.say("figure.wizard"), places, "wizard"),
        field(visit.say("figure.treasure"), places | _carriers(visit), "treasure"),
        field(visit.say("catch-up.turn"), {seat: visit.name(seat) for seat in seats}, "turn"),
    ]
    body = form(".stack")[
        p[visit.say("catch-up.about")],
        map(player, seats),
        div(".fields")[others],
        button(".main.start", data_do="catch-up")[visit.say("catch-up.yes")],
    ]
    return Dialog(visit.say("menu.catch-up"), body)


def fixable(visit: Visit) -> Dialog:
    """The entries of a few turns, the latest first."""
    visit.require_host()
    last = min(visit.number("last"), visit.view.turn) if "last" in visit.fields else visit.view.turn
    turns = range(last, max(last - _TURNS_A_PAGE, -1), -1)
    rows = [row for turn in turns for row in _entries(visit, turn)]
    earlier = turns[-1] > 1 and opener(target("fix", last=turns[-1] - 1))[visit.say("fix.earlier")]
    about = visit.say("fix.about") if rows else visit.words.say("review.no-turns")
    return Dialog(visit.say("menu.fix"), [p[about], rows, earlier])


def fix_question(visit: Visit, asked: do.Ask) -> Dialog:
    """What happened in place of an entry, or in a later turn that no longer fits."""
    is_first, view = not asked.command.answers, asked.view
    choices = (
        sender(visit.again(answer=action))[
            span[
                told_action(visit, action),
                small[", ".join(visit.say(f"note.{note}") for note in notes)],
            ]
        ]
        for action, notes in view.question.choices
        if view.may(do.Enter(action))
    )
    body = [
        p[visit.say("fix.old" if is_first else "fix.gap"), " ", _told(visit, asked.old)],
        h3[what_is_due(view.position, visit.words)],
        div(".row.choices")[choices],
        sender(visit.again(answer=""))[visit.say("fix.delete" if is_first else "fix.drop")],
    ]
    return Dialog(_turn_heading(visit, asked.old), body, "close")


def _entries(visit: Visit, turn: int) -> Iterator[Element]:
    for index, entry in enumerate(visit.view.fixable(turn)):
        if not index:
            yield h3[_turn_heading(visit, entry)]
        yield sender(target("fix", turn=turn, entry=index), "line")[_told(visit, entry)]


def _turn_heading(visit: Visit, turn: do.PlayedTurn) -> str:
    return visit.say("fix.turn", number=turn.number, seat=turn.seat)


def _told(visit: Visit, turn: do.PlayedTurn) -> str:
    return tell_events(turn.events, visit.words) or visit.say("action.pass")


def _carriers(visit: Visit) -> dict[str, str]:
    return {seat: visit.say("correct.carried", seat=seat) for seat in visit.view.header.seats}


def _figure(visit: Visit, name: str, picture: str) -> Node:
    kind, _, seat = name.partition("-")
    called = span[visit.say(f"figure.{kind}"), " ", seat and span[visit.name(seat)]]
    return visit.picture(picture), called
