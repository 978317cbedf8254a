"""A new game or a saved one."""

from collections.abc import Mapping, Sequence

from reditum_web.room.boards import key_of
from reditum_web.screens.dialogs.games import EMPTY, PERSON, chosen_rules
from reditum_web.screens.visit import Visit
from referee.record.header import BOT_LEVELS
from referee.spec import SEATS, Spec
from referee.table import commands as do

_DEALS = {"": None, "referee": True, "people": False}


def start(visit: Visit) -> None:
    visit.require_host()
    boards = visit.room.boards()
    spec = boards[visit.one_of("board", boards)]
    names = {seat: name for seat in SEATS if (name := visit.text(f"name-{seat}").strip())}
    kinds = {seat: visit.one_of(seat, (EMPTY, PERSON, *BOT_LEVELS)) for seat in SEATS}
    # A name fills an empty seat.
    seats = tuple(seat for seat in SEATS if kinds[seat] != EMPTY or seat in names)
    bots = {seat: kind for seat, kind in kinds.items() if kind in BOT_LEVELS}
    starter = visit.one_of("starter", ("", *SEATS))
    visit.require(starter in ("", *seats), "empty-starter", seat=starter)
    rolls, deals = "rolls" in visit.fields, _DEALS[visit.one_of("deals", _DEALS)]
    setup = do.Setup(seats, spec, names, chosen_rules(visit), bots, rolls, deals)
    _start(visit, spec, setup._replace(starter=starter or do.ROLL_OFF))


def start_game(visit: Visit, spec: Spec, seats: Sequence[str], bots: Mapping[str, str]) -> None:
    """Start at once, with the spec's house rules. The referee rolls and deals."""
    _start(visit, spec, do.Setup(tuple(seats), spec, bots=bots, rolls=True, deals=True))


def resume(visit: Visit) -> None:
    visit.require_host()
    names = {key_of(one.name): one.name for one in visit.room.store.listing()}
    visit.handle(do.Open(names[visit.one_of("game", names)]))


def show(visit: Visit) -> None:
    visit.require_host()
    visit.show(visit.one_of("screen", ("home", "play", "print", "make")))


def _start(visit: Visit, spec: Spec, setup: do.Setup) -> None:
    visit.handle(do.Start(setup, visit.room.free_name))
    visit.room.boards.remember(str(visit.room.saved.game), spec)
    visit.show("play")
