"""The commands that only look at the game, and any line that ends in a question mark."""

import re

from referee.bots.hints import tell_hints
from referee.disputes import answer
from referee.errors import Refusal, Unreadable
from referee.narration import tell_game, tell_position
from referee.narration.rule_texts import RuleTexts
from referee.odds import tell_odds
from referee.record.saved_games import saved_games
from referee.record.vocabulary import keyword
from referee.rules import STAY, Position
from referee.spec.deck import CARDS
from referee.terminal.announcements import statements
from referee.terminal.ask import answer_disputes
from referee.terminal.commands.changing import which_seat
from referee.terminal.display.screen import Cancelled
from referee.terminal.input_queue import InputQueue
from referee.terminal.lookahead import follow
from referee.terminal.masking import HIDDEN, masked
from referee.terminal.prompts import show_board
from referee.terminal.tokens import Line, joined, phrases
from referee.typed_text import fold

_MOST_RULES = 3


def commands(queue: InputQueue, _: Line) -> None:
    queue.screen.tell(queue.screen.words.lines("table.help"))


def board(queue: InputQueue, line: Line) -> None:
    show_board(queue.screen, _position(queue, line))


def status(queue: InputQueue, line: Line) -> None:
    lines = tell_position(_position(queue, line), queue.screen.words)
    queue.screen.tell(f"  {told}" for told in lines)


def log(queue: InputQueue, line: Line) -> None:
    """The whole game, its last turns (`3`), or a range of them (`20-25`, `20-`)."""
    last = queue.session.view(last_turns=0).turn
    span = re.fullmatch(r"(?:(\d+) ?(?:(-) ?(\d*))?)?", fold(joined(line.arguments)))
    if not span:
        raise Unreadable("table.form.log")
    first, dash, end = int(span[1] or 0), span[2], int(span[3] or last)
    if dash and min(first, end) > last:
        raise Unreadable("record.no-such-turn", count=last)
    turns = (
        range(min(first, end), max(first, end) + 1) if dash else range(last - first + 1, last + 1)
    )
    told = tell_game(queue.session.public_record(), queue.screen.words, turns or None)
    queue.screen.tell(told if not turns else filter(None, told))


def odds(queue: InputQueue, _: Line) -> None:
    queue.screen.page(tell_odds(queue.session.position(), queue.screen.words))


def hint(queue: InputQueue, _: Line) -> None:
    position, lone = queue.position, queue.session.lone_seat
    viewer = position.game.seats.index(lone) if lone else None
    queue.screen.tell(tell_hints(position, queue.screen.words, viewer=viewer))


def _position(queue: InputQueue, line: Line) -> Position:
    """The present one, or that after the turn which the line names."""
    arguments = [token for token in line.arguments if token.key != "turn"]
    if not arguments:
        return queue.position
    if len(arguments) > 1 or arguments[0].number is None:
        raise Unreadable("record.no-such-turn", count=queue.session.view(last_turns=0).turn)
    position = queue.session.after_turn(arguments[0].number).position()
    queue.screen.say("earlier" if arguments[0].number else "at-set-up", number=arguments[0].number)
    return position


def hand(queue: InputQueue, line: Line) -> None:
    session, screen = queue.session, queue.screen
    header = session.header
    people = [seat for seat in header.seats if seat not in header.bots]
    if not people or any(token.seat in header.bots for token in line.arguments):
        raise Refusal("table.hand.bot")
    seat = which_seat(screen, line.arguments, people, "hand.whose")
    cards = session.position(seat).hands[header.seats.index(seat)]
    lines = [screen.text("hand.cards" if cards else "hand.empty", seat=seat, cards=cards)]
    # Whether a player has named cards is no secret: the table saw him name them.
    if session.lone_seat or CARDS.keys().isdisjoint(cards):
        return screen.tell(lines)
    if not screen.terminal.wipes(lines):
        if not screen.confirm("hand.cannot-wipe"):
            raise Cancelled
        return screen.tell(lines)
    if not (typed := screen.privately(screen.text("hand.look-away", seat=seat))):
        typed = screen.privately(screen.text("hand.hide"), lines)
        screen.say("hand.wiped")
    if typed:
        screen.warn("hand.swallowed")


