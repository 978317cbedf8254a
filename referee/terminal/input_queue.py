"""Enters a line one action at a time, and keeps the tokens that are not due yet."""

from enum import Enum, auto

from referee.errors import Problem, Unreadable
from referee.rules import DRAW, Action, Position
from referee.rules.cards import pile_due
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.table import Changed, NotSaved, stage
from referee.terminal.display.screen import Cancelled
from referee.terminal.host import Host
from referee.terminal.lookahead import check_order, in_order
from referee.terminal.masking import masked
from referee.terminal.reading import (
    NEXT_TURN,
    SECRET_DRAW,
    Step,
    ends_turn,
    is_named_die,
    is_whole_turn,
    label,
    moves,
    read_step,
    waits_for,
)
from referee.terminal.tokens import END, Token, joined, read_line, trimmed


class Pace(Enum):
    RUNNING = auto()
    """Bots move, and waiting tokens are entered when their time comes."""
    AFTER_MISTAKE = auto()
    """Part of a line was refused. The next line may correct it, or repeat the whole line."""
    UNTIL_ENTER = auto()
    """A save has failed, or only bots are left and have played a turn."""


class InputQueue:
    def __init__(self, host: Host) -> None:
        self.host, self.screen = host, host.screen
        self.pace = Pace.RUNNING
        self._waiting: dict[str, list[Token]] = {}
        """By the moment that they wait for, which is one of those that `_moments` gives."""

    def waiting(self) -> str:
        """The waiting tokens, fit for the screen."""
        return masked("; ".join(map(joined, self._waiting.values())), self.screen.header)

    def hold(self, tokens: list[Token], until: str) -> None:
        self._waiting[until] = tokens

    def release(self) -> list[Token]:
        """Removes and returns the waiting tokens that are due, if there are any."""
        position = self.host.position
        if self.pace is Pace.RUNNING and not self.host.awaits_bot:
            for moment in _moments(position):
                tokens = self._waiting.get(moment)
                if tokens and (moment == NEXT_TURN or not waits_for(position, tokens, fresh=False)):
                    return self._waiting.pop(moment)
        return []

    def forget(self) -> None:
        """Discards the waiting tokens, and says so."""
        while self._waiting:
            self.not_entered(self._waiting.popitem()[1])

    def clear(self) -> None:
        """Discards the waiting tokens without a message, and lets the bots move again."""
        self._waiting, self.pace = {}, Pace.RUNNING

    def not_entered(self, tokens: list[Token]) -> None:
        self.screen.warn("not-entered", words=masked(joined(tokens), self.screen.header))

    def take(self, tokens: list[Token], fresh: bool = True) -> None:
        """Enters the tokens as far as they are due. `fresh` ones have just been typed."""
        numbered, number = moves(self.host.position), tokens[0].number
        if fresh and numbered and len(tokens) == 1 and number is not None:
            if not 0 < number <= len(numbered):
                raise Unreadable("table.no-such-choice", count=len(numbered))
            self.pace = Pace.RUNNING
            return self.enter(numbered[number - 1])
        if not self.host.awaits_bot:
            check_order(self.host.position, tokens)
        self.pace = Pace.RUNNING
        self._work(tokens, fresh)

    def enter(self, action: Action, from_record: bool = False) -> None:
        before = self.host.position
        self.host.enter(action, from_record)
        self._drop_missed(before, self.host.position)

    def _work(self, tokens: list[Token], fresh: bool) -> None:
        turn_over, from_record = False, any(token.text == END for token in tokens)
        while tokens := trimmed(tokens):
            position = self.host.position
            tokens = in_order(position, tokens)
            if self.host.awaits_bot and position.arrival and tokens[0].number is not None:
                self.screen.warn("bot.own-die")
                tokens = tokens[1:]
                continue
            later = waits_for(position, tokens, fresh)
            if tokens[0].key != "set" and (self.host.awaits_bot or turn_over):
                this_turn = not (turn_over or is_whole_turn(position, tokens))
                later = stage(position) if this_turn else NEXT_TURN
            if later:
                if fresh and position.awaits != "roll":
                    self.screen.warn("first-this")
                return self.hold(tokens, later)
            step = read_step(position, tokens)
            try:
                if step.longer and self.screen.confirm("walks-on", word=tokens[step.length].place):
                    step = step.longer
                action = self._chosen(step, listed=(tokens[0].key, step.length) == ("play", 1))
                self.enter(action, from_record)
            except NotSaved:
                self.hold(tokens, stage(position))
                raise
            except Changed:
                raise
            except (Problem, Cancelled) as trouble:
                if isinstance(trouble, Problem):
                    self.host.refuse(trouble)
                return self._await_correction(tokens[: step.length], tokens[step.length :])
            tokens, fresh = tokens[step.length :], False
            turn_over = turn_over or ends_turn(position, self.host.position)

    def _chosen(self, step: Step, listed: bool) -> Action:
        """The step's action. It asks if there are several, or if `listed` is set."""
        if step.problem:
            raise step.problem
        options, screen = step.options, self.screen
        if len(options) == 1 and not listed:
            return self._named_draw() if options[0] == SECRET_DRAW else options[0]
        verb = options[0].verb
        screen.say(f"which.{verb}", seat=options[0].args[1] if verb == "set" else None)
        names = [act.verb if verb in ("dragon", "wizard") else act.args[0] for act in options]
        labels = [label(self.host.position, action, screen.words) for action in options]
        return options[screen.choose(labels, names if verb != "knight" else ())]

    def _named_draw(self) -> Action:
        if self.host.view.header.deals:
            return DRAW
        pile, screen = pile_due(self.host.position), self.screen
        cards = [card for card in CARDS if CARDS[card] == pile]
        prompt = screen.text("name-card" if screen.terminal.hides else "name-card-openly")
        while typed := read_line(screen.privately(prompt), self.host.view.header).tokens:
            if len(typed) == 1 and typed[0].key in cards:
                return Action("draw", (typed[0].key,))
            screen.warn("not-in-pile", cards=cards)
        raise Cancelled

    def _await_correction(self, refused: list[Token], rest: list[Token]) -> None:
        """Pauses after a refusal, and keeps the moves in `rest` until they are due."""
        self.pace = Pace.AFTER_MISTAKE
        if not (rest := trimmed(rest)):
            return
        # The correction may well be a card that follows, which must not be played twice.
        if self.host.position.awaits != "knight" or any(token.key in CARDS for token in rest):
            return self.not_entered(rest)
        walked = any(token.place for token in refused)
        self.hold(rest, "monster" if walked else "knight")

    def _drop_missed(self, before: Position, now: Position) -> None:
        """Discards the tokens whose moment has passed without them."""
        if now.winner is not None:
            return self.forget()
        for moment in list(self._waiting):
            passed = moment in _moments(before) and moment not in _moments(now)
            if passed or (moment in SEATS and not now.arrival):
                tokens = self._waiting.pop(moment)
                # So few tokens only repeat the move that was just entered.
                if len(tokens) > 2 or is_named_die(tokens):
                    self.not_entered(tokens)


def _moments(position: Position) -> tuple[str, ...]:
    """What tokens may have waited for: a stage of the turn, a seat's die, or the next turn."""
    if position.awaits == "roll":
        return stage(position), NEXT_TURN
    if position.awaits.endswith("roll"):
        return position.game.seats[position.actor], stage(position)
    return (stage(position),)
