"""What must be moved on the table, and how long each screen shows it."""

from collections.abc import Iterable

from referee.narration import Chore
from referee.record import Entry
from referee.rules import Position
from referee.session.corrections import Subject, subject_of, values
from referee.session.state import Session


def chores(old: Session, new: Session, by_hand: Iterable[Entry] = ()) -> tuple[Chore, ...]:
    """`by_hand` are entries that tell what people have done on the table already."""
    header, standing = new.header, values(old.public)
    for before, ruling, *_ in by_hand:
        seat = header.seats[before.actor]
        verb, subject = ruling.action.verb, subject_of(ruling.action, seat)
        is_done = ruling.action.args[-1] != "out" if verb == "set" else seat not in header.bots
        if subject in standing and is_done:
            standing[subject] = values(ruling.position)[subject]
    found = []
    for subject, value in values(new.public).items():
        # The cards of a knight who is out go with him.
        stays = subject[0] == "hand" and (header.deals or subject[1] not in new.in_game)
        if standing.get(subject, value) != value and not stays and subject != ("turn",):
            found.append(Chore(subject, standing[subject], value))
    return tuple(found)


class ChoreList:
    """The latest chore for each thing, until it has moved on or a screen has dismissed it."""

    def __init__(self) -> None:
        self.number = 0
        """Rises with every addition."""
        self._chores: dict[Subject, tuple[int, Chore]] = {}
        self._dismissed: dict[str, int] = {}

    def add(self, added: tuple[Chore, ...], position: Position) -> None:
        self.number += bool(added)
        self._chores |= {chore.subject: (self.number, chore) for chore in added}
        standing = values(position)
        self._chores = {
            subject: (number, chore)
            for subject, (number, chore) in self._chores.items()
            if chore.new == standing.get(subject)
        }

    def dismiss(self, device: str, number: int) -> None:
        self._dismissed[device] = min(number, self.number)

    def shown_on(self, device: str) -> tuple[Chore, ...]:
        dismissed = self._dismissed.get(device, 0)
        return tuple(chore for number, chore in self._chores.values() if number > dismissed)
