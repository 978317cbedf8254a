"""The commands that only look at the game, and any line that ends in a question mark."""

import re

from referee import review
from referee.bots.hints import tell_hints
from referee.disputes import answer
from referee.errors import Refusal, Unreadable
from referee.narration import tell_events, tell_game, tell_position
from referee.narration.rule_texts import RuleTexts
from referee.odds import tell_odds
from referee.rules import Position
from referee.spec.deck import CARDS
from referee.table import HOST
from referee.terminal.ask import answer_disputes
from referee.terminal.host import Host
from referee.terminal.interview import which_seat
from referee.terminal.prompts import show_board
from referee.terminal.reading import follow, is_named_die, is_whole_turn, turn_of
from referee.terminal.tokens import HIDDEN, Line, joined, masked, phrases, read_line
from referee.typed_text import fold

_MOST_RULES = 3


def look(host: Host, text: str) -> bool:
    """Answers a question or a command that changes nothing. False for any other line."""
    view, screen, words = host.view, host.screen, host.screen.words
    bare = text.partition("#")[0].rstrip()
    asks = bare.endswith("?") and bare != "?"
    line = read_line(_as_command(bare.rstrip("? ")) if asks else text, view.header)
    is_sentence = asks and not all(token.known for token in line.arguments)
    match None if is_sentence else line.command:
        case "help":
            screen.tell(words.lines("table.help"))
        case "board":
            show_board(screen, _position(host, line))
        case "status":
            screen.tell(f"  {told}" for told in tell_position(_position(host, line), words))
        case "log":
            _log(host, line)
        case "odds":
            screen.page(tell_odds(view.public_position, words))
        case "hint":
            viewer = view.header.seats.index(view.shown_seat) if view.shown_seat else None
            screen.tell(tell_hints(host.position, words, viewer=viewer))
        case "hand":
            _hand(host, line)
        case "why" if line.arguments:
            _answer(host, f"rules {line.rest}")
        case "why":
            _why(host)
        case "rules" | "way" | "fight":
            _answer(host, line.text)
        case "ask" if line.arguments:
            _answer(host, line.rest)
        case "ask":
            position = view.public_position
            answer_disputes(screen, view.header.spec, position.game.rules, position)
        case "review":
            with screen.progress("review.progress") as progress:
                reviewed = review.review_game(view.game(), progress=progress)
            screen.page(review.tell_review(reviewed, words, screen.terminal.console.width - 1))
        case "scores":
            screen.tell(review.tell_scores(review.standings(host.table.games()), words.naming({})))
        case _ if asks:
            _what_if(host, line)
        case _:
            return False
    return True


def _log(host: Host, line: Line) -> None:
    """The whole game, its last turns (`3`), or a range of them (`20-25`, `20-`)."""
    last = host.view.turn
    span = re.fullmatch(r"(?:(\d+) ?(?:(-) ?(\d*))?)?", fold(joined(line.arguments)))
    if not span:
        raise Unreadable("table.form.log")
    first, dash, end = int(span[1] or 0), span[2], int(span[3] or last)
    if dash and min(first, end) > last:
        raise Unreadable("record.no-such-turn", count=last)
    low, high = sorted((first, end)) if dash else (last - first + 1, last)
    turns = range(low, high + 1)
    told = tell_game(host.view.game(), host.screen.words, turns or None)
    host.screen.tell(told if not turns else filter(None, told))


def _position(host: Host, line: Line) -> Position:
    """The present one, or that after the turn which the line names."""
    arguments = [token for token in line.arguments if token.key != "turn"]
    if not arguments:
        return host.position
    if len(arguments) > 1 or arguments[0].number is None:
        raise Unreadable("record.no-such-turn", count=host.view.turn)
    position = host.view.after_turn(arguments[0].number)
    host.screen.say("earlier" if arguments[0].number else "at-set-up", number=arguments[0].number)
    return position


def _hand(host: Host, line: Line) -> None:
    """Named cards are shown only once the others look away, unless the others are bots."""
    view, screen = host.view, host.screen
    if not view.own_seats or any(token.seat in view.header.bots for token in line.arguments):
        raise Refusal("table.hand.bot")
    seat = which_seat(screen, line.arguments, view.own_seats, "hand.whose")
    cards = host.table.view(HOST, peek=seat).position.hands[view.header.seats.index(seat)]
    told = screen.text("hand.cards" if cards else "hand.empty", seat=seat, cards=cards)
    # Whether a player has named cards is no secret: the table saw him name them.
    if view.shown_seat or CARDS.keys().isdisjoint(cards):
        return screen.tell([told])
    if not screen.terminal.wipes(told):
        screen.say("hand.only", seat=seat)
        screen.require_yes("hand.cannot-wipe")
        return screen.tell([told])
    if not (typed := screen.privately(screen.text("hand.look-away", seat=seat))):
        typed = screen.privately(screen.text("hand.hide"), told)
        screen.say("hand.wiped")
    if typed:
        screen.warn("hand.swallowed")


def _why(host: Host) -> None:
    if not host.verdict:
        raise Refusal("table.no-verdict")
    texts = RuleTexts(host.screen.words, host.position.game.rules)
    for number in sorted(host.verdict[-_MOST_RULES:]):
        host.screen.tell(texts.tell(number))


def _what_if(host: Host, line: Line) -> None:
    """Moves that are written as an entry are tried in the game; all else is a dispute."""
    position, tokens, screen = host.position, line.tokens, host.screen
    understood = all(token.known for token in tokens)
    if understood and HIDDEN in masked(line.text, screen.header):
        return _answer(host, "rules 8.1")
    is_entry = understood and any(token.place for token in tokens)
    if not is_entry or (tokens[0].place and position.awaits not in ("knight", "monster")):
        return _answer(host, line.text)
    if is_named_die(tokens) and is_whole_turn(position, tokens) and len(tokens[0].seats) == 1:
        player = position.game.seats.index(tokens[0].seats[0])
        if position.knights[player] and position.winner is None:
            position, tokens = turn_of(position, player), tokens[1:]
    try:
        steps = list(follow(position, tokens))
    except Unreadable:
        steps = []
    except Refusal as refusal:
        host.refuse(refusal)
        return screen.say("what-if.no")
    if not steps or steps[-1][1]:
        return _answer(host, line.text)
    told = tell_events((event for ruling, _ in steps for event in ruling.events), screen.words)
    screen.say("what-if.yes", moves=told.removesuffix("."))


def _as_command(question: str) -> str:
    """`help` for "what now", and `status` for "where is" with two more words at most."""
    typed = fold(question).split()
    starts = (phrase.split() for phrase in phrases("status-questions"))
    if any(typed[: len(one)] == one and len(typed) <= len(one) + 2 for one in starts):
        return "status"
    return "help" if " ".join(typed) in phrases("help-questions") else question


def _answer(host: Host, text: str) -> None:
    spec, position, screen = host.view.header.spec, host.view.public_position, host.screen
    found = answer(text, spec, position.game.rules, screen.words, position=position)
    if found.kind != "rules" and found.rules:
        host.verdict, host.weight = list(found.rules), 3
    screen.page(found.lines)
