"""The commands that take entries back, correct them, or change the players, rules or game."""

import re
from collections import Counter
from contextlib import suppress

from referee.errors import Refusal, Unreadable
from referee.narration import tell_events, tell_hand
from referee.paths import given_path
from referee.record.header import BOT_LEVELS
from referee.record.statements import parse_action
from referee.record.vocabulary import keyword
from referee.rules import Action, apply
from referee.spec import SEATS
from referee.spec.deck import PILES, deck
from referee.table import commands as do
from referee.terminal.display.screen import AskAgain, Cancelled
from referee.terminal.entering import clarified, take_line, take_waiting
from referee.terminal.host import Host
from referee.terminal.interview import which_level, which_rules, which_seat
from referee.terminal.opening import new_game
from referee.terminal.prompts import Prompter
from referee.terminal.tokens import Line, Token, phrases, read_line, session_word
from referee.typed_text import fold

_ALONE = ("catch-up", "house-rules", "mercy", "new", "rematch", "quit")
"""The commands that take no further word."""
_LISTED = 6


def change(host: Host, line: Line, wishes: do.Setup) -> None:
    """Obeys the line's command. `wishes` are for a new game."""
    screen, header, named = host.screen, host.view.header, line.arguments
    if line.command in _ALONE and named:
        raise Unreadable("table.no-arguments", typed=line.tokens[0].text)
    match line.command:
        case "quit":
            raise EOFError
        case "save":
            return _save_as(host, line.rest)
        case "new" | "rematch":
            if not host.view.winner:
                screen.require_yes("new-game")
            host.do(new_game(screen, wishes) if line.command == "new" else do.Rematch())
        case "undo":
            host.do(do.Undo(*_how_far(named)))
        case "redo":
            host.do(do.Redo(*_how_far(named)))
        case "fix":
            _fix(host, _which_turn(host, named))
        case "catch-up":
            _catch_up(host)
        case "leave":
            _leave(host, which_seat(screen, named, host.view.in_game, "leave.who"))
        case "bot":
            level = next((token.key for token in named if token.key in BOT_LEVELS), None)
            named = [token for token in named if token.key not in BOT_LEVELS]
            seat = which_seat(screen, named, host.view.in_game, "bot.which")
            host.do(do.SeatBot(seat, level or which_level(screen, seat)))
        case "join" if not header.bots:
            raise Unreadable("table.bot.none")
        case "join":
            host.do(do.SeatBot(which_seat(screen, named, [*header.bots], "bot.which-back"), None))
        case "house-rules":
            rules = host.position.game.rules
            screen.say("change-rules")
            options = which_rules(screen, rules, settled=("start",))
            for name, value in rules.with_options(options).changes(rules).items():
                host.do(do.Enter(Action("set", ("rule", name, str(value)))))
        case "mercy":
            host.do(do.BringBack())
        case "winner":
            seat = which_seat(screen, named, header.seats, "who-won")
            host.do(do.Enter(Action("set", ("winner", seat))))
    host.forget()
    host.clear()


def _save_as(host: Host, name: str) -> None:
    """A name without an ending or a folder is taken for a remark, as in `save it`."""
    if not name:
        return host.screen.say("brief.saved", file=host.view.name)
    path = given_path(name) if name.isprintable() else ""
    if not re.search(r"\.\w+$|[/\\]", path):
        raise Unreadable("table.form.save")
    host.do(do.SaveAs(path))


def _how_far(tokens: list[Token]) -> tuple[int, bool]:
    numbers = [token.number for token in tokens if token.number is not None]
    turns = [token for token in tokens if "turn" in (token.key, keyword(token.text[:-1]))]
    if len(numbers) > 1 or 0 in numbers or len(numbers) + len(turns) < len(tokens):
        raise Unreadable("table.form.undo")
    return numbers[0] if numbers else 1, bool(turns)


