"""The menu, a player's own dialog, the house rules, naming the winner, and inviting phones."""

from collections.abc import Iterator

from htpy import Element, Node, button, div, fieldset, form, input, p, small, span
from markupsafe import Markup

from reditum_web.screens.dialogs.correcting import card_counts
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    bullets,
    choices,
    chooser,
    folded,
    icon,
    lines,
    opener,
    sender,
    target,
)
from referee.narration import tell_house_rules, tell_position
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS
from referee.rules import Action
from referee.spec.house_rules import CHOICES
from referee.table import commands as do
from referee.words import languages


def menu(visit: Visit) -> Dialog:
    """It is not drawn anew, so a turn that someone else has just taken back is not taken twice."""
    view, is_host = visit.view, visit.device.is_host
    undo = sender(target("undo", turn=1), disabled=not view.can_undo)
    mending: list[Node] = [
        undo[icon("undo"), visit.say("menu.undo-turn")],
        sender("redo", disabled=not view.can_redo)[icon("redo"), visit.say("menu.redo")],
        visit.tile("correct"),
        is_host and visit.tile("fix"),
        is_host and not view.winner and map(visit.tile, ("catch-up", "rules", "winner")),
    ]
    home = sender(target("show", screen="home"))[icon("home"), visit.say("menu.home")]
    make = sender(target("show", screen="make"))[icon("pencil"), visit.say("door.make")]
    others: list[Node] = [
        map(visit.tile, ("ask", "story", "review")),
        is_host and [map(visit.tile, ("scores", "join", "new", "resume")), home],
        is_host and not view.header.spec.shipped and make,
    ]
    rules = tell_house_rules(view.position.game.rules, visit.words)
    body = [
        view.may(do.Undo()) and div(".tiles.mending")[mending],
        div(".tiles")[others, language_buttons(visit)],
        lines(visit.words.say("log.house-rule", sentence=rule) for rule in rules),
    ]
    return Dialog(visit.say("menu.title"), body)


def language_buttons(visit: Visit) -> Iterator[Element]:
    for language in languages():
        if language != visit.words.language:
            name = visit.words.speaking(language).say("web.language")
            yield sender(target("language", language=language), lang=language)[
                icon("language"), name
            ]


def house_rules(visit: Visit) -> Dialog:
    """One tap changes a rule from now on (10.5)."""
    rules = visit.view.position.game.rules.by_name()
    groups = (_house_rule(visit, name, now) for name, now in rules.items() if name != "start")
    return Dialog(visit.say("menu.rules"), [p[visit.say("rules.about")], groups])


def _house_rule(visit: Visit, name: str, now: str | int) -> Node:
    def choice(value: str | int, style: str | None = None) -> Element:
        where = target("correct", set=f"rule {name} {value}")
        return sender(where, style, aria_pressed=str(value == now).lower())

    told = {value: tell_house_rule(name, value, visit.words) for value in CHOICES[name]}
    if isinstance(now, int):
        numbers = div(".row")[(choice(value)[value] for value in told)]
        return fieldset(".rule-values", aria_label=told[now])[p[told[now]], numbers]
    return div(".rule-values")[(choice(value, "line")[told[value]] for value in told)]


def winner(visit: Visit) -> Dialog:
    seats = visit.view.header.seats
    buttons = (visit.seat_button(seat, target("correct", set=f"winner {seat}")) for seat in seats)
    body = [p[visit.say("winner.about")], choices(buttons)]
    return Dialog(visit.say("menu.winner"), body)


def player(visit: Visit) -> Dialog:
    seat, view = visit.seat(), visit.view
    index = view.header.seats.index(seat)
    is_bot = seat in view.header.bots
    figures = [visit.picture(f"knight-{seat}"), visit.picture(f"dragon-{seat}")]
    top = div(class_=["seat", seat])[
        figures, span[tell_position(view.position, visit.words)[index]]
    ]
    stand = sender(target("stand", seat=seat))[icon("phone"), visit.say("player.stand")]
    sit = sender(target("sit", seat=seat), "main")[icon("phone"), visit.say("player.sit")]
    give_back = sender(target("bot", seat=seat, level=""))[visit.say("player.give-back")]
    is_playing = not view.winner and view.position.knights[index] is not None
    buttons = choices(
        seat in view.phones and view.may(do.Stand(seat)) and stand,
        not is_bot and view.may(do.Sit(seat)) and sit,
        is_bot and view.may(do.SeatBot(seat, None)) and give_back,
        is_playing and _playing_buttons(visit, seat, index),
    )
    return Dialog(visit.name(seat), [top, buttons, is_playing and _player_forms(visit, seat)])


def _playing_buttons(visit: Visit, seat: str, index: int) -> Iterator[Element]:
    view = visit.view
    if view.position.hands[index] and visit.may_look(seat):
        yield opener(target("hand", seat=seat), "main")[visit.say("hand.look")]
    if view.position.turn != index and view.may(do.Enter(Action("set", ("turn", seat)))):
        yield sender(target("correct", set=f"turn {seat}"))[visit.say("player.turn")]
    if view.may(do.Enter(Action("set", ("knight", seat, "out")))):
        yield sender(target("correct", set=f"knight {seat} out"))[visit.say("player.leave")]


def _player_forms(visit: Visit, seat: str) -> Iterator[Element]:
    view, levels = visit.view, {level: visit.say(f"kind.{level}") for level in BOT_LEVELS}
    level = view.header.bots.get(seat, "casual")
    if view.may(do.SeatBot(seat, level)):
        yield form(".row")[
            input(type="hidden", name="seat", value=seat),
            chooser("level", levels, level, visit.say("player.level")),
            button(data_do="bot")[icon("bot"), visit.say("player.take-over")],
        ]
    if (hand := view.standing.get(("hand", seat))) and view.may(do.Enter(hand)):
        correct = button(data_do="correct")[visit.say("player.count")]
        yield form(".row")[card_counts(visit, seat), correct]


def join(visit: Visit) -> Dialog:
    """The code with which a phone, or with `shared` a tablet, joins at one of the addresses."""
    room, title = visit.room, visit.say("join.title")
    if room.network is None:
        return Dialog(title, p[visit.say("join.needs-server")])
    if not room.network.is_open:
        return Dialog(title, p[room.network.as_launched(visit.say("join.needs-lan"))])
    addresses = room.network.addresses()
    if not addresses:
        return Dialog(title, p[visit.say("join.no-network")], 2000)
    import segno  # Only the server has it.

    ip = visit.text("ip") if visit.text("ip") in addresses else next(iter(addresses))
    shared = visit.text("shared") or None
    others = []
    for one, adapter in addresses.items():
        where = target("join", ip=one, shared=shared)
        others.append(opener(where, aria_pressed=str(one == ip).lower())[one, small[adapter]])
    address = room.address(ip, is_host=bool(shared))
    code = Markup(segno.make_qr(address).svg_inline(omitsize=True))
    about = div(".stack")[
        p[visit.say("join.scan-shared" if shared else "join.scan")],
        p(".address")[address],
        p[icon("phone"), " ", visit.say("join.guests", count=len(room.guests))],
    ]
    switch = opener(target("join", ip=ip, shared=None if shared else 1))
    checks = bullets(visit.words.lines("web.join.checks"))
    body: list[Node] = [
        div(".code")[span(role="img", aria_label=visit.say("join.code"))[code], about],
        len(addresses) > 1 and [p[visit.say("join.addresses")], div(".row")[others]],
        switch[visit.say("join.for-phones" if shared else "join.for-shared")],
        folded(visit.say("join.nobody"), checks, is_open=True),
    ]
    return Dialog(title, body, "changes")
