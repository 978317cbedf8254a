"""Reads a question about a duel or an attack: who attacks, and whose each die and card is."""

from itertools import combinations, product

from referee.disputes.fights import NO_SIX, FightQuestion
from referee.disputes.read_cards import faces, read_cards, read_dice, with_played
from referee.disputes.sentence import PERSON, Sentence, differ
from referee.rules import Position
from referee.rules.duels import duel_bonus
from referee.spec import Board
from referee.spec.deck import DEFENCES

HARMLESS = (
    "duel attack attacked arrive plus move reach against from field treasure gate"
    " own win safe out back it"
    " odds board despite where again already"
)
_NO_ATTACK = (
    "(to|on|reach|own|field with?) [monster]|who (attack|reach) [monster]"
    "|monster (attack whom? and?)? (roll|have|(?<=attack|whom) (with|on)) [number]"
    "|attack monster whom? (with|on) [number]|can [monster] attack (?!.*"
    " (done|cardless))|can who (move|attack) with? [monster]"
    "|number .* attack with [monster]|[monster] (stay|out)|be against [monster]"
    "|(?<!against) [monster] be (?!on|to|attack|move|card|done|despite|whom|stop)"
)
"""The knight goes to the monster, or the die is not the knight's."""
_MOVEMENT_ROLL = (
    "[number] roll? (stop|and|who|play|done)* move who? with? monster"
    "|with [number] (move who?)? monster (to|on)|move monster with [number]"
)
_TOTAL = "(move who? (to|on)|reach|with done be) [number]"
"""As in "with Strength I get to 5", which is not what the die shows."""
_SIDES = {"attacker": 0, "defender": 1}
_MOST_PEOPLE = 8


def read_attack(sentence: Sentence, board: Board, position: Position | None) -> FightQuestion:
    missed = sentence.take_all("(no|not) roll? [number] (?!card)")
    sentence.take("[no|not] roll? done")
    sentence.doubts += [die for die in missed if die.value != "6"]
    missed += sentence.take_all("miss")
    cards, withheld = read_cards(sentence, 1)
    _check_scene(sentence, board)
    sentence.doubt(_NO_ATTACK)
    for knight, *_, last in sentence.find(
        "[who monster] attack|who (move|reach) (to|on)? (place|field|done)"
    ):
        sentence.doubts += [last] * (knight.value == sentence.me)
    sentence.take(_MOVEMENT_ROLL)
    monsters = sentence.take_all("monster")
    arrival = position and position.arrival
    kind = monsters[0].value if monsters else arrival.figure if arrival else "dragon"
    dice = read_dice(sentence)
    sentence.take("flee|hand|stay|defend|late|near|[more] done")
    sentence.doubts += [one for one in monsters if one.value != kind]
    sentence.doubts += [die for die in dice[1:] if not sentence.terse]
    sentence.doubts += [die for die in dice if missed and die.value == "6"]
    defences = [card for card in cards if card.value in DEFENCES]
    sentence.doubt_hinted([*dice, *defences], "before", "earlier")
    victims = [one.value for one in sentence.each("whom|(to|on) [whose] field")]
    victims += [one.owner for one in (*dice, *defences)]
    victims += [one.value for one in sentence.each("[who] be (out|safe|attack|attacked|from)")]
    owner = next((one.owner for one in monsters if one.owner and kind == "dragon"), "")
    if any(differ(*pair) for pair in combinations(victims, 2)):
        sentence.doubts += dice + defences or sentence.each(PERSON)
    if owner and not any(differ(owner, victim) for victim in victims):
        sentence.doubts += monsters if any(victims) or owner == sentence.me else []
    for card in (card for card in cards if card.value == "clairvoyance"):
        by_victim = card.owner in victims and sentence.beside(card, "who")
        if by_victim and not sentence.beside(card, "monster", "despite", "against"):
            sentence.doubts.append(card)
    in_play = position.in_play if position and kind == "wizard" else ()
    played = with_played(cards, withheld, tuple(set(in_play) & {"clairvoyance"}))
    return FightQuestion(kind, faces(dice) or (NO_SIX,) * bool(missed), played)


