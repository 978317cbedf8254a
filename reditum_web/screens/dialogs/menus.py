"""The menu, a player's own dialog, the house rules, and naming the winner."""

from collections.abc import Iterator

from htpy import Element, Node, button, div, fieldset, form, input, p, span

from reditum_web.screens.dialogs.joining import language_buttons
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, chooser, lines, opener, sender, target
from referee.narration import tell_house_rules, tell_position
from referee.narration.events import tell_house_rule
from referee.record.header import BOT_LEVELS
from referee.rules import Action
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import PILE_OF, PILES, deck
from referee.spec.house_rules import CHOICES
from referee.table import commands as do

_MOST_CARDS = max(len(deck(len(SEATS), pile)) for pile in PILES)
_FOR_ALL = {"ask": "ask", "story": "story", "review": "graph"}
_FOR_HOSTS = {"scores": "scores", "join": "phone", "new": "new", "resume": "forward"}
_FOR_HOSTS_IN_PLAY = {"catch-up": "catch-up", "rules": "sliders", "winner": "flag"}
"""Each dialog's icon."""


def menu(visit: Visit) -> Dialog:
    """It is not drawn anew, so a turn that someone else has just taken back is not taken twice."""
    view, is_host = visit.view, visit.device.is_host

    def tiles(icons: dict[str, str]) -> list[Element]:
        return [opener(name)[icon(icons[name]), visit.say(f"menu.{name}")] for name in icons]

    mending: list[Node] = [
        sender(target("undo", turn=1), disabled=not view.can_undo)[
            icon("undo"), visit.say("menu.undo-turn")
        ],
        sender("redo", disabled=not view.can_redo)[icon("redo"), visit.say("menu.redo")],
        tiles({"correct": "move"}),
        is_host and tiles({"fix": "pencil"} | ({} if view.winner else _FOR_HOSTS_IN_PLAY)),
    ]
    home = sender(target("show", screen="home"))[icon("home"), visit.say("menu.home")]
    make = sender(target("show", screen="make"))[icon("pencil"), visit.say("door.make")]
    others: list[Node] = [
        tiles(_FOR_ALL),
        is_host and [tiles(_FOR_HOSTS), home, not view.header.spec.shipped and make],
        language_buttons(visit),
    ]
    rules = tell_house_rules(view.position.game.rules, visit.words)
    body = [
        view.may(do.Undo()) and div(".tiles.mending")[mending],
        div(".tiles")[others],
        lines(visit.words.say("log.house-rule", sentence=rule) for rule in rules),
    ]
    return Dialog(visit.say("menu.title"), body)


def house_rules(visit: Visit) -> Dialog:
    """One tap changes a rule from now on (10.5)."""
    visit.require_host()
    groups = (
        _house_rule(visit, name, value)
        for name, value in visit.view.position.game.rules.by_name().items()
        if name != "start"
    )
    return Dialog(visit.say("menu.rules"), [p[visit.say("rules.about")], groups])


def winner(visit: Visit) -> Dialog:
    visit.require_host()
    seats = (
        _setter("winner", seat, style=f"seat {seat}")[
            visit.picture(f"arms-{seat}"), visit.name(seat)
        ]
        for seat in visit.view.header.seats
    )
    body = [p[visit.say("winner.about")], div(".row.choices")[seats]]
    return Dialog(visit.say("menu.winner"), body)


def player(visit: Visit) -> Dialog:
    seat, view = visit.seat(), visit.view
    index = view.header.seats.index(seat)
    top = div(class_=["seat", seat])[
        visit.picture(f"knight-{seat}"),
        visit.picture(f"dragon-{seat}"),
        span[tell_position(view.position, visit.words)[index]],
    ]
    is_playing = not view.winner and view.position.knights[index] is not None
    buttons = [_seat_buttons(visit, seat), is_playing and _playing_buttons(visit, seat, index)]
    forms = is_playing and _player_forms(visit, seat)
    return Dialog(visit.name(seat), [top, div(".row.choices")[buttons], forms])


def place_names(visit: Visit) -> dict[str, str]:
    places = (*sorted(visit.art.edition.spec.board.steps), OUTSIDE)
    return {place: visit.say("place", place=place) for place in places}


def card_counts(visit: Visit, seat: str) -> list[Element]:
    """For each pile, a list of how many of its cards this player holds."""
    held = visit.view.public_position.hands[visit.view.header.seats.index(seat)]

    def count(pile: str) -> Element:
        values = [" ".join(("hand", seat, *[pile] * number)) for number in range(_MOST_CARDS + 1)]
        now = values[sum(PILE_OF[card] == pile for card in held)]
        numbers = {value: str(number) for number, value in enumerate(values)}
        return chooser("set", numbers, now, visit.say("player.cards", pile=pile))

    return [count(pile) for pile in PILES]


def _setter(*words: str, style: str | None = None, **attributes: str) -> Element:
    return sender(target("correct", set=" ".join(words)), style, **attributes)


def _house_rule(visit: Visit, name: str, now: str | int) -> Node:
    def choice(value: str | int, style: str | None, text: object) -> Element:
        pressed = str(value == now).lower()
        return _setter("rule", name, str(value), style=style, aria_pressed=pressed)[str(text)]

    if isinstance(now, int):
        told = tell_house_rule(name, now, visit.words)
        numbers = [choice(value, None, value) for value in CHOICES[name]]
        return fieldset(".rule-values", aria_label=told)[p[told], div(".row")[numbers]]
    sentences = {value: tell_house_rule(name, value, visit.words) for value in CHOICES[name]}
    return div(".rule-values")[(choice(value, "line", sentences[value]) for value in sentences)]


def _seat_buttons(visit: Visit, seat: str) -> Iterator[Element]:
    view, is_bot = visit.view, seat in visit.view.header.bots
    if seat in view.phones and view.may(do.Stand(seat)):
        yield sender(target("stand", seat=seat))[icon("phone"), visit.say("player.stand")]
    if not is_bot and view.may(do.Sit(seat)):
        yield sender(target("sit", seat=seat), "main")[icon("phone"), visit.say("player.sit")]
    if is_bot and view.may(do.SeatBot(seat, None)):
        yield sender(target("bot", seat=seat, level=""))[visit.say("player.give-back")]


def _playing_buttons(visit: Visit, seat: str, index: int) -> Iterator[Element]:
    view = visit.view
    if view.position.hands[index] and visit.may_look(seat):
        yield opener(target("hand", seat=seat), "main")[visit.say("hand.look")]
    if view.position.turn != index and view.may(do.Correct(Action("set", ("turn", seat)))):
        yield _setter("turn", seat)[visit.say("player.turn")]
    if view.may(do.Correct(Action("set", ("knight", seat, "out")))):
        yield _setter("knight", seat, "out")[visit.say("player.leave")]


def _player_forms(visit: Visit, seat: str) -> Iterator[Element]:
    view, levels = visit.view, {level: visit.say(f"kind.{level}") for level in BOT_LEVELS}
    level = view.header.bots.get(seat, "casual")
    if view.may(do.SeatBot(seat, level)):
        yield form(".row")[
            input(type="hidden", name="seat", value=seat),
            chooser("level", levels, level, visit.say("player.level")),
            button(data_do="bot")[icon("bot"), visit.say("player.take-over")],
        ]
    if (hand := view.standing.get(("hand", seat))) and view.may(do.Correct(hand)):
        correct = button(data_do="correct")[visit.say("player.count")]
        yield form(".row")[card_counts(visit, seat), correct]
