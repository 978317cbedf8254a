"""Puts the question that is due: its sentence, its choices, and help while the answer is typed."""

from contextlib import suppress

from rich.text import Text

from referee.disputes import topic_words
from referee.errors import Problem
from referee.narration import what_is_due
from referee.record.statements import CORRECTIONS
from referee.rules import ROLLS, STAY, STEPS, Action, Position, apply, legal_actions
from referee.rules.attacks import defence
from referee.rules.cards import pile_due
from referee.rules.position import FIGURES
from referee.table import choice
from referee.terminal.display.board_picture import board_picture
from referee.terminal.display.screen import STYLES, Screen
from referee.terminal.display.terminal import Prompt
from referee.terminal.host import Host
from referee.terminal.reading import follow, moves, without_fights
from referee.terminal.tokens import HIDDEN, Line, commands, joined, masked, read_line, starting_with
from referee.words import Words

_PROMPT_LINES = 2


def show_board(screen: Screen, position: Position, lines_to_follow: int | None = None) -> bool:
    """Draws the board, unless it and `lines_to_follow` would scroll unread lines away."""
    terminal = screen.terminal
    console = terminal.console
    box_lines = terminal.redraws and console.encoding.startswith("utf")
    rows = board_picture(position, screen.words, console.width - 1, box_lines)
    room = console.height - (terminal.unread - 1) - _PROMPT_LINES
    fitting = lines_to_follow is None or len(rows) + lines_to_follow <= room
    if fitting:
        terminal.show(Text("\n").join(rows))
    return fitting


def label(position: Position, action: Action, words: Words) -> str:
    """Where a move ends, and whatever tells it from another that ends there."""
    if action.verb == "play":
        return words.say("table.cards", cards=action.args)
    if action.verb == "set":
        return words.say(f"table.set.{action.args[0]}")
    if action.args == STAY:
        return words.say("table.move.stay")
    either = action.verb != "knight" and moves(position)[-1].verb == "wizard"
    place = words.say(f"table.move.{action.verb if either else 'place'}", place=action.args[-1])
    notes = [words.say(f"table.move.{note}") for note in choice(position, action).notes]
    return f"{place} ({', '.join(notes)})" if notes else place


def example(position: Position) -> str:
    """A legal line for the turn to come."""
    position = apply(position, ROLLS[list(STEPS.values()).index(2)]).position
    knight = moves(position)[-1]
    monster = moves(without_fights(apply(position, knight).position))[:1]
    places = (move.args[-1].replace("-", "").lower() for move in (knight, *monster))
    return " ".join((str(position.roll), *places))


class Prompter:
    def __init__(self, host: Host, takes_commands: bool = True) -> None:
        self._screen, self._view, self._position = host.screen, host.view, host.position
        self._seat = host.view.header.seats[host.position.actor]
        self._waiting = masked("; ".join(map(joined, host.waiting.values())), host.view.header)
        self._commands = commands(host.screen.words) if takes_commands else []

    def put(self, with_board: bool = False) -> bool:
        """Prints the question and its choices, and returns whether it drew the board."""
        position, screen, drawn = self._position, self._screen, False
        if numbered := moves(position):
            rows = screen.rows(label(position, move, screen.words) for move in numbered)
            if with_board and screen.terminal.redraws:
                drawn = show_board(screen, position, len(rows))
            screen.tell(rows)
        elif position.awaits == "draw":
            key = "ask.dealt" if self._view.header.deals else "ask.draw"
            screen.say(key, seat=self._seat, pile=pile_due(position))
        elif position.awaits == "defence":
            screen.say("ask.defence", seat=self._seat, cards=defence(position))
        elif position.awaits != "roll":
            screen.tell([what_is_due(position, screen.words)])
        elif self._waiting:
            screen.say("ask.roll", seat=self._seat)
        if self._waiting and not screen.terminal.redraws:
            screen.say("waiting", words=self._waiting)
        return drawn

    def prompt(self) -> Prompt:
        seat, awaits = self._seat, str(self._position.awaits)
        if awaits == "monster" and moves(self._position)[-1].verb == "wizard":
            awaits = "either"
        text = self._screen.text(f"prompt.{awaits}", seat=seat)
        return Prompt(f"{text}> ", f"bold {STYLES[seat]}", self._mask, self._hint, self._complete)

    def _mask(self, line: str) -> str:
        return masked(line, self._view.header, self._position.awaits == "draw")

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
        if awaits.endswith("roll") and self._view.header.rolls:
            awaits = "referee-rolls"
        elif awaits == "draw" and self._view.header.deals:
            awaits = "dealt"
        elif len(moves(self._position)) == 1:
            awaits = "only-move"
        return text(f"hint.{awaits}", example=example(self._position) if awaits == "roll" else "")

    def _complete(self, text: str) -> list[str]:
        if HIDDEN in self._mask(text):
            return []
        line, words = read_line(text, self._view.header), self._screen.words
        begun = ""
        if line.tokens and not text.endswith((" ", ";")):
            begun = line.tokens.pop().text
        if line.command == "rules":
            return starting_with(begun, topic_words(words)) if begun else []
        table = words.entry("input")
        found = [table[key][0] if key in table else key for key in self._next_keys(line)]
        if begun and not line.tokens:
            found += [*self._commands, table["set"][0], table["play"][0]]
        return starting_with(begun, dict.fromkeys(found))

    def _next_keys(self, line: Line) -> list[str]:
        """The keywords and places that could follow the line."""
        position, tokens, seats = self._position, line.tokens, self._view.header.seats
        if tokens and tokens[0].key == "set":
            return [*{1: CORRECTIONS, 2: seats}.get(len(tokens), ())]
        if line.command in ("undo", "redo"):
            return ["turn"]
        if line.command and self._commands:
            return [*seats] if line.command in ("hand", "leave", "bot", "join", "winner") else []
        last = tokens[-1].key if tokens else None
        if last in ("play", *FIGURES):
            tokens = tokens[:-1]
        with suppress(Problem):
            for ruling, _ in follow(position, tokens):
                position = without_fights(ruling.position)
            if position.turn == self._position.turn:
                ends = [] if last == "play" else [move.args[-1] for move in moves(position)]
                cards = (act.args[0] for act in legal_actions(position) if act.verb == "play")
                return [*sorted(ends, key=STAY.__contains__), *cards]
        return []
