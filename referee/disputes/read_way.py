"""Reads a question about a way: who moves, from where to where, and who else stands about."""

from referee.disputes.read_cards import faces, read_cards, read_dice, with_played
from referee.disputes.sentence import PERSON, Sentence, differ
from referee.disputes.tokens import Token
from referee.disputes.ways import WayQuestion
from referee.record.vocabulary import expect_place
from referee.rules import Position
from referee.spec import OUTSIDE, SEATS, Board

HARMLESS = (
    "way distance move arrive plus reach how board it again back already late passage field"
    " despite total there from via"
)
_FIGURE = "(who|monster|treasure)"
_LOCATED = (
    f"{_FIGURE} be+ done* on? place",
    "who done+ on place (?=stop|and)",
    f"{_FIGURE} be* near on place",
    f"place have {_FIGURE} on?",
    f"on place be+ {_FIGURE}",
    f"(?<!can|move|reach) {_FIGURE} on place (?!(can|move) stop)",
    f"{_FIGURE} be* blocks place",
    "place be* blocks (from who)?",
)
_IRRELEVANT = "on? (?<!to|from) place be* free|no (more? who|monster) be* (on place|near)?|free"
_ASKED_IN_THE_NEGATIVE = (
    "(?<!who|monster|number) (can|move|reach|be) (who|monster)? [not]"
    " (?=(who|monster)? (from|to|move|reach))"
    "|(can|move) who [not] (?=have number)"
)
_ANOTHER_QUESTION = (
    "already move (?=stop|and)|move already (?=stop|and)|can who move? [again|back] stop"
    "|[have] to move|(?<!to|on|from) place [via] (stop|with)"
    "|(?<!can who) (who|stop|and) [move] (stop|and) .* play (who|whose)? card"
    "|play who? card stop who [arrive|move there] stop|to place .* and (who|can)* move [monster]"
)
"""As in "I already moved", "can I go back?", "do I have to go?" or "I move, and play Speed"."""
_ON_THE_WAY = f"[{PERSON}] (?=((?!stop) .)* (place|gate|number (?!card)))|for [{PERSON}]"
"""Someone is named with a place or a die, and may thus be the one who moves."""
_NOT_THE_MOVER = (
    "(to|from|on|have) [monster]|place .* stop [monster] stop"
    "|[monster] be (?!can)|be [monster] (?!can|move)"
)


def read_way(sentence: Sentence, board: Board, position: Position | None, me: str) -> WayQuestion:
    _join_places(sentence)
    sentence.doubt(_ANOTHER_QUESTION)
    sentence.doubt_hinted(sentence.each("not"), "enough")
    third_persons = [one for one in sentence.each(PERSON) if differ(one.value, sentence.me)]
    is_held = sentence.find("card|treasure") and sentence.find("have|play|hand|whose")
    if is_held and set(third_persons).isdisjoint(sentence.each(_ON_THE_WAY)):
        sentence.doubts += third_persons
    cards, withheld = read_cards(sentence, 1)
    sentence.doubt("[not] .* right|right .* [not]")
    sentence.take(_IRRELEVANT, people=True)
    sentence.take(_ASKED_IN_THE_NEGATIVE)
    treasures = sentence.each("treasure")
    held = [*treasures, *(card for card in cards if not sentence.beside(card, "play"))]
    sentence.doubt_hinted([one for one in held if sentence.beside(one, "have")], "past")
    sentence.doubt_hinted(cards, "earlier")
    carrying = _carrying(sentence)
    located = _located(sentence)
    if sentence.take("treasure"):
        carrying = True
    start, via, end = _route(sentence, located)
    figure, person = _mover(sentence, located, start, end)
    if figure != "knight" or (not start and [one.value for one in located] == [sentence.me]):
        if (figure, person) == ("knight", "he"):
            person = sentence.me
        sentence.rename("he", person)
    own = [one for one in located if _is_mover(one, figure, person, bool(start))]
    own = [one for one in own if one.value == person] or own
    start = start or (located[own[0]] if own else None)
    if own and own[0].value in SEATS:
        person = own[0].value
    if start and not end and sentence.take("stay"):
        end = start
    sentence.doubts += [one for one in own if not start or located[one].value != start.value]
    steps = sentence.find("(with|on|have|move)? number steps")
    sentence.take("[number] steps")
    if steps or sentence.find("how"):
        sentence.take("steps|need")
    dice = read_dice(sentence)
    sentence.doubts += [die for die in dice if not die.article and sentence.find("distance")]
    sentence.doubts += dice[1:] + [token for found in steps[not dice :] for token in found]
    owned = [*dice, *cards, *(one for one in treasures if one not in located)]
    sentence.doubts += [one for one in owned if differ(one.owner, person)]
    colours = {one.value for one in sentence.each(PERSON) if one.value in SEATS}
    seat = person if person in SEATS else colours.pop() if len(colours) == 1 else None
    _check_bystanders(sentence, person, seat)

    def place(token: Token | None) -> str | None:
        return _place(token, board, seat or me, position) if token else None

    others = {one: str(place(at)) for one, at in located.items() if one not in own}
    sentence.doubt_hinted([one for one in others if one.tag == "who"], "past")
    if figure != "knight":
        sentence.doubt_hinted(sentence.tokens, "first")
        sentence.doubts += via
    if steps and (figure != "knight" or others or position) and steps[0][0].tag != "number":
        sentence.doubts += steps[0]
    question = WayQuestion(
        figure,
        place(start),
        place(end),
        next(iter(faces(dice)), None),
        with_played(cards, withheld, ()),
        seat,
        tuple(str(place(one)) for one in via),
        carrying,
        tuple(at for one, at in others.items() if one.tag == "who"),
        tuple(at for one, at in others.items() if one.value == "dragon" and one.owner != person),
        next((at for one, at in others.items() if one.tag == "treasure"), None),
        int(steps[0][-2].value) if steps else None,
        _exactly(steps[0], sentence.hints) if steps else False,
    )
    if position is None:
        return question
    if (seat and seat not in position.game.seats) or (not seat and differ(person, "me")):
        sentence.doubts += [one for one in sentence.tokens if one.value in (person, seat)]
    player = position.game.seats[position.turn]
    if (seat or me) != player or (figure == "knight" and position.awaits not in ("roll", "knight")):
        sentence.doubt_hinted([end] if end else [], "now")
    moved = {one.value for one in others}
    return _in_game(question._replace(seat=seat or me), position, cards, withheld, moved)


