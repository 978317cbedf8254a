"""The loop of `play`: asks what is due, enters the answer, and goes on after any error."""

from contextlib import suppress

from referee import review
from referee.bots import ROLL
from referee.errors import Problem
from referee.rules import Action, legal_actions
from referee.table import Changed, NotSaved, Table, View
from referee.table.commands import Setup, Write
from referee.terminal.changing import change
from referee.terminal.display.screen import AskAgain, Cancelled, Screen
from referee.terminal.entering import take_line, take_waiting
from referee.terminal.host import Host, Pace
from referee.terminal.looking import look
from referee.terminal.opening import tell_damage, tell_opening, tell_packing
from referee.terminal.prompts import Prompter, show_board
from referee.terminal.reading import moves
from referee.terminal.tokens import read_line


class GameLoop:
    def __init__(self, table: Table, screen: Screen, wishes: Setup) -> None:
        """`wishes` are the command line's options, which apply to every new game."""
        self._host, self._screen, self._wishes = Host(table, screen), screen, wishes
        # While a new game is being set up, there is none to look at.
        screen.look = lambda line: screen.header is not None and look(self._host, line)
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
        host, screen = self._host, self._screen
        try:
            self._round()
        except AskAgain:
            screen.say("language.chosen")
        except Cancelled:
            screen.say("cancelled")
        except NotSaved as problem:
            host.pace = Pace.UNTIL_ENTER
            screen.complain(problem)
            if host.waiting or host.awaits_bot:
                screen.warn("file.not-saved")
        except Problem as problem:
            if isinstance(problem, Changed) and self._reload():
                screen.warn("file.enter-again")
            else:
                host.refuse(problem)

    def _round(self) -> None:
        """Enters waiting tokens, or lets a bot move, or else reads and handles one line."""
        host = self._host
        self._reload()
        self._introduce_game()
        if take_waiting(host):
            return
        if host.awaits_bot and host.pace is Pace.RUNNING:
            return self._step_bot()
        paged, text = self._screen.paged, self._ask()
        moved = self._reload()
        if look(host, text):
            return
        line = read_line("quit" if self._exit_means_quit(text) else text, host.view.header)
        if moved and line.command != "quit":
            if text:
                self._screen.warn("file.enter-again")
        elif line.command:
            change(host, line, self._wishes)
            self._board_turn = None
        elif line.tokens:
            before = host.view.state
            take_line(host, line)
            if "#" in text and host.view.state != before:
                host.do(Write((), text[text.index("#") :]))
        elif not text and not paged:
            self._empty_line()

    def _reload(self) -> bool:
        """Tells what another program has saved, and whether the game has changed by it."""
        host, old = self._host, self._host.view
        if done := host.table.refresh():
            host.tell(done)
            tell_damage(host.view, self._screen)
        if changed := host.view.state != old.state:
            host.forget()
            host.clear()
        return changed

    def _introduce_game(self) -> None:
        """Tells the opening at the start, and whenever the game goes on in another file."""
        view, last = self._host.view, self._last
        self._last = view
        self._screen.follow(view.header)
        if last and last.name == view.name:
            return
        if last and last.state != view.state:
            self._host.clear()
            tell_packing(last, self._screen)
        tell_opening(self._host)
        self._host.note(event for part in view.last_turns(1) for event in part.events)

    def _step_bot(self) -> None:
        """Makes one bot move. With no person left, it waits for Enter after each turn."""
        host = self._host
        if host.position.awaits == "roll" and not host.position.in_play:
            host.forget()
            self._screen.tell([""])
        # If the move fails, it must not be tried again until someone presses Enter.
        host.pace = Pace.UNTIL_ENTER
        if job := host.table.next_job():
            host.do(job.think())
        if not ((job := host.table.next_job()) and job.unattended):
            host.pace = Pace.RUNNING

    def _ask(self) -> str:
        host, screen, view = self._host, self._screen, self._host.view
        prompter = Prompter(host)
        new, self._asked = view.state != self._asked, view.state
        if new and view.position.awaits == "roll":
            screen.tell([""])
        if view.winner:
            if new:
                screen.tell(["", *review.tell_summary(review.sum_up(view.game()), screen.words)])
            screen.say("game-over")
        elif host.awaits_bot:
            screen.say("bot.paused")
        elif prompter.put(new and view.turn != self._board_turn and host.pace is Pace.RUNNING):
            self._board_turn = view.turn
        return screen.read(prompter.prompt())

    def _exit_means_quit(self, text: str) -> bool:
        """It asks where `exit` may be the card as well."""
        position, screen = self._host.position, self._screen
        if text.lower() != "exit" or position.awaits == "draw":
            return False
        if Action("play", ("exit",)) not in legal_actions(position):
            return True
        return screen.choose({False: screen.text("exit.card"), True: screen.text("exit.quit")})

    def _empty_line(self) -> None:
        """Enter goes on, rolls, takes the only move, or else shows the board."""
        host, position = self._host, self._host.position
        if position.winner is not None:
            raise EOFError
        host.pace = Pace.RUNNING
        if take_waiting(host) or host.awaits_bot or position.awaits in ("draw", "defence"):
            return
        rolls = host.view.header.rolls and position.awaits.endswith("roll")
        actions = [ROLL] if rolls else moves(position)
        if len(actions) == 1:
            host.weight = 0
            host.enter(actions[0])
        else:
            show_board(self._screen, position)
