"""Puts the question that is due: its sentence, its choices, and help while the answer is typed."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from referee.disputes import topic_words
from referee.errors import Problem
from referee.narration import what_is_due
from referee.record.statements import CORRECTIONS
from referee.rules import ROLLS, STAY, Position, apply, legal_actions
from referee.rules.attacks import defence
from referee.rules.cards import pile_due
from referee.rules.knights import STEPS
from referee.spec import OUTSIDE
from referee.terminal.display.board_picture import board_picture
from referee.terminal.display.screen import STYLES, Screen
from referee.terminal.display.terminal import Prompt
from referee.terminal.input_queue import InputQueue
from referee.terminal.lookahead import follow, without_fights
from referee.terminal.masking import HIDDEN, masked
from referee.terminal.reading import label, moves
from referee.terminal.tokens import Token, read_line, starting_with

_PROMPT_LINES = 2


def show_board(screen: Screen, position: Position, lines_to_follow: int | None = None) -> bool:
    """Draws the board, unless it and `lines_to_follow` would scroll unread lines away."""
    terminal = screen.terminal
    console = terminal.console
    box_lines = terminal.redraws and console.encoding.startswith("utf")
    rows = board_picture(position, marks(position), screen.words, console.width - 1, box_lines)
    room = console.height - (screen.unread - 1) - _PROMPT_LINES
    fitting = lines_to_follow is None or len(rows) + lines_to_follow <= room
    if fitting:
        screen.show(Text("\n").join(rows))
    return fitting


def marks(position: Position) -> dict[str, int]:
    """The number of a move to each reachable place; outside goes by the seat of the exit."""
    exits = {field: seat for seat, field in position.game.board.entrances.items()}
    found: dict[str, int] = {}
    for number, move in enumerate(moves(position), 1):
        if move.args[-1] == OUTSIDE:
            found[exits[(position.knights[position.turn], *move.args)[-2] or ""]] = number
        elif move.args != STAY:
            found.setdefault(move.args[-1], number)
    return found


class Prompter:
    def __init__(self, queue: InputQueue, commands: Sequence[str] = ()) -> None:
        self._screen, self._view = queue.screen, queue.host.view
        self._header, self._position = queue.host.view.header, queue.host.position
        self._waiting = queue.waiting()
        self._commands = commands

    def put(self, with_board: bool = False) -> bool:
        """Prints the question and its choices, and returns whether it drew the board."""
        position, screen, drawn = self._position, self._screen, False
        seat = self._header.seats[position.actor]
        if numbered := moves(position):
            labels = (label(position, move, screen.words) for move in numbered)
            rows = screen.rows(dict(enumerate(labels, 1)))
            if with_board and screen.terminal.redraws:
                drawn = show_board(screen, position, len(rows))
            screen.tell(rows)
        elif position.awaits == "draw":
            key = "ask.dealt" if self._header.deals else "ask.draw"
            screen.say(key, seat=seat, pile=pile_due(position))
        elif position.awaits == "defence":
            screen.say("ask.defence", seat=seat, cards=defence(position))
        elif position.awaits != "roll":
            screen.tell([what_is_due(position, screen.words)])
        elif self._waiting:
            screen.say("ask.roll", seat=seat)
        if self._waiting and not screen.terminal.redraws:
            screen.say("waiting", words=self._waiting)
        return drawn

    def prompt(self) -> Prompt:
        position = self._position
        seat, awaits = self._header.seats[position.actor], str(position.awaits)
        if awaits == "monster" and moves(position)[-1].verb == "wizard":
            awaits = "either"
        text = self._screen.text(f"prompt.{awaits}", seat=seat)
        return Prompt(f"{text}> ", f"bold {STYLES[seat]}", self._mask, self._hint, self._complete)

    def example(self) -> str:
        """A legal line for the turn to come."""
        position = apply(self._position, ROLLS[list(STEPS.values()).index(2)]).position
        knight = moves(position)[-1]
        monster = moves(without_fights(apply(position, knight).position))[:1]
        places = (move.args[-1].replace("-", "").lower() for move in (knight, *monster))
        return " ".join((str(position.roll), *places))

    def _mask(self, line: str) -> str:
        return masked(line, self._header, self._position.awaits == "draw")

    def _hint(self, line: str) -> str:
        text, awaits = self._screen.text, str(self._position.awaits)
        if HIDDEN in self._mask(line):
            return text("hint.hidden")
        if line.strip():
            return "  ".join(self._complete(line))
        if self._waiting:
            return text("waiting", words=self._waiting)
        if awaits == "roll" and self._view.can_redo:
            return text("brief.redo")
        if awaits.endswith("roll") and self._header.rolls:
            awaits = "referee-rolls"
        elif awaits == "draw" and self._header.deals:
            awaits = "dealt"
        elif len(moves(self._position)) == 1:
            awaits = "only-move"
        return text(f"hint.{awaits}", example=self.example() if awaits == "roll" else "")

    def _complete(self, line: str) -> list[str]:
        if HIDDEN in self._mask(line):
            return []
        tokens = read_line(line, self._header).tokens
        begun = tokens.pop().text if tokens and not line.endswith((" ", ";")) else ""
        return starting_with(begun, dict.fromkeys(self._next_words(tokens, begun)))

    def _next_words(self, tokens: list[Token], begun: str) -> list[str]:
        table, seats = self._screen.words.entry("input"), self._header.seats
        head = tokens[0] if tokens else Token("")
        if head.word == "rules":
            return topic_words(self._screen.words) if begun else []
        if head.key == "set":
            return [table[key][0] for key in {1: CORRECTIONS, 2: seats}.get(len(tokens), ())]
        if head.word in ("undo", "redo"):
            return [table["turn"][0]]
        if head.word in self._commands:
            named = seats if head.word in ("hand", "leave", "bot", "join", "winner") else ()
            return [table[key][0] for key in named]
        position = self._after(tokens)
        if position is None:
            return []
        playing = tokens and tokens[-1].key == "play"
        ends = [] if playing else [move.args[-1] for move in moves(position)]
        cards = (action.args[0] for action in legal_actions(position) if action.verb == "play")
        keys = (*sorted(ends, key=STAY.__contains__), *cards)
        found = [table[key][0] if key in table else key for key in keys]
        if begun and not tokens:
            found += [*map(self._screen.typed, self._commands), table["set"][0], table["play"][0]]
        return found

    def _after(self, tokens: list[Token]) -> Position | None:
        """Where the finished tokens would lead, if they can be followed."""
        position = self._position
        if tokens and tokens[-1].key in ("play", "knight", "dragon", "wizard"):
            tokens = tokens[:-1]
        with suppress(Problem):
            for ruling, _ in follow(position, tokens):
                position = without_fights(ruling.position)
            return position if position.turn == self._position.turn else None
        return None