def _exactly(steps: list[Token], hints: set[str]) -> bool | None:
    """True for "is it 3 steps?", false for "in 3 steps", and `None` if it could be either."""
    if steps[0].tag == "number":
        return None if "enough" in hints else True
    return False if steps[0].tag in ("with", "on") and "exact" not in hints else None


def _in_game(
    asked: WayQuestion, position: Position, cards: list[Token], withheld: set[str], moved: set[str]
) -> WayQuestion:
    """Fills in what the question leaves out. `moved` are the seats that it puts elsewhere."""
    seats = position.game.seats
    player = seats.index(asked.seat) if asked.seat in seats else position.turn
    rivals = [one for one in position.game.others[player] if position.knights[one]]
    stands = {"knight": position.knights[player], "dragon": position.dragons[player]}
    still_to_move = asked.figure != "knight" or position.awaits in ("roll", "knight")
    due = player == position.turn and still_to_move
    knights = [str(position.knights[one]) for one in rivals if seats[one] not in moved]
    return asked._replace(
        start=asked.start or stands.get(asked.figure, position.wizard),
        roll=asked.roll or (position.roll if due and asked.steps is None else 0) or None,
        cards=with_played(cards, withheld, position.in_play if due else ()),
        carrying=position.carrier == player if asked.carrying is None else asked.carrying,
        knights=(*asked.knights, *(place for place in knights if place != OUTSIDE)),
        dragons=asked.dragons or tuple(position.dragons[one] for one in rivals),
        treasure=asked.treasure or position.treasure,
    )


def _join_places(sentence: Sentence) -> None:
    for token in sentence.each("out"):
        token.tag, token.value = "place", OUTSIDE
    if sentence.find("passage between") or len(sentence.find("place")) > 2:
        for one, _, other in sentence.find("between [place and place]"):
            one.value += f"-{other.value}"
        sentence.merge("passage? between [place] and place", "place")
    sentence.take("between")
    for one, *_, other in sentence.find("place stop? place"):
        if one.value == other.value and not sentence.terse:
            sentence.tokens.remove(other)


def _located(sentence: Sentence) -> dict[Token, Token]:
    """Where the question says that figures stand."""
    for gate in sentence.each("(from|on|to|reach) (whose own?)? [gate] (?!place|on place)"):
        gate.tag, gate.value = "place", "gate"
    for owner, *_ in sentence.find("whose own? gate"):
        owner.done = owner.value in SEATS
    sentence.merge("via done? gate on? [place]", "place")
    sentence.take("gate")
    sentence.merge("(whose own?)? done on? [place]|whose own? [place]", "place")
    found = [one for pattern in _LOCATED for one in sentence.take(pattern, people=True)]
    for one in sentence.find(f"place stop? where be* {_FIGURE} be*"):
        found.append(one)
        for token in one[1:]:
            token.done = True
    located = {}
    for tokens in found:
        figures = [token for token in tokens if token.tag in ("who", "monster", "treasure")]
        place = next(token for token in tokens if token.tag == "place")
        located[figures[0] if figures else Token("who", "other", place.typed)] = place
    sentence.take("monster be* near|near be* monster|(via|despite) monster")
    if located:
        sentence.take("[near] done|done [near|blocks]")
    return located


