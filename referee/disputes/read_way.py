"""Reads a question about a way: who moves, from where to where, and who else stands about."""

from referee.disputes import grammar
from referee.disputes.cards import played_cards, with_played
from referee.disputes.people import differ, find_owners, rename
from referee.disputes.sentence import PERSON, SKIP, Sentence, agreed, doubt
from referee.disputes.tokens import Token
from referee.disputes.ways import WayQuestion
from referee.record.vocabulary import expect_place
from referee.rules import Position
from referee.spec import OUTSIDE, SEATS, Board

_ON_THE_WAY = f"[{PERSON}] (?=((?!stop) .)* (place|gate|number))|for [{PERSON}]"
"""Someone is named with a place or a die, and may thus be the one who moves."""
_MONSTERS = "standing:dragon|standing:wizard"


def read_way(sentence: Sentence, board: Board, position: Position | None, me: str) -> WayQuestion:
    """With a `position`, the game fills in what the question leaves out."""
    spots = _parse(sentence)
    starts = sentence.each("from [start]") + sentence.each("start")
    start, end = agreed(starts), agreed(sentence.each("goal"))
    end = end or _there(sentence, spots)
    figure, person = _mover(sentence, spots, start)
    figures = [one for one in spots if one.value == figure]
    own = [one for one in figures if one.owner == (person or "me")]
    if not own and not (start and figure == "knight"):
        own = [one for one in figures if one.owner != "other" and not differ(one.owner, person)]
    if own and own[0].owner in SEATS:
        person = own[0].owner
    start = agreed([*starts, *(spots.pop(one) for one in own)])
    end = end or (start if sentence.find("stay") else None)
    seat = _seat(sentence, person)
    doubt(one for one in sentence.each("number|card|carried|lacking") if differ(one.owner, person))
    doubt(one for one in sentence.each("standing:knight BESIDE hint:past") if one in spots)
    doubt(die for die in sentence.each("number IF distance") if not die.article)
    if figure != "knight":
        doubt(sentence.each("waypoint|hint:first"))
    if figure != "knight" or spots or position:
        doubt(sentence.each("within|roughly"))

    def place(token: Token | None) -> str | None:
        if token and token.value == "gate":
            return board.entrances.get(token.owner if token.owner in SEATS else seat or me)
        if token and token.value == "treasure":
            return position.treasure if position else None
        return expect_place(token.value, board) if token else None

    others = [(one, str(place(spot))) for one, spot in spots.items()]
    cards = played_cards(sentence)
    asked = WayQuestion(
        figure,
        place(start),
        place(end),
        roll=next(map(int, sentence.values("number")), None),
        cards=with_played(sentence, cards, ()),
        seat=seat,
        via=tuple(str(place(one)) for one in sentence.each("waypoint")),
        carrying=bool(sentence.find("carried")) if sentence.find("carried|lacking") else None,
        knights=tuple(at for one, at in others if one.value == "knight"),
        dragons=tuple(at for one, at in others if one.value == "dragon" and one.owner != person),
        treasure=next((at for one, at in others if one.value == "treasure"), None),
        steps=next(map(int, sentence.values("exactly|within|roughly")), None),
        exactly=None
        if sentence.find("roughly|exactly IF roughly|hint:enough")
        else bool(sentence.find("exactly")),
        negative=bool(sentence.find("negative")),
    )
    if position is None:
        return asked
    seats = position.game.seats
    if (seat and seat not in seats) or (not seat and differ(person, "me")):
        doubt([*own, *(one for one in sentence.each(PERSON) if one.value in (person, seat))])
    player = seats.index(seat or me) if (seat or me) in seats else position.turn
    due = player == position.turn and (figure != "knight" or position.awaits in ("roll", "knight"))
    if not due:
        doubt(sentence.each("goal BESIDE hint:now"))
    rivals = [one for one in position.game.others[player] if position.knights[one]]
    moved = {one.owner for one in spots if one.value == "knight"}
    knights = [str(position.knights[one]) for one in rivals if seats[one] not in moved]
    stands = {"knight": position.knights[player], "dragon": position.dragons[player]}
    return asked._replace(
        start=asked.start or stands.get(figure, position.wizard),
        roll=asked.roll or (position.roll if due and asked.steps is None else 0) or None,
        cards=with_played(sentence, cards, position.in_play if due else ()),
        seat=seat or me,
        carrying=position.carrier == player if asked.carrying is None else asked.carrying,
        knights=(*asked.knights, *(place for place in knights if place != OUTSIDE)),
        dragons=asked.dragons or tuple(position.dragons[one] for one in rivals),
        treasure=asked.treasure or position.treasure,
    )


