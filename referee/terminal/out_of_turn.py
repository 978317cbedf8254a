"""A line that does not fit the turn as the referee has it: another player's, or one typed again."""

from contextlib import suppress

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import tell_events
from referee.rules import ROLLS, STAY, Action, Position
from referee.table.commands import Restart
from referee.terminal.input_queue import InputQueue, Pace
from referee.terminal.lookahead import check_order, fits, follow, turn_of
from referee.terminal.reading import FIGHT_ROLLS, NEXT_TURN, is_named_die, is_whole_turn, waits_for
from referee.terminal.tokens import Token


def in_turn(queue: InputQueue, tokens: list[Token]) -> list[Token]:
    """The tokens that are left to enter, once the right player is on turn."""
    position, header, named = queue.host.position, queue.host.view.header, tokens[0].seat
    seat, whole = header.seats[position.turn], is_whole_turn(position, tokens)
    if named and len(tokens) > 1:
        if named in header.bots:
            raise Unreadable("table.bot.own-turn", seat=named)
        if position.awaits in FIGHT_ROLLS and is_named_die(tokens):
            return tokens
        answers = named == header.seats[position.actor] and not whole
        tokens = tokens[1:]
        is_other = named != seat and not answers
        if is_other and not _may_be_theirs(position, header.seats.index(named), tokens):
            raise Unreadable("table.not-theirs", seat=named, other=seat)
        if is_other or (position.arrival and whole):
            return _hand_over(queue, named, tokens)
        if not answers and not whole and not waits_for(position, tokens, fresh=True):
            raise Unreadable("table.no-die-due", seat=named)
    elif other := _other_player(queue, tokens):
        theirs = queue.screen.suggest("theirs", seat=other, other=seat)
        if theirs:
            return _hand_over(queue, other, tokens)
        if theirs is not None:
            queue.not_entered(tokens)
            return []
    if position.awaits in ("knight", "monster") and whole:
        return _begin_again(queue, tokens)
    return tokens


def _other_player(queue: InputQueue, tokens: list[Token]) -> str | None:
    """The next person whom the moves fit, if they do not fit the one on turn."""
    position, header = queue.host.position, queue.host.view.header
    whole = is_whole_turn(position, tokens) or position.awaits == "roll"
    placed = any(token.place for token in tokens) and tokens[0].key != "set"
    if position.arrival or not placed or not (whole or position.awaits == "knight"):
        return None
    if not whole or waits_for(position, tokens, fresh=True) == "knight":
        tokens = [_die(position.roll or len(ROLLS)), *tokens]
    moved = position.awaits == "monster"
    own = queue.host.view.before_roll() if moved else turn_of(position, position.turn)
    if position.winner is not None or fits(own, tokens):
        return None
    others = (player for player in position.game.others[position.turn] if position.knights[player])
    fitting = (header.seats[one] for one in others if fits(turn_of(position, one), tokens))
    return next((seat for seat in fitting if seat not in header.bots), None)


def _may_be_theirs(position: Position, player: int, tokens: list[Token]) -> bool:
    """Whether they hold a die or a place, and are legal up to the knight's move."""
    if not any(token.is_die or token.place not in (None, *STAY) for token in tokens):
        return False
    if position.winner is not None or not position.knights[player]:
        return True  # The rules will refuse to hand over the turn, and say why.
    start = turn_of(position, player)
    for line in (tokens, [_die(len(ROLLS)), *tokens]):
        if fits(start, line, until="knight") or fits(start, line):
            check_order(start, line)
            return True
    return False


def _hand_over(queue: InputQueue, seat: str, tokens: list[Token]) -> list[Token]:
    position = queue.host.position
    if position.awaits == "knight" and not tokens[0].is_die:
        # The roll was that player's too.
        queue.host.do(Restart())
        tokens = [_die(position.roll), *tokens]
    elif position.awaits not in ("roll", "nothing"):
        name = queue.host.view.header.names.get(seat) or queue.screen.words.say(f"colour.{seat}")
        queue.hold([Token(name, seats=(seat,)), *tokens], NEXT_TURN)
        queue.screen.warn("first-this")
        return []
    queue.forget()
    queue.enter(Action("set", ("turn", seat)))
    queue.screen.say("skipped")
    return tokens


def _begin_again(queue: InputQueue, tokens: list[Token]) -> list[Token]:
    """A line that repeats the turn so far goes on with it; any other replaces it on request."""
    view = queue.host.view
    start, seat = view.before_roll(), view.header.seats[view.position.turn]
    with suppress(Problem):
        for ruling, rest in follow(start, tokens) if queue.pace is Pace.AFTER_MISTAKE else ():
            if ruling.position == queue.host.position:
                return rest
    events = (event for entry in view.fixable(view.turn) for event in entry.events)
    told = tell_events(events, queue.screen.words)
    if not fits(start, tokens, until="knight"):
        raise Refusal("table.unfinished", "3.1", seat=seat, old=told)
    check_order(start, tokens)
    queue.screen.require_yes("begin-again", seat=seat, old=told)
    queue.host.do(Restart())
    queue.clear()
    return tokens


def _die(pips: int) -> Token:
    return Token(str(pips), number=pips)
