"""The table: it takes commands, saves what they change, and gives each viewer his view."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from referee.errors import Problem, Refusal
from referee.narration import Notice
from referee.record import Record
from referee.record.record import UNDONE
from referee.rules import DRAW, Position, view
from referee.session.entering import entered
from referee.session.state import Session, parted
from referee.spec.names import spoken_and_typed
from referee.table import commands as do
from referee.table import starting
from referee.table.access import Access, Phones, Viewer
from referee.table.differences import ChoreList, chores
from referee.table.game_file import GameFile, SavedGame, new_title, saved_games
from referee.table.playing import Change, change_for
from referee.table.seating import Admissions, Seating
from referee.table.store import Changed, Store
from referee.table.views import View, played_turns

_AFTER_A_SCENE, _AFTER_A_KNOCK_OUT = 3, 10


class BotJob(NamedTuple):
    think: Callable[[], do.BotMove]
    """Slow, but changes nothing, so any thread may call it. A host then handles the move."""
    pauses: int
    """For how many of the usual pauses the last entry should stay on the screens."""
    unattended: bool
    """A turn begins, and no person is left in the game."""


class Table:
    """With `for_scripts`, a damaged game is refused, and not opened up to its bad line."""

    def __init__(
        self, store: Store, seating: Seating | None = None, for_scripts: bool = False
    ) -> None:
        self.store, self.seating, self._for_scripts = store, seating or Seating(), for_scripts
        self._open: GameFile | None = None
        self._notices: tuple[Notice, ...] = ()
        self._chores, self._admissions = ChoreList(), Admissions(self.seating)

    @property
    def has_game(self) -> bool:
        return self._open is not None

    @property
    def state(self) -> str:
        """Changes with all that the table can see, and with nothing else."""
        return self._open.session.state if self._open else "no-game"

    def view(self, viewer: Viewer, peek: str | None = None) -> View:
        """With `peek`, a host is shown the cards of that seat, while the others look away."""
        access, file = self._access(viewer), self._file
        if peek and peek not in access.own:
            is_bot = peek in access.session.header.bots
            raise Problem("refused.bot-cards" if is_bot else "refused.own-phone", seat=peek)
        shown = View(access, peek)
        if viewer.is_host:
            shown.name, shown.next_line = file.name, file.session.record.next_line
        if file.damage:
            shown.damage = file.damage if viewer.is_host else file.damage.for_guests()
        if shown.shown_seat:
            shown.notes = self.seating.named_cards(file.session, shown.shown_seat)
        shown.notices, shown.waiting = self._notices, self._admissions.waiting_for(viewer)
        shown.chores = self._chores.shown_on(viewer.device)
        shown.chores_number = self._chores.number
        return shown

    def exact_position(self, turn: int | None = None) -> Position:
        """With every named card, for the JSON of scripts."""
        record = self._file.session.record
        return (record if turn is None else record.after_turn(turn)).position

    def games(self) -> list[SavedGame]:
        return saved_games(self.store)

    def handle(
        self, viewer: Viewer, command: do.Command, state: str | None = None, sure: bool = False
    ) -> do.Outcome:
        """A `Problem` changes nothing. With `state`, the command counts only in that state."""
        if state is not None and state != self.state:
            raise Changed("refused.outdated")
        if isinstance(command, do.Start | do.Open):
            if not viewer.is_host:
                raise Problem("refused.host-only")
            return self._begin(command)
        access = self._access(viewer)
        try:
            if objection := access.objection(command):
                raise objection
            return self._obey(access, command, sure)
        except Problem as problem:
            header = access.session.header
            problem.names = header.names
            problem.own_names = spoken_and_typed(header.spec.look.names)
            if isinstance(problem, Refusal) and problem.position:
                problem.position = view(problem.position)
            raise

    def refresh(self) -> do.Done | None:
        """Reads what another program has saved. `None` if there is nothing to tell."""
        if self._open is None:
            return None
        file = self._open
        old, damage, rematch = file.session, file.damage, file.rematch
        if not file.reload():
            return None
        if file.rematch != rematch and (done := self._follow(file.with_rematches())):
            return done
        gone, added = parted(old.record, file.session.record)
        if not (gone or added or file.damage or damage) and old.state == self.state:
            return None
        is_played_on = added and not gone and not old.record.has_note(UNDONE)
        return self._tell(old, None if is_played_on else Notice("notice.edited"))

    def next_job(self) -> BotJob | None:
        """The move of the bot that is due."""
        if self._open is None or not (session := self._open.session).awaits_bot:
            return None
        begins = session.public.awaits == "roll" and not session.public.in_play
        unattended = begins and all(seat in session.header.bots for seat in session.in_game)
        return BotJob(partial(_think, session), _pauses(session), unattended)

    @property
    def _file(self) -> GameFile:
        if self._open is None:
            raise Problem("refused.no-game")
        return self._open

    def _access(self, viewer: Viewer) -> Access:
        return Access(viewer, self._file.session, self.seating.phones(self._file.session))

    def _obey(self, access: Access, command: do.Command, sure: bool) -> do.Outcome:
        session = access.session
        match command:
            case do.BotMove(action, state):
                is_due = state == session.state and session.awaits_bot
                return self._save(Change(entered(session.record, action))) if is_due else do.Done()
            case do.Enter(("draw", (card,))) if access.phones and not session.header.deals:
                # Beside phones, a name is a private note (10.7).
                done = self._obey(access, do.Enter(DRAW), sure)
                with suppress(Problem):
                    self._obey(self._access(access.viewer), do.NameCard(card), sure)
                return done
            case do.NameCard(card, old):
                self.seating.name_card(session, access.shown_seat or "", card, old)
            case do.Dismiss(number):
                self._chores.dismiss(access.viewer.device, number)
            case do.Sit() | do.Admit() | do.Stand():
                return self._announce(*self._admissions.handle(access, command))
            case do.SeatBot(seat, level):
                record, notices = starting.bot_seated(session.record, seat, level)
                self._save(Change(record))
                return self._announce(*notices)
            case do.Rematch():
                return self._rematch(access.phones)
            case do.SaveAs(name):
                return self._create(name, session.record, access.phones)
            case _:
                return self._play(access, command, sure)
        return do.Done()

    def _play(self, access: Access, command: do.Command, sure: bool) -> do.Outcome:
        change = change_for(access, command)
        if isinstance(change, do.Ask):
            return change
        if change.question is None or sure:
            return self._save(change)
        moves = chores(access.session, Session(change.record)) if change.notice else ()
        lost = played_turns(access.session.record, change.lost)
        return do.Confirm(change.question, command, self.state, lost, moves)

    def _save(self, change: Change) -> do.Done:
        old = self._file.session
        self._file.save(change.record)
        return self._tell(old, change.notice)

    def _tell(self, old: Session, notice: Notice | None) -> do.Done:
        """What has happened since `old`. It stays for the screens that look later."""
        new = self._file.session
        gone, added = parted(old.record, new.record)
        by_hand = [] if notice else added
        told = (entry for entry in by_hand if not gone or entry.action.verb == "set")
        events = tuple(event for entry in told for event in entry.ruling.events)
        moves, notices = chores(old, new, by_hand), (notice,) if notice else ()
        self._chores.add(moves, new.public)
        if notice or gone or added:
            self._notices = notices
        return do.Done(events, moves, notices)

    def _announce(self, *notices: Notice) -> do.Done:
        self._notices = notices or self._notices
        return do.Done(notices=notices)

    def _begin(self, command: do.Start | do.Open) -> do.Done:
        if isinstance(command, do.Start):
            return self._create(command.name, starting.started(command.setup))
        file = GameFile.open(self.store, command.name, self._for_scripts)
        games = file.with_rematches() if command.follow else [file]
        if not self._for_scripts:
            games[-1].resume(command.setup)
        return self._follow(games) or self._switch(file)

    def _create(self, name: str | None, record: Record, phones: Phones | None = None) -> do.Done:
        """Go on in a new file, which goes again if the table cannot switch to it."""
        file = GameFile(self.store, name or self.store.name(new_title(self.store)), record)
        file.save(record)
        try:
            return self._switch(file, phones)
        except Problem:
            with suppress(Problem):
                self.store.remove(file.name)
            raise

    def _rematch(self, phones: Phones) -> do.Done:
        """One that has begun in another program is joined."""
        old, games = self._file, self._file.with_rematches()
        if not games[-1].session.winner and (done := self._follow(games)):
            return done
        self._create(None, starting.rematch(old.session.record), phones)
        with suppress(Problem):  # A game that is read-only can have a rematch too.
            old.note_rematch(self._file.name)
        return do.Done()

    def _follow(self, games: list[GameFile]) -> do.Done | None:
        """Go on to a game's last rematch, if it has one, with the phones on their seats."""
        seatings = (self.seating.seats.get(game.name) for game in reversed(games))
        with suppress(Problem):
            if len(games) > 1:
                self._switch(games[-1], next(filter(None, seatings), None))
                return self._announce(Notice("notice.rematch", {"file": games[-2].rematch}))
        return None

    def _switch(self, file: GameFile, phones: Phones | None = None) -> do.Done:
        with self.seating.changing():
            self.seating.game = file.name
            self.seating.seats.setdefault(file.name, {}).update(phones or {})
        self._open, self._notices = file, ()
        self._chores, self._admissions = ChoreList(), Admissions(self.seating)
        return do.Done()


def _think(session: Session) -> do.BotMove:
    from referee.session.chance import bot_choice

    return do.BotMove(bot_choice(session.record), session.state)


def _pauses(session: Session) -> int:
    for before, ruling, *_ in session.entries_from(session.record.turn)[-1:]:
        if before.knights.count(None) < ruling.position.knights.count(None):
            return _AFTER_A_KNOCK_OUT
        if before.awaits in ("duel-roll", "save-roll", "defence") or ruling.action.verb == "play":
            return _AFTER_A_SCENE
    return 1