def _parse(sentence: Sentence) -> dict[Token, Token]:
    """Applies the grammar, and returns where each figure stands.

    Such a figure gets the tag `standing`, and the value `knight`, `treasure` or its monster's.
    """
    sentence.apply(grammar.PLACES)
    for one, other in sentence.find("[place] [beyond]"):
        one.value, other.tag = f"{one.value}-{other.value}", SKIP
    find_owners(sentence)
    # In "E1 to G1 with a 4, Ben has Speed", it is not clear whether Ben is the one who moves.
    holders = sentence.each(f"{PERSON} IF card|withheld|treasure IF have|play|hand|whose")
    others = [one for one in holders if differ(one.value, sentence.me)]
    if set(others).isdisjoint(sentence.each(_ON_THE_WAY)):
        doubt(others)
    sentence.apply(grammar.WAY)
    spots = {}
    for tag, pattern, _ in grammar.STANDING:
        for found in sentence.find(pattern):
            figure, place = sorted(found, key=lambda token: token.tag == "place")
            if figure.tag in ("who", "blocks"):
                figure.owner, figure.value = figure.value or "other", "knight"
            figure.tag, figure.value = "standing", figure.value or "treasure"
            spots[figure], place.tag = place, tag
    sentence.apply(grammar.ROUTE)
    return spots


def _there(sentence: Sentence, spots: dict[Token, Token]) -> Token | None:
    """The goal of "Ben is on F1, can I get there?", or of fetching the treasure."""
    others = [one for one in spots if one.value != "knight" or one.owner != sentence.me]
    if len(others) == 1 and len(spots) + len(sentence.each("start")) == 2:
        return spots[others[0]] if sentence.find("there|standing:treasure") else None
    return None


def _mover(sentence: Sentence, spots: dict[Token, Token], start: Token | None) -> tuple[str, str]:
    """The figure that moves, and the person whose it is."""
    if not start and [(one.value, one.owner) for one in spots] == [("knight", sentence.me)]:
        rename(sentence, "he", sentence.me)  # My knight is on E1, can he get to F1?
    asking = sentence.values("who BESIDE goal") or sentence.values("can [who] move? there")
    moving = [one.owner for one in sentence.each("standing:knight BESIDE goal UNLESS start")]
    person = next(iter(asking + moving + sentence.values("who")), "")
    pronoun = sentence.find("it") or sentence.find(".:he BESIDE goal")
    monsters = sentence.each("monster")
    if monsters and asking and not pronoun:
        doubt(sentence.each("monster WITHOUT goal|move"))
    if not monsters:
        ready = [
            one for one in sentence.each(_MONSTERS) if not start or spots[one].value == start.value
        ]
        if pronoun or (len(spots) == 1 and not start and not asking):
            monsters = ready
            doubt(sentence.each(f"{_MONSTERS} IF standing:knight UNLESS it") if ready else ())
        elif start:
            doubt(ready)
    if not (monster := agreed(monsters)):
        return "knight", person
    doubt(sentence.each("who:knight"))
    doubt(one for one in monsters if one.article and asking)
    if monster.value == "dragon" and asking and person != "he":
        monster.doubted |= differ(monster.owner, person)
    rename(sentence, "he", monster.owner)
    return monster.value, monster.owner


def _seat(sentence: Sentence, person: str) -> str | None:
    """The mover's colour. Doubts a second person whose place is not known: he may be in the way."""
    people = sentence.each(PERSON)
    colours = {one.value for one in people if one.value in SEATS}
    seat = person if person in SEATS else colours.pop() if len(colours) == 1 else None
    first = person or next((one.value for one in people), "")
    strangers = [one for one in people if differ(one.value, first) and one.value != seat]
    doubt(one for one in strangers if one.value != "me" or one.tag == "who")
    return seat