def read_duel(sentence: Sentence, board: Board, position: Position | None) -> FightQuestion:
    """Tries every way to put the people on two sides, and needs all that fit to agree."""
    roles = _roles(sentence)
    cards, withheld = read_cards(sentence, 2)
    _check_scene(sentence, board)
    if cards:
        sentence.doubt(_TOTAL)
    sentence.doubt_hinted(cards, "earlier")
    throws = _throws(sentence)
    named = [one.value for one in sentence.each(PERSON) if one.value not in ("we", "knight")]
    if "" in (*(who for _, who, _ in throws), *(card.owner for card in cards)):
        # What is nobody's is the attacker's, unless the one who asks is not the attacker.
        asking = [one for one in named if one == sentence.me or one not in _SIDES]
        roles += [(sentence.me if sentence.me in asking else one, 0) for one in asking[:1]]
    in_play: tuple[str, ...] = ()
    if position and (not roles or position.awaits == "duel-roll"):
        roles.append((position.game.seats[position.turn], 0))
        in_play = tuple(card for card in position.in_play if card in ("strength", "escape"))
        if position.arrival and position.arrival.attack and len(throws) == 1:
            sentence.doubts += [card for card in cards if card.value not in in_play]
            rolled = position.arrival.attack - duel_bonus(position.game.rules, in_play)
            throws = [(rolled, "attacker", 0), (throws[0][0], throws[0][1] or "defender", 0)]
    roles += [*_SIDES.items(), ("", 0)]
    people = {one.value for one in sentence.tokens if one.tag.startswith("who") and not one.done}
    names = sorted(people | {name for name, _ in roles})[:_MOST_PEOPLE]
    readings = set()
    for sides in product((0, 1), repeat=len(names)):
        side = dict(zip(names, sides, strict=True))
        clash = any(differ(*two) and side[two[0]] == side[two[1]] for two in combinations(names, 2))
        if clash or any(side.get(name) != role for name, role in roles):
            continue
        dice = [
            [die for die, who, flip in throws if side.get(who, 0) ^ flip == one] for one in (0, 1)
        ]
        if len(dice[0]) == len(dice[1]):
            own = [card for card in cards if side.get(card.owner) == 0]
            void = tuple(card.value for card in cards if card not in own)
            pairs = tuple(die for pair in zip(*dice, strict=True) for die in pair)
            readings.add(FightQuestion("duel", pairs, with_played(own, withheld, in_play), void))
    if len(readings) != 1:
        return FightQuestion("duel", None, with_played(cards, withheld, in_play))
    if (question := readings.pop()).void:
        sure = [
            one
            for one in cards
            if sentence.beside(one, "play", "have")
            or len(sentence.beside(one, "who", "whom", "whose")) == 1
        ]
        sentence.doubts += [one for one in cards if one not in sure]
    return question


def _roles(sentence: Sentence) -> list[tuple[str, int]]:
    """Who arrives and who was there, by the clauses that say so. The attacker's side is 0."""
    first = "(?<!who) (stop|duel|against|win) [attack|defend] (?=stop? number)"
    for word in sentence.each(first):
        if word not in sentence.each("who .* (stop|duel) [attack|defend]"):
            word.tag, word.value = "who", "attacker" if word.tag == "attack" else "defender"
    roles = []
    for verb in sentence.each("attack|attacked|arrive|move|reach|defend"):
        clause = sentence.clause(verb)
        targets = sentence.each("(to|on|reach) [whom|whose|field|place]")
        onto = [one for one in targets if one in clause]
        if verb.tag in ("move", "reach") and (not onto or sentence.beside(verb, "back", "gate")):
            continue
        agents = [one for one in sentence.each("from [who|whom]") if one in clause]
        passive = verb.tag == "attacked" and bool(agents or sentence.beside(verb, "be"))
        people = [one for one in sentence.beside(verb, "who") if one not in agents]
        opening = clause[: clause.index(verb)]
        before = [one for one in people if one in opening]
        owners = [one for one in opening if one.tag == "whose" and one not in onto]
        subject = before or people or owners
        objects = agents + sentence.beside(verb, "whom")
        objects += [one for one in onto if one.tag == "whose"]
        objects += [one for one in sentence.each("attacked [who]") if one in people and before]
        side = int(passive or verb.tag == "defend")
        roles += [(one.value, side) for one in subject[:1]]
        for one in objects[:1]:
            roles.append((one.value, 1 - side))
            one.tag = "whom" if one.tag == "who" else one.tag
    sentence.take("defend")
    return roles or [(one.value, 1) for one in sentence.each("on [whom]")]


def _throws(sentence: Sentence) -> list[tuple[int, str, int]]:
    """Each die, a person, and 1 if it is not that person's but the other side's."""
    shared = sentence.each("both (who|roll|have)* [number]|[number] both")
    if shared:
        sentence.take("both")
    joined = "against|to|win" if sentence.find("who roll") else "against|to|win|and|stop"
    opposed = sentence.find(f"number (done|with|plus|whom|{joined})* number")
    pairs = {two[-1]: two[0] for two in opposed}
    sentence.doubt(
        "number (against|to) number [for]|[number] roll? (stop|and|who)+ move (to|on) (?!number)"
    )
    throws = []
    dice = read_dice(sentence)
    if len({die.value for die in dice}) == len(dice) == 2:
        sentence.doubt("again")
    for die, face in zip(dice, faces(dice), strict=True):
        if die in shared:
            throws += [(face, side, 0) for side in _SIDES]
        else:
            second = die in pairs and pairs[die].owner == die.owner
            throws.append((face, die.owner, int(second)))
    return throws


def _check_scene(sentence: Sentence, board: Board) -> None:
    """Accounts for fields. A passage is left over, since there is no fight in one."""
    sentence.take("from [place|passage]|(can|be) who? [not] (?=safe|out|win)")
    sentence.doubt("attack (who|whom)? [out]|stop who be [out] and")
    sentence.doubt_hinted(sentence.each("number|attack"), "wish")
    places = sentence.each("place")
    sentence.doubts += [place for place in places if place.value != places[0].value]
    for place in places:
        place.done = place.value.upper() in board.fields or place.value == "centre"