def tell_ending(queue: InputQueue) -> None:
    from referee.review import sum_up, tell_summary

    queue.screen.tell(
        ["", *tell_summary(sum_up(queue.session.public_record()), queue.screen.words)]
    )


def review(queue: InputQueue, _: Line) -> None:
    from referee.review import review_game, tell_review

    screen = queue.screen
    with screen.progress("review.progress") as progress:
        reviewed = review_game(queue.session.public_record(), progress=progress)
    screen.page(tell_review(reviewed, screen.words, screen.terminal.console.width - 1))


def scores(queue: InputQueue, _: Line) -> None:
    from referee.review import standings, tell_scores

    queue.screen.tell(tell_scores(standings(saved_games()), queue.screen.words.naming({})))


def why(queue: InputQueue, line: Line) -> None:
    verdict, screen = queue.announcer.verdict, queue.screen
    if line.arguments:
        return _answer(queue, f"rules {line.rest}")
    if not verdict:
        raise Refusal("table.no-verdict")
    texts = RuleTexts(screen.words, queue.session.header.rules)
    for number in sorted(verdict[-_MOST_RULES:]):
        screen.tell(texts.tell(number))


def dispute(queue: InputQueue, line: Line) -> None:
    _answer(queue, line.text)


def ask(queue: InputQueue, line: Line) -> None:
    if line.arguments:
        return _answer(queue, line.rest)
    answer_disputes(queue.screen, queue.session.header.spec, queue.session.header.rules)


def what_if(queue: InputQueue, line: Line) -> None:
    """Moves are tried in the game as it stands; all else is a dispute."""
    position, tokens, header = queue.position, line.tokens, queue.session.header
    places = [token.place for token in tokens if token.place]
    if HIDDEN in masked(line.text, header) and all(token.known for token in tokens):
        return _answer(queue, "rules 8.1")
    if _asks_for_status(line.text):
        return status(queue, Line("", []))
    if not places or not all(token.known for token in tokens):
        return _answer(queue, _from_here(queue, line) or line.text)
    if tokens[0].place and position.awaits not in ("knight", "monster"):
        return _answer(queue, _from_here(queue, line) or f"way {line.text}")
    try:
        actions = [ruling.action for ruling, _ in follow(position, tokens[bool(tokens[0].seat) :])]
    except Refusal as refusal:
        queue.announcer.refuse(refusal)
        queue.screen.say("what-if.no")
    else:
        queue.screen.say("what-if.yes", moves=statements(actions, queue.screen.words))


def _asks_for_status(text: str) -> bool:
    """Such as "where is my dragon", unless it goes on for more than two words."""
    typed = fold(text).split()
    starts = (phrase.split() for phrase in phrases("status-questions"))
    return any(typed[: len(one)] == one and len(typed) <= len(one) + 2 for one in starts)


def _from_here(queue: InputQueue, line: Line) -> str | None:
    """A question about the way to one place, with the place where the figure stands."""
    position, header = queue.position, queue.session.header
    ends = [token for token in line.tokens if token.place not in (None, *STAY)]
    aimed = line.tokens[0].place or any(keyword(word) == "to" for word in line.text.split())
    rolled = any(token.is_die for token in line.tokens)
    if len(ends) != 1 or not (rolled or (aimed and ends[0].key is None)):
        return None
    seat = next((token.seat for token in line.tokens if token.seat), header.seats[position.turn])
    player, keys = header.seats.index(seat), {token.key for token in line.tokens}
    start = position.dragons[player] if "dragon" in keys else position.knights[player]
    start = position.wizard if "wizard" in keys else start
    roll = position.roll if position.awaits == "knight" and not rolled else ""
    return start and f"way {seat} {start} {line.text} {roll}"


def _answer(queue: InputQueue, text: str) -> None:
    header, screen = queue.session.header, queue.screen
    screen.page(answer(text, header.spec, header.rules, screen.words).lines)
