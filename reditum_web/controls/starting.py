"""A new game, a saved one, or the same table again."""

from collections.abc import Mapping, Sequence

from reditum_web.room.boards import add_board
from reditum_web.screens.dialogs.games import EMPTY, PERSON, game_key, new_game
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog
from referee import session
from referee.errors import Refusal
from referee.record import Header
from referee.record.header import BOT_LEVELS, clean_name
from referee.record.saved_games import saved_games
from referee.session.set_up import roll_off
from referee.spec import SEATS, Spec


def start(visit: Visit) -> None:
    visit.require_host()
    visit.require_current()
    offered = visit.room.boards()
    spec = offered[visit.one_of("board", offered)]
    names = {
        seat: clean_name(name) for seat in SEATS if (name := visit.text(f"name-{seat}").strip())
    }
    kinds = {seat: visit.one_of(seat, (EMPTY, PERSON, *BOT_LEVELS)) for seat in SEATS}
    # A name fills an empty seat.
    seats = tuple(seat for seat in SEATS if kinds[seat] != EMPTY or seat in names)
    bots = {seat: kind for seat, kind in kinds.items() if kind in BOT_LEVELS}
    if len(seats) < 2:
        raise Refusal("refusal.players", "1.1")
    visit.require(len(bots) < len(seats), "no-person")
    chosen = visit.one_of("starter", ("", *SEATS))
    visit.require(chosen in ("", *seats), "empty-starter", seat=chosen)
    first = seats.index(chosen or roll_off(seats)[0])
    rules = spec.rules.with_options(filter(None, visit.fields.getlist("rule")))
    rolls, deals = "rolls" in visit.fields, "deals" in visit.fields
    header = Header(spec, seats[first:] + seats[:first], rules, names, bots, rolls, deals)
    _start(visit, header)


def start_game(visit: Visit, spec: Spec, seats: Sequence[str], bots: Mapping[str, str]) -> None:
    """Start at once, with the spec's house rules. The referee rolls and deals."""
    _start(visit, Header(spec, tuple(seats), spec.rules, {}, dict(bots), True, True))


def _start(visit: Visit, header: Header) -> None:
    visit.room.start(session.new_record(header))
    visit.room.changed()
    visit.show("play")


def show(visit: Visit) -> None:
    visit.require_host()
    visit.show(visit.one_of("screen", ("home", "play", "print", "make")))


def upload(visit: Visit) -> Dialog:
    """The form comes back as it was filled in, with the new board chosen."""
    visit.require_host()
    return new_game(visit, add_board(visit.file("spec")))


def resume(visit: Visit) -> None:
    visit.require_host()
    paths = {game_key(game): game.path for game in saved_games()}
    visit.room.open(session.Session.open(paths[visit.one_of("game", paths)]))
    visit.room.changed()


def rematch(visit: Visit) -> None:
    visit.require_current()
    visit.require(visit.device.is_host or visit.position.winner is not None, "host-only")
    visit.room.start(session.rematch(visit.game.header), visit.room.seats)
    visit.room.changed()
