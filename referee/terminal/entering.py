"""Enters a line one action at a time: it may be mistyped, too early, or another player's."""

from contextlib import suppress

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import tell_events
from referee.rules import DRAW, ROLLS, STAY, Action, Position
from referee.rules.cards import pile_due
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.table import Changed, NotSaved, stage
from referee.table.commands import Restart
from referee.terminal import reading
from referee.terminal.display.screen import Cancelled, Screen
from referee.terminal.host import Host, Pace
from referee.terminal.prompts import label
from referee.terminal.reading import NEXT_TURN, fits, is_whole_turn, turn_of, waits_for
from referee.terminal.tokens import END, Line, Token, check_words, read_line, session_word, trimmed


def clarified(screen: Screen, tokens: list[Token]) -> list[Token]:
    """With one meaning for each name; it asks where a name is a seat's or a word as well."""
    chosen = []
    for token in tokens:
        players = (Token(token.text, seats=(seat,)) for seat in token.seats)
        labels = {player: screen.text("seat", seat=player.seat) for player in players}
        word = token._replace(seats=())
        if not labels or (word.known and token.key not in SEATS):
            labels[word] = screen.text("which.no-player")
        if len(labels) > 1 and (len(tokens) > 1 or len(token.seats) > 1):
            screen.say("which.meaning", word=token.text)
            chosen.append(screen.choose(labels))
        else:
            chosen.append(list(labels)[-1])
    return chosen


def take_line(host: Host, line: Line) -> None:
    """Enters a line that has just been typed, unless one of its words is not understood."""
    position, tokens = host.position, clarified(host.screen, line.tokens)
    check_words(tokens, host.view.header, position.awaits == "draw", host.screen.words)
    for at, token in enumerate(tokens):
        if token.key == "set":
            reading.meanings(position, tokens[at:], reading.step_length(position, tokens[at:]))
    host.weight = 0
    _take(host, tokens, fresh=True)


def take_waiting(host: Host) -> bool:
    """Enters the waiting tokens that are due, and tells whether there were any."""
    if tokens := host.release():
        _take(host, tokens, fresh=False)
    return bool(tokens)


def _take(host: Host, tokens: list[Token], fresh: bool) -> None:
    """Enters the tokens as far as they are due. `fresh` ones have just been typed."""
    if host.hands_over and (fresh or host.position.awaits == "roll"):
        tokens = _in_turn(host, tokens)
    if not tokens:
        return
    numbered, number = reading.moves(host.position), tokens[0].number
    if fresh and numbered and len(tokens) == 1 and number is not None:
        if not 0 < number <= len(numbered):
            raise Unreadable("table.no-such-choice", count=len(numbered))
        host.pace = Pace.RUNNING
        return host.enter(numbered[number - 1])
    if not host.awaits_bot:
        reading.check_order(host.position, tokens)
    host.pace = Pace.RUNNING
    _take_steps(host, tokens, fresh)


def _take_steps(host: Host, tokens: list[Token], fresh: bool) -> None:
    turn_over, from_record = False, any(token.text == END for token in tokens)
    while tokens := trimmed(tokens):
        position, screen = host.position, host.screen
        tokens = reading.in_order(position, tokens)
        if host.awaits_bot and position.arrival and tokens[0].number is not None:
            screen.warn("bot.own-die")
            tokens = tokens[1:]
            continue
        later = waits_for(position, tokens, fresh)
        if tokens[0].key != "set" and (host.awaits_bot or turn_over):
            this_turn = not (turn_over or is_whole_turn(position, tokens))
            later = stage(position) if this_turn else NEXT_TURN
        if later:
            if fresh and position.awaits != "roll":
                screen.warn("first-this")
            host.waiting[later] = tokens
            return
        length = reading.step_length(position, tokens)
        try:
            place = reading.walks_on(position, tokens, length)
            if place and screen.answer("walks-on", word=place) == "yes":
                length += 1
            host.enter(_chosen(host, tokens, length), from_record)
        except NotSaved:
            host.waiting[stage(position)] = tokens
            raise
        except Changed:
            raise
        except (Problem, Cancelled) as trouble:
            if isinstance(trouble, Problem):
                host.refuse(trouble)
            return _await_correction(host, tokens[:length], trimmed(tokens[length:]))
        tokens, fresh = tokens[length:], False
        turn_over = turn_over or reading.ends_turn(position, host.position)


def _chosen(host: Host, tokens: list[Token], length: int) -> Action:
    """The action of so many tokens. It asks if they may mean several, and after a bare `play`."""
    options, screen = reading.meanings(host.position, tokens, length), host.screen
    if len(options) == 1 and (tokens[0].key, length) != ("play", 1):
        return _named_draw(host) if options[0] == reading.SECRET_DRAW else options[0]
    verb = options[0].verb
    screen.say(f"which.{verb}", seat=options[0].args[1] if verb == "set" else None)
    names = [act.verb if verb in reading.MONSTERS else act.args[0] for act in options]
    labels = {action: label(host.position, action, screen.words) for action in options}
    return screen.choose(labels, names=names if verb != "knight" else ())


