"""The loop of `play`: ask what is due, take the answer, and let no mishap end the game."""

import os
from collections.abc import Callable, Sequence

from referee.bots import ROLL
from referee.errors import Problem, Unreadable
from referee.record.vocabulary import keyword
from referee.rules import Action
from referee.table.chance import bot_action
from referee.table.chronicle import present_turn
from referee.table.display.screen import Cancelled, OtherLanguage, Screen
from referee.table.entering.choices import possible_cards
from referee.table.entering.clerk import Clerk
from referee.table.entering.questions import Question
from referee.table.entering.retyping import without_repeats
from referee.table.herald import Herald
from referee.table.looking import Looking
from referee.table.match import Match, actions_of
from referee.table.mending.correcting import Correcting
from referee.table.mending.fixing import fix
from referee.table.mending.undoing import Undoing
from referee.table.opening.briefing import tell_damage, tell_opening, tell_packing
from referee.table.saving import Edited, NotSaved, SavedGame
from referee.table.spelling import session_word, split_words
from referee.words import printable


class Session:
    def __init__(self, match: Match, screen: Screen) -> None:
        self._match = match
        self._screen = screen
        self._herald = Herald(screen)
        self._clerk = Clerk(match, self._herald)
        self._correcting = Correcting(self._clerk)
        self._clerk.correct = self._correcting.correct
        self._line = ""
        self._another = False
        self._asked: object = None
        """The state whose question is on the screen."""
        looking, undoing = Looking(match, self._herald), Undoing(match, self._herald)
        self._looks: dict[str, Callable[[Sequence[str]], None]] = {
            "help": looking.help,
            "board": looking.board,
            "status": looking.status,
            "log": looking.log,
            "why": looking.why,
            "rules": looking.rules,
            "odds": looking.odds,
            "hint": looking.hint,
            "fight": looking.fight,
            "new": self._new_game,
            "hand": looking.hand,
            "leave": self._correcting.leave,
            "save": self._save_as,
            "quit": self._quit,
        }
        self._rewinds: dict[str, Callable[[Sequence[str]], None]] = {
            "undo": undoing.undo,
            "redo": undoing.redo,
            "fix": lambda words: fix(match, self._herald, words),
        }

    def run(self) -> bool:
        """Until the table stops; True if it wants another game."""
        try:
            self._open()
            while not self._another:
                self._guarded(self._round)
        except (EOFError, KeyboardInterrupt):
            self._match.reload()
        tell_packing(self._match, self._screen)
        return self._another

    def _open(self) -> None:
        match, screen = self._match, self._screen
        screen.seat(match.header.names, match.header.bots)
        tell_opening(match, screen)
        for entry in match.record.entries[-1:]:
            for event in entry.ruling.events:
                self._herald.note(event)
        if match.file and match.file.damage:
            tell_damage(match.file.damage, match, screen)
        elif match.header.rolls:
            screen.say("brief.rolled-for")
        elif match.position.awaits == "roll" and not match.awaits_bot:
            screen.say("brief.one-line", example=Question(self._clerk).example())

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except OtherLanguage:
            self._screen.say("language.chosen")
        except Cancelled:
            self._screen.say("cancelled")
        except Edited:
            self._reload()
            self._screen.warn("file.enter-again")
        except NotSaved as trouble:
            self._clerk.stalled = True
            self._screen.complain(trouble.problem)
            self._screen.warn("file.not-saved")
        except Problem as problem:
            self._herald.refuse(problem)

    def _round(self) -> None:
        """One thing that happens by itself, or one line from the table."""
        self._reload()
        clerk = self._clerk
        if not clerk.stalled and (self._correcting.catch_up() or self._bot() or clerk.go_on()):
            return
        self._line = self._ask()
        words = split_words(self._line)
        moved = self._reload()
        command = self._command(words)
        if command in self._looks:
            self._looks[command](words[1:])
        elif moved:
            self._screen.warn("file.enter-again")
        elif command:
            clerk.held.clear()
            clerk.stalled = False
            self._correcting.postponed.clear()
            self._rewinds[command](words[1:])
        elif words:
            self._enter(words)
        elif not self._line:
            self._empty_line()

    def _ask(self) -> str:
        match, screen = self._match, self._screen
        question = Question(self._clerk, (*self._looks, *self._rewinds))
        state = match.record, match.veiled
        new = state != self._asked
        self._asked = state
        if new and match.position.awaits == "roll":
            screen.tell([""])
        if match.position.winner is not None:
            screen.say("game-over", seat=match.header.seats[match.position.winner])
        elif match.awaits_bot:
            screen.say("bot.paused")
        else:
            question.put(with_board=new and not self._clerk.stalled)
        return screen.read(question.prompt())

    def _command(self, words: Sequence[str]) -> str | None:
        command = session_word(words[0]) if words else None
        if len(words) == 1 and keyword(words[0]) == words[0].lower() == "exit":
            return self._card_or_quit()
        return command if command in (*self._looks, *self._rewinds) else None

    def _card_or_quit(self) -> str | None:
        position, screen = self._match.position, self._screen
        if position.awaits == "draw":
            return None
        if Action("play", ("exit",)) not in possible_cards(position):
            return "quit"
        return (None, "quit")[screen.choose([screen.text("exit.card"), screen.text("exit.quit")])]

    def _enter(self, words: list[str]) -> None:
        self._herald.new_entry()
        before = self._match.record
        if keyword(words[0]) == "set":
            words = self._correcting.spelled_out(words)
        if words := without_repeats(self._clerk, words):
            self._clerk.take(words)
        comment = "".join(self._line.partition("#")[1:])
        if comment and self._match.record is not before:
            commented = self._match.record.extended((), printable(comment))
            self._match.replace(commented, self._match.veiled)

    def _empty_line(self) -> None:
        match, clerk = self._match, self._clerk
        stalled, clerk.stalled = clerk.stalled, False
        if match.position.winner is not None:
            raise EOFError
        if match.awaits_bot or (stalled and clerk.go_on()):
            return
        if match.header.rolls and match.position.awaits.endswith("roll"):
            self._herald.new_entry()
            clerk.enter(ROLL)
        elif match.position.awaits not in ("draw", "defence"):
            self._looks["board"](())

    def _bot(self) -> bool:
        """With no person left in the game, the bots wait for Enter after each turn."""
        match, clerk = self._match, self._clerk
        if not match.awaits_bot:
            return False
        if present_turn(match.record) == len(match.record.entries):
            clerk.forget()
            self._screen.tell([""])
        # If the move fails, it must not be tried again until someone presses Enter.
        clerk.stalled = True
        clerk.enter(bot_action(match))
        standing = (player for player, place in enumerate(match.position.knights) if place)
        ended = match.record.entries[-1].ends_turn
        clerk.stalled = ended and all(map(match.is_bot, standing))
        return True

    def _reload(self) -> bool:
        """Whether someone has edited the record so that the game itself is another."""
        match, screen = self._match, self._screen
        old = match.record
        if not match.reload():
            return False
        screen.seat(match.header.names, match.header.bots)
        if match.file and match.file.damage:
            tell_damage(match.file.damage, match, screen)
        else:
            screen.warn("file.reloaded")
        same_header = old.header.lines() == match.header.lines()
        if same_header and actions_of(old) == actions_of(match.record):
            return False
        self._clerk.forget()
        self._correcting.postponed.clear()
        self._looks["status"](())
        return True

    def _save_as(self, words: Sequence[str]) -> None:
        match = self._match
        if words:
            path = os.path.expanduser(self._line.split(maxsplit=1)[-1].strip('"'))
            if not path.isprintable():
                raise Unreadable("file.missing")
            file = SavedGame(path)
            file.create(match.record)
            match.file = file
        if match.file:
            self._screen.say("brief.saved", file=match.file.path)

    def _new_game(self, _: Sequence[str]) -> None:
        self._another = self._match.position.winner is not None or self._screen.confirm("new-game")

    def _quit(self, _: Sequence[str]) -> None:
        raise EOFError