def _carrying(sentence: Sentence) -> bool | None:
    lacking = (
        "no have? treasure|not (have|with) treasure|treasure (have who?)? not (?=stop|and|have)"
    )
    if sentence.take(lacking):
        return False
    for goal in sentence.each("(to|reach) [treasure] (?!on place)"):
        goal.tag, goal.value = "place", "treasure"
    sentence.doubt("[treasure] be (?!on)|(move|via|on) [treasure] (?!to|place|from)")
    sentence.doubt("(win|can) [treasure] (stop|and)|have who? [treasure] win")
    return True if sentence.take("(have|with) who? treasure|treasure have") else None


def _route(
    sentence: Sentence, located: dict[Token, Token]
) -> tuple[Token | None, list[Token], Token | None]:
    """The start, the places on the way, and the goal. Places with no preposition go in order."""
    starts, via = sentence.take_all("from [place]"), sentence.take_all("via [place]")
    via += sentence.take_all("to [place] (stop|and)* (again|back)+ to place")
    ends = sentence.take_all("(to|reach who?) [place]")
    bare = sentence.take_all("place")
    for leaving in [one for one in bare if one.value == OUTSIDE and not sentence.terse]:
        if not ends or ends[0].value == OUTSIDE:
            bare.remove(leaving)
            ends = [leaving]
    elsewhere = [place for figure, place in located.items() if figure.value != sentence.me]
    if not ends and len(elsewhere) == 1 and len(located) + len(starts + bare) == 2:
        fetches = any(figure.tag == "treasure" for figure in located)
        ends = elsewhere if fetches or sentence.find("there") else []
    if not ends and len([*starts, *bare, *located]) < 2 and sentence.find("win"):
        ends = [Token("place", OUTSIDE, "")]
    standing = sentence.each("(stop|and) be+ on [done]")
    bare.sort(key=lambda place: place not in standing)
    if bare and not ends and (starts or located or len(bare) > 1 or not sentence.find("stay")):
        ends = [bare.pop()]
    starts += bare
    if ends and ends[0].value == OUTSIDE:
        sentence.take("win")
    if (starts or located) and ends:
        sentence.take("stay")
    sentence.doubts += starts[1:] + [end for end in ends if end.value != ends[0].value]
    sentence.doubt("and [back] again? (?=stop|with|and)")
    return next(iter(starts), None), via, next(iter(ends), None)


def _mover(
    sentence: Sentence, located: dict[Token, Token], start: Token | None, end: Token | None
) -> tuple[str, str]:
    """The figure that moves, and the person whose it is."""
    clause = sentence.clause(end) if end in sentence.tokens and end else []
    asking = [one for one in clause if one.tag == "who" and not one.done]
    asking = asking or sentence.each("can [who] move? there")
    moving = [one for one in clause if one.tag == "who" and one in located and not start]
    person = next((one.value for one in (*asking, *moving, *sentence.each("who"))), "")
    sentence.doubt(_NOT_THE_MOVER)
    monsters = sentence.take_all("monster")
    standing = [one for one in located if one.tag == "monster"]
    pronoun = sentence.find("it") or any(one.value == "he" for one in clause)
    if not monsters and standing:
        there = [one for one in standing if start and located[one].value == start.value]
        alone = len(located) == 1 and not start and not asking
        monsters = (there or standing) if alone or (pronoun and (there or not start)) else []
        unsure = len(standing) < len(located) and not sentence.find("it") if monsters else there
        sentence.doubts += standing if unsure else []
    elif monsters and monsters[0] not in clause and not pronoun:
        sentence.doubts += monsters if asking and not sentence.beside(monsters[0], "move") else []
    if not monsters:
        return "knight", person
    knights = [one for one in sentence.each("who") if one.value == "knight"]
    sentence.doubts += [one for one in monsters if one.article and asking]
    sentence.doubts += knights + [one for one in monsters if one.value != monsters[0].value]
    if monsters[0].value == "dragon" and asking and differ(monsters[0].owner, asking[0].value):
        sentence.doubts += monsters if asking[0].value != "he" else []
    return monsters[0].value, monsters[0].owner


def _is_mover(located: Token, figure: str, person: str, has_start: bool) -> bool:
    if figure != "knight":
        return located.value == figure and not differ(located.owner, person)
    if located.tag != "who" or located.value == "other":
        return False
    if has_start:
        return located.value == (person or "me")
    return not differ(located.value, person)


def _check_bystanders(sentence: Sentence, person: str, seat: str | None) -> None:
    """Doubts a second person whose place is not known, since he might be in the way."""
    sentence.doubt(f"via {PERSON} (?!own? done)")
    people = sentence.each(PERSON)
    first = person or next((one.value for one in people), "")
    strangers = [one for one in people if differ(one.value, first) and one.value != seat]
    sentence.doubts += [one for one in strangers if one.value != "me" or one.tag == "who"]
    sentence.doubts += [one for one in people if one.value == "other"]


def _place(token: Token, board: Board, me: str, position: Position | None) -> str | None:
    if token.value == "gate":
        return board.entrances.get(token.owner if token.owner in SEATS else me)
    if token.value == "treasure":
        return position.treasure if position else None
    return expect_place(token.value, board)