def _named_draw(host: Host) -> Action:
    if host.view.header.deals:
        return DRAW
    pile, screen = pile_due(host.position), host.screen
    cards = [card for card in CARDS if CARDS[card] == pile]
    prompt = screen.text("name-card" if screen.terminal.hides else "name-card-openly")
    while typed := read_line(screen.privately(prompt), host.view.header).tokens:
        if len(typed) == 1 and typed[0].key in cards:
            return Action("draw", (typed[0].key,))
        screen.warn("not-in-pile", cards=cards)
    raise Cancelled


def _await_correction(host: Host, refused: list[Token], rest: list[Token]) -> None:
    """Pauses after a refusal, and keeps the moves in `rest` until they are due."""
    host.pace = Pace.AFTER_MISTAKE
    if not rest:
        return
    # The correction may well be a card that follows, which must not be played twice.
    if host.position.awaits != "knight" or any(token.key in CARDS for token in rest):
        return host.not_entered(rest)
    walked = any(token.place for token in refused)
    host.waiting["monster" if walked else "knight"] = rest


def _in_turn(host: Host, tokens: list[Token]) -> list[Token]:
    """The tokens that are left to enter, once the right player is on turn."""
    position, header, named = host.position, host.view.header, tokens[0].seat
    seat, whole = header.seats[position.turn], is_whole_turn(position, tokens)
    if named and len(tokens) > 1:
        if named in header.bots:
            raise Unreadable("table.bot.own-turn", seat=named)
        if position.awaits in reading.FIGHT_ROLLS and reading.is_named_die(tokens):
            return tokens
        answers = named == header.seats[position.actor] and not whole
        tokens = tokens[1:]
        is_other = named != seat and not answers
        if is_other and not _may_be_theirs(position, header.seats.index(named), tokens):
            raise Unreadable("table.not-theirs", seat=named, other=seat)
        if is_other or (position.arrival and whole):
            return _hand_over(host, named, tokens)
        if not answers and not whole and not waits_for(position, tokens):
            raise Unreadable("table.no-die-due", seat=named)
    elif other := _other_player(host, tokens):
        reply = host.screen.reply("theirs", seat=other, other=seat)
        if session_word(reply) == "yes":
            return _hand_over(host, other, tokens)
        if session_word(reply) == "no":
            host.not_entered(tokens)
            return []
        # Without an answer the line is a mistake like any other, and the reply may correct it.
        host.screen.passed_on = reply
    if position.awaits in ("knight", "monster") and whole:
        return _begin_again(host, tokens)
    return tokens


def _other_player(host: Host, tokens: list[Token]) -> str | None:
    """The next person whom the moves fit, if they do not fit the one on turn."""
    position, header = host.position, host.view.header
    whole = is_whole_turn(position, tokens) or position.awaits == "roll"
    placed = any(token.place for token in tokens) and tokens[0].key != "set"
    if position.arrival or not placed or not (whole or position.awaits == "knight"):
        return None
    if not whole or waits_for(position, tokens) == "knight":
        tokens = [_die(position.roll or len(ROLLS)), *tokens]
    moved = position.awaits == "monster"
    own = host.view.before_roll() if moved else turn_of(position, position.turn)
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
            reading.check_order(start, line)
            return True
    return False


def _hand_over(host: Host, seat: str, tokens: list[Token]) -> list[Token]:
    position = host.position
    if position.awaits == "knight" and not tokens[0].is_die:
        # The roll was that player's too.
        host.do(Restart())
        tokens = [_die(position.roll), *tokens]
    elif position.awaits not in ("roll", "nothing"):
        name = host.view.header.names.get(seat) or host.screen.words.say(f"colour.{seat}")
        host.waiting[NEXT_TURN] = [Token(name, seats=(seat,)), *tokens]
        host.screen.warn("first-this")
        return []
    host.forget()
    host.enter(Action("set", ("turn", seat)))
    host.screen.say("skipped")
    return tokens


def _begin_again(host: Host, tokens: list[Token]) -> list[Token]:
    """A line that repeats the turn so far goes on with it; any other replaces it on request."""
    view = host.view
    start, seat = view.before_roll(), view.header.seats[view.position.turn]
    with suppress(Problem):
        for ruling, rest in reading.follow(start, tokens):
            if host.pace is Pace.AFTER_MISTAKE and ruling.position == host.position:
                return rest
    events = (event for entry in view.fixable(view.turn) for event in entry.events)
    told = tell_events(events, host.screen.words)
    if not fits(start, tokens, until="knight"):
        raise Refusal("table.unfinished", "3.1", seat=seat, old=told)
    reading.check_order(start, tokens)
    host.screen.require_yes("begin-again", seat=seat, old=told)
    host.do(Restart())
    host.clear()
    return tokens


def _die(pips: int) -> Token:
    return Token(str(pips), number=pips)
