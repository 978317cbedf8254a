"""The loop of `play`: asks what is due, enters the answer, and goes on after any error."""

from collections.abc import Callable
from contextlib import suppress

from referee.bots import ROLL
from referee.errors import Problem, Unreadable
from referee.rules import Action, legal_actions
from referee.table import Changed, NotSaved, Table, View
from referee.table.commands import Setup, Write
from referee.terminal.commands import changing, fixing, looking
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.host import Host
from referee.terminal.input_queue import InputQueue, Pace
from referee.terminal.lookahead import check_words
from referee.terminal.opening.briefing import tell_damage, tell_opening, tell_packing
from referee.terminal.opening.starting import new_game
from referee.terminal.out_of_turn import in_turn
from referee.terminal.prompts import Prompter
from referee.terminal.reading import moves
from referee.terminal.tokens import Line, Token, read_line

_LOOKS: dict[str, Callable[[Host, Line], None]] = {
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
_CHANGES: dict[str, Callable[[Host, Line], None]] = {
    "undo": changing.undo,
    "redo": changing.redo,
    "fix": fixing.fix,
    "catch-up": fixing.catch_up,
    "leave": changing.leave,
    "bot": changing.bot,
    "join": changing.join,
    "house-rules": changing.house_rules,
    "mercy": changing.bring_back,
    "winner": changing.winner,
    "rematch": changing.rematch,
}
_COMMANDS = (*_LOOKS, *_CHANGES, "save", "new", "quit")
_ALONE = ("catch-up", "house-rules", "mercy", "new", "rematch", "quit")
"""The commands that take no further word."""


class GameLoop:
    def __init__(self, table: Table, screen: Screen, wishes: Setup) -> None:
        """`wishes` are the command line's options, which apply to every new game."""
        self._host, self._screen, self._wishes = Host(table, screen), screen, wishes
        self._queue = InputQueue(self._host)
        screen.look = self._look
        self._last: View | None = None
        """The view of the last round."""
        self._asked = ""
        """The state whose question is on the screen."""
        self._board_turn: int | None = None
        """The turn in which the board was last drawn."""

    def run(self) -> None:
        """Plays until `quit`, Ctrl-C or the end of the input."""
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                self._guarded_round()
        tell_packing(self._host.view, self._screen)

    def _guarded_round(self) -> None:
        try:
            self._round()
        except AskAgain:
            self._screen.say("language.chosen")
        except Cancelled:
            self._screen.say("cancelled")
        except NotSaved as problem:
            self._queue.pace = Pace.UNTIL_ENTER
            self._screen.complain(problem)
            if self._queue.waiting() or self._host.awaits_bot:
                self._screen.warn("file.not-saved")
        except Problem as problem:
            if isinstance(problem, Changed) and self._reload():
                self._screen.warn("file.enter-again")
            else:
                self._host.refuse(problem)

    def _round(self) -> None:
        """Enters waiting tokens, or lets a bot move, or else reads and handles one line."""
        host, queue = self._host, self._queue
        self._reload()
        self._introduce_game()
        if tokens := queue.release():
            return self._enter(tokens, fresh=False)
        if host.awaits_bot and queue.pace is Pace.RUNNING:
            return self._step_bot()
        paged, text = self._screen.paged, self._ask()
        moved = self._reload()
        if self._look(text):
            return
        line = read_line(text, host.view.header)
        command = self._command(line)
        if moved and command != "quit":
            if text:
                self._screen.warn("file.enter-again")
        elif command:
            self._obey(command, line)
        elif line.tokens:
            self._take(line)
        elif not text and not paged:
            self._empty_line(line)

    def _introduce_game(self) -> None:
        """Tells the opening at the start, and whenever the game goes on in another file."""
        view, last = self._host.view, self._last
        self._last = view
        if last and last.name == view.name:
            return
        if last and last.state != view.state:
            self._queue.clear()
            tell_packing(last, self._screen)
        tell_opening(self._queue)
        self._host.note(event for part in view.last_turns(1) for event in part.events)

    def _step_bot(self) -> None:
        """Makes one bot move. With no person left, it waits for Enter after each turn."""
        table, position = self._host.table, self._host.position
        if position.awaits == "roll" and not position.in_play:
            self._queue.forget()
            self._screen.tell([""])
        # If the move fails, it must not be tried again until someone presses Enter.
        self._queue.pace = Pace.UNTIL_ENTER
        if job := table.next_job():
            self._host.do(job.think())
        if not ((job := table.next_job()) and job.unattended):
            self._queue.pace = Pace.RUNNING

    def _obey(self, command: str, line: Line) -> None:
        host = self._host
        if command in _ALONE and line.arguments:
            raise Unreadable("table.no-arguments", typed=line.tokens[0].text)
        if command == "quit":
            raise EOFError
        if command == "save":
            return changing.save_as(host, line)
        if command == "new":
            changing.put_aside(host)
            host.do(new_game(self._screen, self._wishes))
            return
        _CHANGES[command](host, line)
        self._queue.clear()
        self._board_turn = None

    def _look(self, text: str) -> bool:
        """Answers a question or a command that changes nothing. False for any other line."""
        header, bare = self._host.view.header, text.partition("#")[0].rstrip()
        asks = bare.endswith("?") and bare != "?"
        line = read_line(bare.rstrip("? ") if asks else text, header)
        command = _LOOKS.get(line.tokens[0].word or "") if line.tokens else None
        if asks and not (command and all(token.known for token in line.arguments)):
            command = looking.what_if
        if command:
            command(self._host, line)
        return bool(command)

    def _ask(self) -> str:
        host, screen, queue = self._host, self._screen, self._queue
        prompter, position = Prompter(queue, _COMMANDS), host.position
        new, self._asked = host.view.state != self._asked, host.view.state
        if new and position.awaits == "roll":
            screen.tell([""])
        if position.winner is not None:
            if new:
                looking.tell_ending(host)
            screen.say("game-over")
        elif host.awaits_bot:
            screen.say("bot.paused")
        else:
            undrawn = host.view.turn != self._board_turn
            if prompter.put(with_board=new and undrawn and queue.pace is Pace.RUNNING):
                self._board_turn = host.view.turn
        return screen.read(prompter.prompt())

    def _command(self, line: Line) -> str | None:
        """The command that begins the line, if any. `exit` may be the card or mean `quit`."""
        position, screen = self._host.position, self._screen
        command = line.tokens[0].word if line.tokens else None
        if line.text.lower() != "exit" or position.awaits == "draw":
            return command if command in _COMMANDS else None
        if Action("play", ("exit",)) not in legal_actions(position):
            return "quit"
        return (None, "quit")[screen.choose([screen.text("exit.card"), screen.text("exit.quit")])]

    def _take(self, line: Line) -> None:
        host, screen = self._host, self._screen
        tokens, before = screen.clarified(line.tokens), host.view.state
        check_words(host.position, tokens, host.view.header, screen.words)
        host.new_entry()
        self._enter(tokens, fresh=True)
        if line.comment and host.view.state != before:
            host.do(Write((), line.comment))

    def _enter(self, tokens: list[Token], fresh: bool) -> None:
        if fresh or self._host.position.awaits == "roll":
            tokens = in_turn(self._queue, tokens)
        if tokens:
            self._queue.take(tokens, fresh)

    def _empty_line(self, line: Line) -> None:
        """Enter goes on, rolls, takes the only move, or else shows the board."""
        queue, position = self._queue, self._host.position
        if position.winner is not None:
            raise EOFError
        queue.pace = Pace.RUNNING
        if tokens := queue.release():
            return self._enter(tokens, fresh=False)
        if self._host.awaits_bot or position.awaits in ("draw", "defence"):
            return
        rolls = self._host.view.header.rolls and position.awaits.endswith("roll")
        actions = [ROLL] if rolls else moves(position)
        if len(actions) == 1:
            self._host.new_entry()
            queue.enter(actions[0])
        else:
            looking.board(self._host, line)

    def _reload(self) -> bool:
        """Tells what another program has saved, and whether the game has changed by it."""
        host, old = self._host, self._host.view
        if (done := host.table.refresh()) is None:
            return False
        host.tell(done)
        tell_damage(host.view, self._screen)
        if host.view.state != old.state:
            self._queue.forget()
            self._queue.clear()
        return host.view.state != old.state
