"""When screen and table differ: moving a figure, catching up, and fixing an earlier entry."""

from collections.abc import Iterator

from htpy import Element, button, div, form, h3, p, small, span

from reditum_web.screens.story import told_action
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    bullets,
    choices,
    chooser,
    closer,
    group,
    icon,
    opener,
    sender,
    target,
    tick,
)
from referee.errors import Problem
from referee.narration import (
    LogPart,
    tell_chore,
    tell_events,
    tell_heading,
    tell_notice,
    what_is_due,
)
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import PILE_OF, PILES, deck
from referee.table import commands as do

_MOST_CARDS = max(len(deck(len(SEATS), pile)) for pile in PILES)
_TURNS_A_PAGE = 6


def confirmation(visit: Visit, asked: do.Confirm) -> Dialog:
    """A yes sends the same request again."""
    lost = [f"{tell_heading(turn, visit.words)} · {_told(visit, turn)}" for turn in asked.lost]
    chores = " ".join(tell_chore(chore, visit.words) for chore in asked.chores)
    yes = sender(visit.again(sure=1), "main")[visit.say("yes")]
    body = [
        p[tell_notice(asked.question, visit.words)],
        lost and bullets(lost),
        chores and p[chores],
        choices(yes, closer()[visit.say("cancel")]),
    ]
    return Dialog(visit.say("sure"), body, "close")


def movable(visit: Visit) -> list[str]:
    """The figures that this device may move, as a form names them: `knight-red` or `wizard`."""
    names = [
        "-".join(subject)
        for subject, now in visit.view.standing.items()
        if subject[0] not in ("hand", "turn") and visit.view.may(do.Enter(now))
    ]
    return sorted(names, key=lambda name: not name.startswith("knight"))


def move_figure(visit: Visit) -> Dialog:
    position, names = visit.view.position, movable(visit)
    if not names:
        raise Problem("refused.host-only")
    own = visit.view.seat or position.game.seats[position.turn]
    figures = []
    for name in names:
        kind, _, seat = name.partition("-")
        picture = visit.picture("chest" if name == "treasure" else name)
        called = span[visit.say(f"figure.{kind}"), " ", seat and span[visit.name(seat)]]
        figures.append(tick("radio", "figure", name, name == f"knight-{own}", picture, called))
    places = _places(visit, with_carriers="treasure" in names)
    here = position.knights[position.game.seats.index(own)]
    body = form(".stack")[
        p[visit.say("correct.about")],
        div(".figures")[figures],
        button(".main", data_point="put")[icon("correct"), visit.say("correct.point")],
        div(".row")[
            chooser("place", places, here, visit.say("correct.place")),
            button(data_do="put")[visit.say("correct.yes")],
        ],
    ]
    return Dialog(visit.say("menu.correct"), body)


def catch_up(visit: Visit) -> Dialog:
    """Every figure, hand and the turn, each preset to what the referee knows."""
    seats, places = visit.view.header.seats, _places(visit)

    def field(title: str, labels: dict[str, str], *subject: str) -> Element:
        values = {" ".join((*subject, value)): text for value, text in labels.items()}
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
        field(visit.say("figure.treasure"), _places(visit, with_carriers=True), "treasure"),
        field(visit.say("catch-up.turn"), {seat: visit.name(seat) for seat in seats}, "turn"),
    ]
    body = form(".stack")[
        p[visit.say("catch-up.about")],
        map(player, seats),
        div(".fields")[others],
        button(".main.start", data_do="catch-up")[visit.say("catch-up.yes")],
    ]
    return Dialog(visit.say("menu.catch-up"), body)


def card_counts(visit: Visit, seat: str) -> Iterator[Element]:
    """For each pile, a list of how many of its cards this player holds."""
    held = visit.view.public_position.hands[visit.view.header.seats.index(seat)]
    for pile in PILES:
        values = [" ".join(("hand", seat, *[pile] * number)) for number in range(_MOST_CARDS + 1)]
        now = values[sum(PILE_OF[card] == pile for card in held)]
        numbers = {value: str(number) for number, value in enumerate(values)}
        yield chooser("set", numbers, now, visit.say("player.cards", pile=pile))


def fixable(visit: Visit) -> Dialog:
    """The entries of a few turns, the latest first."""
    last = visit.view.turn
    if "last" in visit.fields:
        last = min(last, visit.number("last"))
    turns = range(last, max(last - _TURNS_A_PAGE, -1), -1)
    rows = []
    for turn in turns:
        for index, entry in enumerate(visit.view.fixable(turn)):
            line = sender(target("fix", turn=turn, entry=index), "line")[_told(visit, entry)]
            rows.append([index == 0 and h3[tell_heading(entry, visit.words)], line])
    earlier = opener(target("fix", last=turns.stop))[visit.say("fix.earlier")]
    about = visit.say("fix.about") if rows else visit.words.say("review.no-turns")
    return Dialog(visit.say("menu.fix"), [p[about], rows, turns.stop > 0 and earlier])


def fix_question(visit: Visit, asked: do.Ask) -> Dialog:
    """What happened in place of an entry, or in a later turn that no longer fits."""
    is_first, view = not asked.command.answers, asked.view
    answers = []
    for action, notes in view.question.choices:
        if view.may(do.Enter(action)):
            told = small[", ".join(visit.say(f"note.{note}") for note in notes)]
            face = span[told_action(visit, action), told]
            answers.append(sender(visit.again(answer=action))[face])
    body = [
        p[visit.say("fix.old" if is_first else "fix.gap"), " ", _told(visit, asked.old)],
        h3[what_is_due(view.position, visit.words)],
        choices(answers),
        sender(visit.again(answer=""))[visit.say("fix.delete" if is_first else "fix.drop")],
    ]
    return Dialog(tell_heading(asked.old, visit.words), body, "close")


def _told(visit: Visit, turn: LogPart) -> str:
    return tell_events(turn.events, visit.words) or visit.say("action.pass")


def _places(visit: Visit, with_carriers: bool = False) -> dict[str, str]:
    places = (*sorted(visit.art.edition.spec.board.steps), OUTSIDE)
    names = {place: visit.say("place", place=place) for place in places}
    carriers = visit.view.header.seats if with_carriers else ()
    return names | {seat: visit.say("correct.carried", seat=seat) for seat in carriers}
