"""What may be asked of the table, and what it answers. All are plain values."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from referee.narration import Chore, LogPart, Notice
from referee.rules import Action, Event
from referee.spec import Spec

if TYPE_CHECKING:
    from referee.table.views import View


class Enter(NamedTuple):
    """Answers what is due. A `roll` without pips is the referee's.

    A `set` may come at any time. In mid-turn it goes before the turn, or else ends the turn.
    """

    action: Action


class Write(NamedTuple):
    """A script's statements, all or none, taken as a record takes them; then a `# comment`."""

    statements: Sequence[Action]
    comment: str = ""


class Undo(NamedTuple):
    """Goes back to where a person is to answer, past any bot's moves."""

    times: int = 1
    by_turn: bool = False


class Redo(NamedTuple):
    times: int = 1
    by_turn: bool = False


class Restart(NamedTuple):
    """Takes the unfinished turn back as far as its roll."""


class CatchUp(NamedTuple):
    """All stands as it does but for these `set`s, and an unfinished turn is over."""

    changes: Sequence[Action]


class Fix(NamedTuple):
    """Changes one of `View.fixable(turn)`.

    The first answer stands in its place, and an empty one deletes it. Each further answer is to
    an `Ask`, and an empty one drops the rest of the game.
    """

    turn: int
    entry: int
    answers: tuple[tuple[Action, ...], ...] = ()

    def answering(self, *actions: Action) -> "Fix":
        return self._replace(answers=(*self.answers, actions))


class BringBack(NamedTuple):
    """Nobody is out from now on, and `View.fallen` goes to his entrance field instead (10.5)."""


class NameCard(NamedTuple):
    """A private note on a printed card (10.7). `card` takes the place of the note `old`."""

    card: str | None
    old: str | None = None


class Sit(NamedTuple):
    """A phone takes a seat. If it is taken, or has cards to read, a host must `Admit` it."""

    seat: str


class Admit(NamedTuple):
    seat: str
    agreed: bool = True


class Stand(NamedTuple):
    """The seat has no phone any more."""

    seat: str


class SeatBot(NamedTuple):
    """A bot takes the seat over; with no level, it gives it back."""

    seat: str
    level: str | None


class Dismiss(NamedTuple):
    """This screen has seen its chores, up to `View.chores_number`."""

    number: int


class Setup(NamedTuple):
    """The wishes for a game. What is left open is as usual, or as a saved game has it."""

    seats: tuple[str, ...] = ()
    """In turn order."""
    spec: Spec | None = None
    names: Mapping[str, str] = {}
    rules: Sequence[str] = ()
    """`name=value`, on top of the spec's."""
    bots: Mapping[str, str] = {}
    rolls: bool = False
    deals: bool | None = None
    """The referee usually deals if a bot plays, which could otherwise play a person's card."""
    seed: int | None = None
    starter: str | None = None
    """A seat, or `ROLL_OFF`. Usually the first seat starts."""


ROLL_OFF = "roll-off"


class Start(NamedTuple):
    """A new game: under this name, or in the store's own place."""

    setup: Setup
    name: str | None = None


class Open(NamedTuple):
    """A saved game. The referee may take over seats, dice or piles; all else must agree."""

    name: str
    setup: Setup = Setup()
    follow: bool = False
    """Go on to its rematch, if it has one."""


class Rematch(NamedTuple):
    """The same table again, and the next player starts. Other programs at this game follow."""


class SaveAs(NamedTuple):
    name: str


class BotMove(NamedTuple):
    """What a `BotJob` gives. It is dropped if the game has moved on."""

    action: Action
    state: str


_Playing: TypeAlias = Enter | Write | Undo | Redo | Restart | CatchUp | Fix | BringBack
_Seating: TypeAlias = NameCard | Sit | Admit | Stand | SeatBot | Dismiss
Command: TypeAlias = _Playing | _Seating | Start | Open | Rematch | SaveAs | BotMove


class Done(NamedTuple):
    """It is saved."""

    events: tuple[Event, ...] = ()
    chores: tuple[Chore, ...] = ()
    notices: tuple[Notice, ...] = ()


class Confirm(NamedTuple):
    """Nothing has changed yet. On a yes, handle `command` with `state`, and `sure`."""

    question: Notice
    command: Command
    state: str
    lost: tuple[LogPart, ...] = ()
    chores: tuple[Chore, ...] = ()


class Ask(NamedTuple):
    """A `Fix` needs to know what happened in `view`. Handle `command.answering(...)` next."""

    view: "View"
    old: LogPart
    """The entry to replace, or the turn that no longer fits."""
    command: Fix


Outcome: TypeAlias = Done | Confirm | Ask