def _leave(host: Host, seat: str) -> None:
    others = () if seat in host.view.header.bots else ("bot",)
    answer = host.screen.answer("leave.bot" if others else "leave.no", others, seat=seat)
    if answer == "no":
        raise Cancelled
    if answer == "bot":
        host.do(do.SeatBot(seat, which_level(host.screen, seat)))
    else:
        host.do(do.Enter(Action("set", ("knight", seat, "out"))), sure=True)


class _Trial(Host):
    """Collects the answers for a `Fix` instead of entering them."""

    hands_over = False
    actions: list[Action]

    def _send(self, action: Action, from_record: bool) -> None:
        self.position = apply(self.position, action).position
        self.actions.append(action)

    def ask(self) -> bool:
        """Asks until something is entered or `delete` is typed. False if an empty line gives up."""
        screen, before = self.screen, self.position
        while self.position is before:
            prompter = Prompter(self, takes_commands=False)
            prompter.put()
            typed = screen.read_aside(prompter.prompt()._replace(hint=lambda _: ""))
            line = read_line(typed, self.view.header)
            if not line.tokens or line.tokens[0].word == "delete":
                return bool(line.tokens)
            with screen.complaining():
                take_line(self, line)
        return True


def _fix(host: Host, turn: int) -> None:
    screen, entries = host.screen, host.view.fixable(turn)
    if not entries:
        raise Refusal("table.fix.only-bot")
    heading = screen.text("fix.heading", number=turn, seat=entries[0].seat)
    screen.say("fix.which-entry", turn=heading)
    labels = {at: tell_events(entry.events, screen.words) for at, entry in enumerate(entries)}
    asked = host.do(do.Fix(turn, screen.choose(labels, whole_line=0)))
    trial = _Trial(host.table, screen)
    while isinstance(asked, do.Ask):
        trial.view, trial.position, trial.actions = asked.view, asked.view.position, []
        first, old = not asked.command.answers, tell_events(asked.old.events, screen.words)
        if not take_waiting(trial):
            screen.say("fix.instead" if first else "fix.gap", number=asked.old.turn, old=old)
            if not trial.ask() and first:
                raise Cancelled
        while trial.waiting and not trial.awaits_bot:
            if not (take_waiting(trial) or trial.ask()):
                break
        asked = host.do(asked.command.answering(*trial.actions))


def _which_turn(host: Host, tokens: list[Token]) -> int:
    screen, view = host.screen, host.view
    if not view.turn:
        raise Refusal("table.fix.nothing")
    if not tokens:
        screen.say("fix.which-turn")
        turns = [part for part in view.last_turns(_LISTED) if part.seat]
        rows = screen.rows((tell_events(one.events, screen.words) for one in turns), turns[0].turn)
        tokens = read_line(screen.ask(rows, screen.prompt()), view.header).tokens
    if not tokens:
        raise Cancelled
    if len(tokens) > 1 or not 0 < (number := tokens[0].number or 0) <= view.turn:
        raise Unreadable("table.fix.no-such-turn", count=view.turn)
    return number


def _catch_up(host: Host) -> None:
    """Asks where each figure stands, and enters the changes. `undo` goes one question back."""
    screen, standing = host.screen, host.view.standing
    subjects, answers = list(standing), list[Action]()
    screen.say("catch-up.how")
    while len(answers) < len(subjects):
        subject = subjects[len(answers)]
        out = Action("set", ("knight", *subject[1:], "out")) in answers and subject[0] == "hand"
        with suppress(AskAgain), screen.complaining():
            answer = standing[subject] if out else _ask(host, subject, standing[subject])
            if answer is None:
                del answers[-1:]
                continue
            if [*answers, answer] == list(standing.values()):
                screen.say("catch-up.same")
            elif len(answers) + 1 == len(subjects):
                host.do(do.CatchUp([*answers, answer]))
            answers.append(answer)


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
    typed = screen.read_aside(screen.prompt(label, hint), cancels=("cancel", "quit"))
    tokens = read_line(typed, header).tokens
    if not tokens or session_word(typed) == "undo":
        return None if tokens else standing
    if subject[0] == "hand":
        words = _backs(tokens)
    else:
        words = [token.written for token in clarified(screen, tokens)]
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
