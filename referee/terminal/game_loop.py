"""The loop of `play`: ask what is due, take the answer, and let no mishap end the game."""

from collections.abc import Callable

from referee.bots import ROLL
from referee.errors import Problem, Unreadable
from referee.record.open_game import Edited, NotSaved
from referee.rules import Action, legal_actions
from referee.session import Session
from referee.terminal.announcements import Announcer
from referee.terminal.commands import changing, fixing, looking
from referee.terminal.commands.changing import NextGame
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.input_queue import InputQueue, Pace
from referee.terminal.lookahead import check_words
from referee.terminal.opening.briefing import tell_damage, tell_opening, tell_packing
from referee.terminal.out_of_turn import in_turn
from referee.terminal.prompts import Prompter
from referee.terminal.reading import moves
from referee.terminal.tokens import Line, Token, read_line
from referee.words import printable

_LOOKS: dict[str, Callable[[InputQueue, Line], None]] = {
    "help": looking.commands,
    "board": looking.board,
    "status": looking.status,
    "log": looking.log,
    "odds": looking.odds,
    "hint": looking.hint,
    "why": looking.why,
    "rules": looking.dispute,
    "way": looking.dispute,
    "fight": looking.dispute,
    "ask": looking.ask,
    "hand": looking.hand,
    "review": looking.review,
    "scores": looking.scores,
}
_CHANGES: dict[str, Callable[[InputQueue, Line], None]] = {
    "undo": changing.undo,
    "redo": changing.redo,
    "fix": fixing.fix,
    "catch-up": fixing.catch_up,
    "leave": changing.leave,
    "bot": changing.bot,
    "join": changing.join,
}
_COMMANDS = {
    **_LOOKS,
    **_CHANGES,
    "save": changing.save_as,
    "new": changing.new_game,
    "rematch": changing.rematch,
    "quit": changing.stop,
}
_ALONE = ("catch-up", "new", "rematch", "quit", "mercy")
"""The commands that take no further word."""


class GameLoop:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session, self._screen = session, screen
        self._announcer = Announcer(screen)
        self._queue = InputQueue(session, self._announcer, fixing.correct)
        self._asked: object = None
        """The record whose question is on the screen."""
        self._board_turn: int | None = None
        """The turn in which the board was last drawn."""

    def run(self) -> NextGame | None:
        """Until the table stops, or wants another game."""
        wanted = None
        try:
            self._open()
            while True:
                self._guarded_round()
        except NextGame as next_game:
            wanted = next_game
        except (EOFError, KeyboardInterrupt):
            self._session.reload()
        tell_packing(self._session, self._screen)
        return wanted

    def _open(self) -> None:
        session, screen = self._session, self._screen
        screen.follow(session.header)
        tell_opening(self._queue)
        for part in session.view(last_turns=1).log:
            for event in part.events:
                self._announcer.note(event)

    def _guarded_round(self) -> None:
        try:
            self._round()
        except AskAgain:
            self._screen.say("language.chosen")
        except Cancelled:
            self._screen.say("cancelled")
        except Edited:
            self._reload()
            self._screen.warn("file.enter-again")
        except NotSaved as problem:
            self._screen.complain(problem)
            self._screen.warn("file.not-saved")
        except Problem as problem:
            self._announcer.refuse(problem)

    def _round(self) -> None:
        """One thing that happens by itself, or one line from the table."""
        queue = self._queue
        self._reload()
        if tokens := queue.release():
            return self._enter(tokens, fresh=False)
        if queue.awaits_bot and queue.pace is Pace.RUNNING:
            return queue.step_bot()
        paged, text = self._screen.paged, self._ask()
        moved = self._reload()
        if self._look(text):
            return
        line = read_line(text, self._session.header)
        command = self._command(line)
        if moved and (command in _CHANGES or not command):
            self._screen.warn("file.enter-again")
        elif command in _ALONE and line.arguments:
            raise Unreadable("table.no-arguments", typed=line.tokens[0].text)
        elif command:
            self._board_turn = None if command in _CHANGES else self._board_turn
            _COMMANDS[command](queue, line)
        elif line.tokens:
            self._take(line)
        elif not text and not paged:
            self._empty_line(line)

    def _look(self, text: str) -> bool:
        """Answers a question or a command that changes nothing. False for any other line."""
        header, bare = self._session.header, text.partition("#")[0].rstrip()
        asks = bare.endswith("?") and bare != "?"
        line = read_line(bare.rstrip("? ") if asks else text, header)
        command = _LOOKS.get(line.tokens[0].word or "") if line.tokens else None
        if asks and not (command and all(token.known for token in line.arguments)):
            command = looking.what_if
        if command:
            command(self._queue, line)
        return bool(command)

    def _ask(self) -> str:
        session, screen, queue = self._session, self._screen, self._queue
        prompter, position = Prompter(queue, tuple(_COMMANDS)), queue.position
        new, self._asked = session.record is not self._asked, session.record
        if new and position.awaits == "roll":
            screen.tell([""])
        if position.winner is not None:
            if new:
                looking.tell_ending(queue)
            screen.say("game-over")
        elif queue.awaits_bot:
            screen.say("bot.paused")
        else:
            undrawn = session.turn_start() != self._board_turn
            if prompter.put(with_board=new and undrawn and queue.pace is Pace.RUNNING):
                self._board_turn = session.turn_start()
        return screen.read(prompter.prompt())

    def _command(self, line: Line) -> str | None:
        """`exit` is a card, and also what many type to stop."""
        position, screen = self._queue.position, self._screen
        command = line.tokens[0].word if line.tokens else None
        if line.text.lower() != "exit" or position.awaits == "draw":
            return command if command in _COMMANDS else None
        if Action("play", ("exit",)) not in legal_actions(position):
            return "quit"
        return (None, "quit")[screen.choose([screen.text("exit.card"), screen.text("exit.quit")])]

    def _take(self, line: Line) -> None:
        session, screen = self._session, self._screen
        tokens, before = screen.clarified(line.tokens), session.record
        check_words(self._queue.position, tokens, session.header, screen.words)
        self._announcer.new_entry()
        self._enter(tokens, fresh=True)
        if line.comment and session.record is not before:
            session.comment(printable(line.comment))

    def _enter(self, tokens: list[Token], fresh: bool) -> None:
        if fresh or self._queue.position.awaits == "roll":
            tokens = in_turn(self._queue, tokens, self._look)
        if tokens:
            self._queue.take(tokens, fresh)

    def _empty_line(self, line: Line) -> None:
        """Enter goes on, rolls, takes the only move, or else shows the board."""
        queue, position = self._queue, self._queue.position
        if position.winner is not None:
            raise EOFError
        queue.pace = Pace.RUNNING
        if tokens := queue.release():
            return self._enter(tokens, fresh=False)
        if queue.awaits_bot or position.awaits in ("draw", "defence"):
            return
        rolls = self._session.header.rolls and position.awaits.endswith("roll")
        actions = [ROLL] if rolls else moves(position)
        if len(actions) == 1:
            self._announcer.new_entry()
            queue.enter(actions[0])
        else:
            looking.board(queue, line)

    def _reload(self) -> bool:
        """Whether someone has edited the record so that the game itself is another."""
        session, screen = self._session, self._screen
        if (changed := session.reload()) == "same":
            return False
        screen.follow(session.header)
        if session.file and session.file.damage:
            tell_damage(session.file.damage, session, screen)
        else:
            screen.warn("file.reloaded")
        if changed == "game":
            self._queue.forget()
            self._queue.clear()
            looking.status(self._queue, Line("", []))
        return changed == "game"
