"""Reads a question about a duel or an attack: who attacks, and whose each die and card is."""

from collections.abc import Iterator
from itertools import combinations, product

from referee.disputes import grammar
from referee.disputes.cards import played_cards, with_played
from referee.disputes.fights import NO_SIX, FightQuestion
from referee.disputes.people import ROLES, differ, find_owners
from referee.disputes.sentence import PERSON, SKIP, Sentence, agreed, doubt
from referee.rules import Position
from referee.rules.duels import duel_bonus

_VICTIMS = "whom|(to|on) [whose] field|[who] be (out|safe|win|attack|attacked|from)"
_WALKS_UP = "[who] ([monster] attack|(move|reach) (to|on)? [place|field])"
"""If the one who asks does so, it is not the monster that attacks (3.3)."""
_MOST_PEOPLE = 8


def read_attack(sentence: Sentence, position: Position | None) -> FightQuestion:
    sentence.apply(grammar.ATTACK)
    find_owners(sentence)
    monster, arrival = agreed(sentence.each("monster")), position and position.arrival
    kind = monster.value if monster else arrival.figure if arrival else "dragon"
    for one, last in sentence.find(_WALKS_UP):
        last.doubted |= one.value == sentence.me
    defences = sentence.each("number|card:shield|card:invisible")
    victims = sentence.values(_VICTIMS) + [one.owner for one in defences]
    if any(differ(*pair) for pair in combinations(victims, 2)):
        doubt(defences or sentence.each(PERSON))
    for dragon in sentence.each("monster:dragon"):  # It does not attack its own player.
        if dragon.owner and not any(differ(dragon.owner, victim) for victim in victims):
            dragon.doubted |= any(victims) or dragon.owner == sentence.me
    seeing = sentence.each("card:clairvoyance BESIDE who WITHOUT monster|despite|against")
    doubt(card for card in seeing if card.owner in victims)
    in_play = position.in_play if position and kind == "wizard" else ()
    cards = with_played(sentence, played_cards(sentence), set(in_play) & {"clairvoyance"})
    missed = (NO_SIX,) if sentence.find("miss") else ()
    return FightQuestion(kind, tuple(map(int, sentence.values("number"))) or missed, cards)


def read_duel(sentence: Sentence, position: Position | None) -> FightQuestion:
    """Tries every way to put the people on two sides, and needs all that fit to agree."""
    sentence.apply(grammar.DUEL)
    find_owners(sentence)
    cards, roles, throws = played_cards(sentence), _roles(sentence), _throws(sentence)
    people = sentence.values(PERSON)
    if "" in (*(who for _, who, _ in throws), *(card.owner for card in cards)):
        # What is nobody's is the attacker's, unless the one who asks is not the attacker.
        asking = [one for one in people if one == sentence.me]
        asking += [one for one in people if one not in ("we", "knight", *ROLES)]
        roles += [(one, 0) for one in asking[:1]]
    in_play: tuple[str, ...] = ()
    if position and (not roles or position.awaits == "duel-roll"):
        roles.append((position.game.seats[position.turn], 0))
        in_play = tuple(card for card in position.in_play if card in ("strength", "escape"))
        if position.arrival and position.arrival.attack and len(throws) == 1:
            doubt(card for card in cards if card.value not in in_play)
            rolled = position.arrival.attack - duel_bonus(position.game.rules, in_play)
            throws = [
                (rolled, "attacker", False),
                (throws[0][0], throws[0][1] or "defender", False),
            ]
    readings = set()
    for side in _line_ups(people, [*roles, ("attacker", 0), ("defender", 1), ("", 0)]):
        attack = [die for die, who, answers in throws if side.get(who, 0) == answers]
        defence = [die for die, who, answers in throws if side.get(who, 0) != answers]
        if len(attack) == len(defence):
            dice = tuple(die for pair in zip(attack, defence, strict=True) for die in pair)
            own = [card for card in cards if side.get(card.owner) == 0]
            void = tuple(card.value for card in cards if card not in own)
            readings.add(FightQuestion("duel", dice, with_played(sentence, own, in_play), void))
    if len(readings) != 1:
        return FightQuestion("duel", None, with_played(sentence, cards, in_play))
    if (question := readings.pop()).void:
        loose = sentence.each("card WITHOUT play|have")
        doubt(card for card in loose if len(sentence.beside(card, PERSON)) != 1)
    return question


def _line_ups(people: list[str], roles: list[tuple[str, int]]) -> Iterator[dict[str, int]]:
    """Each way to give everyone a side that keeps the roles, and keeps different people apart."""
    names = sorted({*people, *(name for name, _ in roles)})[:_MOST_PEOPLE]
    for sides in product((0, 1), repeat=len(names)):
        side = dict(zip(names, sides, strict=True))
        clash = any(differ(*two) and side[two[0]] == side[two[1]] for two in combinations(names, 2))
        if not clash and all(side.get(name) == role for name, role in roles):
            yield side


def _roles(sentence: Sentence) -> list[tuple[str, int]]:
    """Who arrives and who was there, by the clauses that say so. The attacker's side is 0."""
    roles = []
    for verb in sentence.each("attack|defend"):
        objects = sentence.beside(verb, "whom|attack [whose] field|(to|on) [whose]")
        owners = sentence.beside(verb, "[whose] ((?!stop|and) .)* (attack|defend)")
        subjects = sentence.beside(verb, "who") or [one for one in owners if one not in objects]
        side = int(verb.tag == "defend")
        roles += [(one.value, side) for one in subjects[:1]]
        roles += [(one.value, 1 - side) for one in objects[:1]]
    return roles or [(one, 1) for one in sentence.values("on [whom]")]


def _throws(sentence: Sentence) -> list[tuple[int, str, bool]]:
    """Each die, a person, and whether it is not his but the answer to his, as in "3 against 4"."""
    dice = sentence.each("number")
    shared = sentence.each("both (who|roll|have)* [number]|[number] both")
    for both in sentence.each("both") if shared else ():
        both.tag = SKIP
    if len({die.value for die in dice}) == len(dice) == 2:
        doubt(sentence.each("again"))
    joined = "against|to|win" if sentence.find("who roll") else "against|to|win|and|stop"
    opposed = sentence.find(f"[number] (card|withheld|with|plus|whom|{joined})* [number]")
    answers = [second for first, second in opposed if first.owner == second.owner]
    throws = []
    for die in dice:
        if die in shared:
            throws += [(int(die.value), role, False) for role in ROLES]
        else:
            throws.append((int(die.value), die.owner, die in answers))
    return throws
