"""`fix` changes an earlier entry, and `catch-up` asks where everything stands."""

from collections import Counter

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import tell_events, tell_hand
from referee.record.statements import parse_action
from referee.rules import Action, Position, apply
from referee.spec import SEATS
from referee.spec.deck import PILES, deck
from referee.table.commands import Ask, CatchUp, Done, Fix
from referee.terminal.display.screen import AskAgain, Cancelled
from referee.terminal.host import Host
from referee.terminal.input_queue import InputQueue
from referee.terminal.lookahead import check_words
from referee.terminal.prompts import Prompter
from referee.terminal.tokens import Line, Token, phrases, read_line, session_word
from referee.typed_text import fold

_LISTED = 6


class _Trial(Host):
    """Collects the answers for a `Fix` instead of entering them."""

    def begin(self, asked: Ask) -> None:
        self.view, self._position = asked.view, asked.view.position
        self.actions: list[Action] = []

    @property
    def position(self) -> Position:
        return self._position

    def enter(self, action: Action, from_record: bool = False) -> None:
        self._position = apply(self._position, action).position
        self.actions.append(action)


def fix(host: Host, line: Line) -> None:
    screen, turn = host.screen, _which_turn(host, line.arguments)
    entries = host.view.fixable(turn)
    if not entries:
        raise Refusal("table.fix.only-bot")
    heading = screen.text("fix.heading", number=turn, seat=entries[0].seat)
    screen.say("fix.which-entry", turn=heading)
    labels = [tell_events(entry.events, screen.words) for entry in entries]
    outcome: Done | Ask = host.do(Fix(turn, screen.choose(labels, whole_line=0)))
    trial = _Trial(host.table, screen)
    queue = InputQueue(trial)
    while isinstance(outcome, Ask):
        trial.begin(outcome)
        first, old = not outcome.command.answers, tell_events(outcome.old.events, screen.words)
        if not _take_waiting(queue):
            screen.say("fix.instead" if first else "fix.gap", number=outcome.old.number, old=old)
            if not _take_line(queue) and first:
                raise Cancelled
        while queue.waiting() and not trial.awaits_bot:
            if not (_take_waiting(queue) or _take_line(queue)):
                break
        outcome = host.do(outcome.command.answering(*trial.actions))


def _take_waiting(queue: InputQueue) -> bool:
    if tokens := queue.release():
        queue.take(tokens, fresh=False)
    return bool(tokens)


def _take_line(queue: InputQueue) -> bool:
    """Asks until something is entered or `delete` is typed. False if an empty line gives up."""
    trial, screen, before = queue.host, queue.screen, queue.host.position
    while trial.position is before:
        prompter = Prompter(queue)
        prompter.put()
        line = read_line(screen.ask(prompter.prompt()), trial.view.header)
        tokens = screen.clarified(line.tokens)
        if not tokens or tokens[0].word == "delete":
            return bool(tokens)
        try:
            check_words(before, tokens, trial.view.header, screen.words)
            queue.take(tokens)
        except Problem as problem:
            screen.complain(problem)
    return True


def _which_turn(host: Host, tokens: list[Token]) -> int:
    screen, view = host.screen, host.view
    if not view.turn:
        raise Refusal("table.fix.nothing")
    if not tokens:
        screen.say("fix.which-turn")
        turns = (part for part in view.last_turns(_LISTED) if part.seat)
        screen.offer({part.turn: tell_events(part.events, screen.words) for part in turns})
        tokens = read_line(screen.ask(), view.header).tokens
    if not tokens:
        raise Cancelled
    if len(tokens) > 1 or not 0 < (number := tokens[0].number or 0) <= view.turn:
        raise Unreadable("table.fix.no-such-turn", count=view.turn)
    return number


def catch_up(host: Host, _: Line) -> None:
    """Asks where each figure stands, and enters the changes. `undo` goes one question back."""
    screen, standing = host.screen, host.view.standing
    subjects, answers = list(standing), list[Action]()
    screen.say("catch-up.how")
    while len(answers) < len(subjects):
        subject = subjects[len(answers)]
        out = Action("set", ("knight", *subject[1:], "out")) in answers and subject[0] == "hand"
        try:
            answer = standing[subject] if out else _ask(host, subject, standing[subject])
            if answer is None:
                del answers[-1:]
                continue
            if [*answers, answer] == list(standing.values()):
                screen.say("catch-up.same")
            elif len(answers) + 1 == len(subjects):
                host.do(CatchUp([*answers, answer]))
            answers.append(answer)
        except AskAgain:
            continue
        except Problem as problem:
            screen.complain(problem)


def _ask(host: Host, subject: tuple[str, ...], standing: Action) -> Action | None:
    """The correction that the answer means, or `None` for `undo`."""
    header, screen, value = host.view.header, host.screen, standing.args[len(subject) :]
    if subject[0] == "hand":
        now = tell_hand(value, screen.words)
    else:
        key = "out" if value == ("out",) else "seat" if value[0] in SEATS else "place"
        now = screen.text(f"catch-up.now.{key}", value=value[0])
    label = screen.text(f"catch-up.{subject[0]}", seat=subject[-1], now=now)
    hint = screen.text("catch-up." + {"hand": "counts", "knight": "enter"}.get(subject[0], "plain"))
    typed = screen.read_aside(screen.prompt(label), hint)
    if session_word(typed) in ("cancel", "quit"):
        raise Cancelled
    tokens = read_line(typed, header).tokens
    if not tokens or session_word(typed) == "undo":
        return None if tokens else standing
    if subject[0] == "hand":
        words = _backs(tokens)
    else:
        words = [token.written for token in screen.clarified(tokens)]
    return parse_action(["set", *subject, *words], header.spec.board)


def _backs(tokens: list[Token]) -> list[str]:
    """The colours of a hand that is typed as `2 1`, `two yellow, one blue`, `blue` or `none`."""
    tokens = [token for token in tokens if fold(token.text) not in phrases("catch-up.fillers")]
    counts = [token.number for token in tokens if token.number is not None]
    if len(tokens) == len(counts) == len(PILES):
        backs = Counter(dict(zip(PILES, counts, strict=True)))
    elif counts == [0] * len(tokens) and tokens:
        backs = Counter()
    else:
        backs, count = Counter(), None
        for token in tokens:
            if token.key in PILES:
                backs[token.key] += 1 if count is None else count
            elif token.number is None or count is not None:
                raise Unreadable("table.catch-up.counts")
            count = token.number
        if count is not None or not tokens:
            raise Unreadable("table.catch-up.counts")
    if backs.total() > len(deck(len(SEATS))):
        raise Unreadable("table.catch-up.counts")
    return list(backs.elements())
