"""The menu, a player's own dialog, and the form that moves a figure."""

from collections.abc import Iterator

from htpy import Element, Node, button, div, form, input, p, span

from reditum_web.screens.dialogs.joining import language_buttons
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, lines, opener, sender, target, tick
from referee.narration import tell_house_rules, tell_position
from referee.record.header import BOT_LEVELS
from referee.rules import view
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import PILES, deck

MOST_CARDS = max(len(deck(len(SEATS), pile)) for pile in PILES)

_ICONS = {
    "ask": "ask",
    "correct": "move",
    "story": "story",
    "review": "graph",
    "scores": "scores",
    "join": "phone",
    "new": "new",
    "resume": "forward",
}
_HOSTS_OWN = ("scores", "join", "new", "resume")


def menu(visit: Visit) -> Dialog:
    state = visit.game.view(last_turns=1)
    tiles = [
        sender(target("undo", turn=1), disabled=not state.can_undo)[
            icon("undo"), visit.say("menu.undo-turn")
        ],
        sender("redo", disabled=not state.can_redo)[icon("redo"), visit.say("menu.redo")],
        *(
            opener(name)[icon(picture), visit.say(f"menu.{name}")]
            for name, picture in _ICONS.items()
            if visit.device.is_host or name not in _HOSTS_OWN
        ),
        visit.device.is_host
        and sender(target("show", screen="home"))[icon("home"), visit.say("menu.home")],
        language_buttons(visit),
    ]
    rules = tell_house_rules(visit.game.header.rules, visit.words)
    told = [visit.words.say("log.house-rule", sentence=rule) for rule in rules]
    return Dialog(visit.say("menu.title"), [div(".tiles")[tiles], lines(told)], "changes")


def player(visit: Visit) -> Dialog:
    seat = visit.seat()
    index = visit.game.header.seats.index(seat)
    standing = tell_position(visit.position, visit.words)[index]
    top = div(class_=["seat", seat])[
        visit.picture(f"knight-{seat}"), visit.picture(f"dragon-{seat}"), span[standing]
    ]
    buttons = div(".row.choices")[_player_buttons(visit, seat, index)]
    is_allowed = visit.device.is_host or visit.viewer == seat
    forms = is_allowed and visit.position.winner is None and list(_player_forms(visit, seat, index))
    return Dialog(visit.name(seat), [top, buttons, forms])


def _player_buttons(visit: Visit, seat: str, index: int) -> Iterator[Element]:
    table, device, position = visit.room, visit.device, visit.position
    own, is_bot = table.seat_of(device), seat in visit.game.header.bots
    if position.hands[index] and (seat == visit.viewer or table.may_peek(device, seat)):
        yield opener(target("hand", seat=seat), "main")[visit.say("hand.look")]
    if seat in table.seats and (device.is_host or own == seat):
        yield sender(target("stand", seat=seat))[icon("phone"), visit.say("player.stand")]
    elif not (device.is_host or own or is_bot or seat in table.seats):
        yield sender(target("sit", seat=seat), "main")[icon("phone"), visit.say("player.sit")]
    if is_bot and device.is_host:
        yield sender(target("bot", seat=seat, level=""))[visit.say("player.give-back")]
    if position.knights[index] and position.winner is None:
        if position.turn != index:
            yield sender(target("set-turn", seat=seat))[visit.say("player.turn")]
        leave = target("put", figure=f"knight-{seat}", place="out")
        yield sender(leave)[visit.say("player.leave")]


def _player_forms(visit: Visit, seat: str, index: int) -> Iterator[Element]:
    header, whose = visit.game.header, input(type="hidden", name="seat", value=seat)
    levels = {level: visit.say(f"kind.{level}") for level in BOT_LEVELS}
    if visit.position.knights[index] is None:
        return
    yield form(".row")[
        whose,
        chooser("level", levels, header.bots.get(seat, "casual"), visit.say("player.level")),
        button(data_do="bot")[icon("bot"), visit.say("player.take-over")],
    ]
    if not header.deals:
        backs = view(visit.position).hands[index]
        numbers = {str(number): str(number) for number in range(MOST_CARDS + 1)}
        counts = (
            chooser(pile, numbers, backs.count(pile), visit.say("player.cards", pile=pile))
            for pile in PILES
        )
        yield form(".row")[whose, counts, button(data_do="set-hand")[visit.say("player.count")]]


def movable(visit: Visit) -> dict[str, str]:
    """Each figure's picture, by its name in a form."""
    seats = visit.game.header.seats
    names = [f"{kind}-{seat}" for kind in ("knight", "dragon") for seat in seats]
    return {name: name for name in names} | {"wizard": "wizard", "treasure": "chest"}


def correct(visit: Visit) -> Dialog:
    header, position = visit.game.header, visit.position
    first, here = f"knight-{header.seats[position.turn]}", position.knights[position.turn]
    figures = (
        tick("radio", "figure", name, name == first, visit.picture(picture), _called(visit, name))
        for name, picture in movable(visit).items()
    )
    places = place_names(visit) | {
        seat: visit.say("correct.carried", seat=seat) for seat in header.seats
    }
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


def place_names(visit: Visit) -> dict[str, str]:
    places = (*sorted(visit.art.edition.spec.board.steps), OUTSIDE)
    return {place: visit.say("place", place=place) for place in places}


def _called(visit: Visit, figure: str) -> Node:
    kind, _, seat = figure.partition("-")
    return span[visit.say(f"figure.{kind}"), seat and span[visit.name(seat)]]
