"""Corrections: `set`, `fix` and `catch-up`."""

from collections import Counter

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import tell_hand
from referee.record.statements import parse_action
from referee.rules import Action
from referee.session import Entries, Plan, corrections
from referee.spec import SEATS
from referee.spec.deck import PILES, deck
from referee.terminal.announcements import statements
from referee.terminal.display.screen import AskAgain, Cancelled
from referee.terminal.input_queue import TURNS_END, InputQueue
from referee.terminal.lookahead import check_words
from referee.terminal.prompts import Prompter
from referee.terminal.tokens import Line, Token, phrases, read_line, session_word
from referee.typed_text import fold

_LISTED = 8
_MOST_LOST = 12


def correct(queue: InputQueue, action: Action) -> None:
    session, screen, position = queue.session, queue.screen, queue.position
    if position.awaits == "roll":
        return queue.enter(action)
    plan = session.plan_correction(action)
    ways = ["before", "after"] if position.winner is None else ["before"]
    screen.say("set.mid-turn")
    if ways[screen.choose([screen.text(f"set.{way}") for way in ways])] == "after":
        queue.hold([Token(word, key=word) for word in str(action).split()], TURNS_END)
        return screen.say("set.postponed")
    if plan.lost:
        confirm_plan(queue, plan)
    events = session.before(session.turn_start()).submit(action)
    session.commit(plan)
    queue.announcer.announce(session, position, events)
    queue.forget()


def fix(queue: InputQueue, line: Line) -> None:
    session, screen = queue.session, queue.screen
    queue.clear()
    turn = _which_turn(queue, line.arguments)
    entries = session.fixable(turn.turn)
    if not entries:
        raise Refusal("table.fix.only-bot")
    screen.say("fix.which-entry", turn=screen.text("fix.heading", number=turn.turn, seat=turn.seat))
    labels = [statements([action], screen.words) for action in entries.values()]
    chosen = screen.choose(labels, whole_line=0)
    trial = InputQueue(session.before(index := list(entries)[chosen]), queue.announcer)
    screen.say("fix.instead", old=labels[chosen])
    if not _ask_once(trial, deletable=True):
        raise Cancelled
    while trial.waiting() and (_go_on(trial) or _ask_once(trial)):
        pass
    plan = session.plan_fix(index, trial.session.record)
    while plan.gap:
        trial.session.record = plan.trial
        if not (filled := _go_on(trial)):
            old = statements(plan.gap.actions, screen.words)
            screen.say("fix.gap", number=plan.gap.turn, old=old)
        if filled or _ask_once(trial):
            plan.go_on(trial.session.record)
        else:
            plan.give_up()
    confirm_plan(queue, plan)
    session.commit(plan)
    screen.say("fix.done")


def confirm_plan(queue: InputQueue, plan: Plan) -> None:
    screen, lost = queue.screen, plan.lost
    if not lost:
        screen.say("fix.all-kept")
    else:
        if plan.kept:
            screen.say("fix.kept", count=plan.kept)
        screen.warn("fix.lost", count=sum(len(turn.actions) for turn in lost))
        rows = [
            f"  {screen.text('fix.heading', number=number, seat=seat)}: "
            + statements(actions, screen.words)
            for number, seat, actions in lost
        ]
        screen.tell(rows if len(rows) <= _MOST_LOST else [*rows[:_MOST_LOST], "  ...", rows[-1]])
    queue.announcer.tell_changes(plan.changes)
    if not screen.confirm("fix.confirm"):
        raise Cancelled


def _go_on(trial: InputQueue) -> bool:
    """Enters what has waited, or a bot's move, and tells whether there was either."""
    if tokens := trial.release():
        trial.take(tokens, fresh=False)
    elif trial.awaits_bot:
        trial.step_bot()
        return True
    return bool(tokens)


def _ask_once(trial: InputQueue, deletable: bool = False) -> bool:
    """Until something is entered, or an empty line gives up."""
    before = trial.session.record
    while trial.session.record is before:
        prompter = Prompter(trial)
        prompter.put()
        tokens = read_line(trial.screen.ask(prompter.prompt()), trial.session.header).tokens
        if not tokens or (deletable and tokens[0].word == "delete"):
            return bool(tokens)
        try:
            check_words(trial.position, tokens, trial.session.header, trial.screen.words)
            trial.take(tokens)
        except Problem as problem:
            trial.screen.complain(problem)
    return True


def _which_turn(queue: InputQueue, tokens: list[Token]) -> Entries:
    screen, known = queue.screen, {turn.turn: turn for turn in queue.session.turns()}
    if not known:
        raise Refusal("table.fix.nothing")
    if not tokens:
        screen.say("fix.which-turn")
        screen.offer(
            {
                number: screen.text("fix.turn", seat=seat, old=statements(actions, screen.words))
                for number, seat, actions in list(known.values())[-_LISTED:]
            }
        )
        tokens = read_line(screen.ask(), queue.session.header).tokens
    if not tokens:
        raise Cancelled
    if len(tokens) > 1 or tokens[0].number not in known:
        raise Unreadable("table.fix.no-such-turn", count=max(known))
    return known[tokens[0].number or 0]


def catch_up(queue: InputQueue, _: Line) -> None:
    session, screen = queue.session, queue.screen
    standing = corrections.statements(session.position())
    # A table cannot have drawn a card that the referee has not dealt.
    subjects = [key for key in standing if key[0] != "hand" or not session.header.deals]
    answers: list[Action] = []
    screen.say("catch-up.how")
    while len(answers) < len(subjects):
        subject = subjects[len(answers)]
        out = Action("set", ("knight", *subject[1:], "out")) in answers and subject[0] == "hand"
        try:
            answer = standing[subject] if out else _ask(queue, subject, standing[subject])
            if answer is None:
                del answers[-1:]
                continue
            if len(answers) + 1 == len(subjects):
                session.plan_catch_up([*answers, answer])
            answers.append(answer)
        except AskAgain:
            continue
        except Problem as problem:
            screen.complain(problem)
    if answers == [standing[subject] for subject in subjects]:
        return screen.say("catch-up.same")
    plan = session.plan_catch_up(answers)
    session.commit(plan)
    queue.clear()
    queue.announcer.tell_changes(plan.changes, heading="catch-up.done")


def _ask(queue: InputQueue, subject: tuple[str, ...], standing: Action) -> Action | None:
    """`None` goes one question back."""
    header, screen, value = queue.session.header, queue.screen, standing.args[len(subject) :]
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
