"""Reads what every kind of question may name: the board, house rules, cards and dice."""

from collections import Counter
from itertools import combinations

from referee.disputes.sentence import Sentence, differ
from referee.disputes.tokens import Token
from referee.errors import Unreadable
from referee.rules import ROLLS
from referee.spec import HouseRules, Spec, load_spec

_END = "(?=stop|and)"
_WITHHELD = (
    "no (play|have|be)? whose? card cards? ((or|no) whose? card cards?)* (?!and? card)",
    "not (can|have|play|with|be)* whose? card cards? ((or|no) whose? card cards?)* (?!and? card)",
    "(play|have) who? not whose? card",
    "(?<!can) (?<!can who) keep whose? card cards? (hand|keep)*",
    "(?<!with) card cards? (be|who|can)* (keep|stay) (who|whom|hand|keep|on)*",
    "card cards? hand? (be|who|have|can)* not (be|can)? play",
    f"card cards? (play|have|can) (who|it)* (not|no) play? {_END}",
    f"(play|have|be) who? whose? [card cards? not] {_END}",
    f"(stop|and) [card cards? not] {_END}",
)
"""The ways to say that a card is not played."""
_IT = "(it|cardword|cards)?"
_IT_IS_WITHHELD = (
    f"(not|no) (can|to|be)* play it|{_IT} (not|no) (can|to|be)* {_IT} play {_IT} (?=stop|and|keep)"
    f"|(play|can) who? {_IT} not play? {_END}|{_IT} stay hand"
    f"|(?<!can who) {_IT} keep {_IT} (hand|keep|on)* {_END}"
)
_PERHAPS_GONE = (
    "play whose? card for|who have? safe whose? card|"
    "(win|roll) whose? card (?!number|and|with)|card cards? (be|have|who)* (way|back)"
    "|card cards? (have who?)? win (?!number|against|whose)|play (who|whose|card)* from stop"
    "|(?<!with) [card] cards? can? be (out|already|safe)? (?=stop|and)"
    "|(who move|move who|be from) [card] (?=stop|and)"
)
"""As in "I lost my shield", or "she plays it for me"."""
_WISHED_FOR = "who [can] whose? (number|card cards?) (?=stop|and)"
"""As in "I want a 6"."""
_OUTCOME = "(?<!can) who (have|be|duel|number|against|to|with)* [win|safe]|[win] who and"
"""As in "I lose the duel", after which it is too late for a card."""
_DUE_BEFORE = {
    "speed": ("move",),
    "exit": ("move",),
    "strength": ("number",),
    "escape": ("number",),
    "clairvoyance": ("number", "move", "attack"),
}
_BOTH = (
    "(need|house) (stop|who|can|with|against|monster|need)*"
    " [both? (number (and|plus) card|card cards? and number) cards?]"
)
_BONUS = (
    "card cards? be? (gives|(as|with) plus|plus (?=number steps)) (gives|plus|whom)*"
    " number (steps|more)*|gives card as? number steps?|card number steps (move|gives)"
    "|gives number more? steps more? for card"
)
_HOUSE_BONUS = (
    "|card cards? (be|move|play)* number more? steps|move card number steps"
    "|(?<=house|gives) card (be|plus)* number|(?<=house stop) card (be|plus)* number"
)
_MOST = 9


def read_setting(sentence: Sentence, spec: Spec, rules: HouseRules) -> tuple[Spec, HouseRules]:
    """The board and the house rules, as far as the question changes them."""
    boards = sentence.take_all("layout")
    sentence.doubts += [board for board in boards if board.value != boards[0].value]
    if boards and boards[0].value != spec.name:
        changes = [f"{name}={value}" for name, value in rules.changes(spec.rules).items()]
        spec = load_spec(boards[0].value)
        rules = spec.rules.with_options(changes)
    options = [rule.value for rule in sentence.take_all("rule")]
    for found in sentence.take(_BOTH) if sentence.find("house") else ():
        options.append("shield=card-and-six")
        sentence.doubts += [one for one in found if one.value not in ("6", "shield", "", "2")]
    for found in sentence.take(_BONUS + (_HOUSE_BONUS if sentence.find("house") else "")):
        card, number = (next(one for one in found if one.tag == tag) for tag in ("card", "number"))
        options.append(f"{card.value}={number.value}")
        again = any(one.value == card.value for one in sentence.each("card"))
        # Whoever says what a card is worth, and no more about it, means to play it.
        card.done = again or bool(sentence.find("cardless"))
    if options:
        sentence.take("house|gives|need|lookup|(?<=done) more")
    return spec, rules.with_options(options)


def read_cards(sentence: Sentence, dice: int) -> tuple[list[Token], set[str]]:
    """A token for each card that is played, and the cards that are said not to be.

    `dice` is how many make a throw, which tells the 2 of `4 2 speed` from that of `2 speed`.
    """
    sentence.take("or (?!.* card) (?!number|place|to|on)")
    kept = _withheld(sentence)
    withheld = {card.value for card in kept}
    sentence.find_owners()
    _find_counts(sentence, dice)
    sentence.doubt(_PERHAPS_GONE)
    sentence.doubt(_WISHED_FOR)
    sentence.doubts += [one for one in sentence.each("already") if sentence.beside(one, "play")]
    sentence.doubts += [one for one in sentence.each("gives") if sentence.beside(one, "card")]
    used = sentence.each("(with|plus|play) (whose|count|both)* [card]")
    played: list[Token] = []
    for name, mentions in _mentions(sentence, kept).items():
        cards = [copies[0] for copies in mentions]
        if name in withheld:
            # Only in a duel can one player withhold a card that the other plays.
            sentence.doubts += [card for card in cards if dice == 1 or card not in used]
            withheld.remove(name)
        rivals = all(differ(one.owner, other.owner) for one, other in combinations(cards, 2))
        if sentence.terse or rivals:
            played += [card for copies in mentions for card in copies]
            continue
        said = [copies for copies in mentions if sentence.beside(copies[0], "play")]
        first, *others = said or mentions
        played += first
        sentence.doubts += [one[0] for one in others if said or len(one) != len(first)]
        sentence.doubts += [card for card in cards if card.tag == "extra"]
    played = _some_of(sentence, played)
    _doubt_late_cards(sentence, played)
    sentence.doubt_hinted(played, "wish", "last")
    _doubt_held_cards(sentence, [card for card in played if card not in used])
    if kept or any(sentence.beside(card, "play") for card in played):
        sentence.take("hand")
    sentence.take(f"play who? {_IT}|(it|cardword) play|with it")
    if not played:
        sentence.take("alone|keep" if kept else "alone")
    return played, withheld


def _doubt_held_cards(sentence: Sentence, cards: list[Token]) -> None:
    """There is no verdict on a card that someone once had, or only may have."""
    for card in cards:
        if "maybe" in sentence.hints:
            sentence.doubts.append(card)
        elif not sentence.beside(card, "play") and not sentence.find("play it|it play"):
            sentence.doubt_hinted(sentence.beside(card, "have", "hand", "be"), "past")


def _doubt_late_cards(sentence: Sentence, cards: list[Token]) -> None:
    """There is no verdict if a card may have followed the move or die that it is due before."""
    for card in cards:
        due_before, before = _DUE_BEFORE.get(card.value, ()), sentence.before(card)
        sentence.doubts += sentence.beside(card, "again")
        if "number" in due_before:
            sentence.doubts += sentence.beside(card, "late")
            for outcome in sentence.each("win|safe"):
                told = outcome.value == "over" or outcome in sentence.each(_OUTCOME)
                opener = sentence.before(sentence.clause(outcome)[0])[-1]
                is_reason = opener.tag == "stop" and opener.typed.isalpha()
                if told and (outcome in before or is_reason):
                    sentence.doubts += [outcome, card]
        asked = [one for one in sentence.each("move") if sentence.beside(one, "can")]
        skipped = asked + sentence.clause(card)
        events = [one for one in before if one.tag in due_before and one not in skipped]
        if events:
            since = before[before.index(events[0]) :]
            sentence.doubts += [one for one in since if one.value == "then"]
            sentence.doubt_hinted([card], "now")
            sentence.doubt_hinted(events, "first")
            sentence.doubt_hinted([one for one in events if one.tag == "move"], "past")


def read_dice(sentence: Sentence) -> list[Token]:
    sentence.doubt("number (field|passage)")
    return sentence.take_all("number")


def faces(dice: list[Token]) -> tuple[int, ...]:
    if not all(1 <= int(die.value) <= len(ROLLS) for die in dice):
        raise Unreadable("fight.not-a-die")
    return tuple(int(die.value) for die in dice)


def with_played(
    named: list[Token], withheld: set[str], in_play: tuple[str, ...]
) -> tuple[str, ...]:
    """The cards that a question names, and those that are in play in the game already."""
    cards = Counter(card.value for card in named if card.tag != "extra") | Counter(in_play)
    cards += Counter(card.value for card in named if card.tag == "extra")
    return tuple(sorted(card for card in cards.elements() if card not in withheld))


def resolve_vague_words(sentence: Sentence) -> None:
    """Words such as "exit" and "escape" are cards only where a card can stand."""
    marked = sentence.each(
        "(with|play|have|no|count|keep|and|or|card) [vague] (?!card)"
        "|(play|keep|have) (who|whose) [vague] (?!card)"
        "|[vague] (cardword|cards|play|have|keep|not play)|stop [vague] stop"
    )
    for token in sentence.each("vague"):
        is_card = sentence.terse or token in marked
        token.tag = "card" if is_card else "gate" if token.value == "exit" else "flee"
    sentence.merge("cardword [card]|[card] cardword", "card")


def _withheld(sentence: Sentence) -> list[Token]:
    """The cards that are said not to be played, by name or as "it"."""
    cards = sentence.each("card")
    if not cards and sentence.find("treasure"):
        sentence.take("keep who? (it|whom)? (?=stop|treasure)")
    taken = [token for pattern in _WITHHELD for token in sentence.take_all(pattern)]
    for found in sentence.take(_IT_IS_WITHHELD):
        meant = [card for card in cards if card in sentence.before(found[0])]
        taken += meant
        played = any(sentence.beside(card, "play") and not card.done for card in meant)
        if played or len([card for card in meant if not card.done] or meant) != 1:
            sentence.doubts += found
    return [card for card in cards if card in taken]


def _mentions(sentence: Sentence, kept: list[Token]) -> dict[str, list[list[Token]]]:
    """By card: for each time that it is named, its token as often as it is counted."""
    mentions: dict[str, list[list[Token]]] = {}
    for found in sentence.take("((count|both) whose?)? more? card cards? (count (?!card))?"):
        card = next(token for token in found if token.tag == "card")
        counts = [min(int(one.value), _MOST) for one in found if one.tag in ("count", "both")]
        tags = [token.tag for token in found]
        if counts[1:] or 0 in counts or ("cards" in tags and not counts):
            sentence.doubts += found
        card.tag = "extra" if "more" in tags else "card"
        if card not in kept:
            mentions.setdefault(card.value, []).append([card] * max([*counts, 1]))
    return mentions


def _some_of(sentence: Sentence, cards: list[Token]) -> list[Token]:
    """The cards that are left after "I have two, but play only one"."""
    held = [card for card in cards if cards.count(card) > 1]
    for some in sentence.take_all(f"play who? [count|both|number] cardword? {_END}|[count] play"):
        sentence.doubts += [some] * (len(set(held)) != 1)
        return [card for card in cards if card not in held] + held[: int(some.value)]
    if held and not any(sentence.beside(card, "play") for card in held):
        verbs = sentence.each("play")
        sentence.doubts += [
            one for one in verbs if not sentence.beside(one, "card", "it", "layout")
        ]
    return cards


def _find_counts(sentence: Sentence, dice: int) -> None:
    """Tells a number of cards from a die that happens to stand before a card."""
    for number in reversed(sentence.each("[number] more? card")):
        numbers = sentence.each("number")
        rolled = number.article or number in sentence.each("roll who? [number]")
        spare = len(numbers) > 1 and (len(numbers) - 1) % dice == 0
        few = int(number.value) < 4
        if number in sentence.each("[number] more? card cards|play who? [number]"):
            number.tag = "count"
        elif not rolled and few and (spare or not number.typed.isdecimal()):
            added = number.typed.isdecimal() and number in sentence.each("plus [number]")
            sentence.doubts += [number] * added
            number.tag = "count"
        elif not rolled and few and (dice == 1 or len(numbers) == 1):
            sure = sentence.each("(place|out|monster|duel|number|who) [number]")
            sentence.doubts += [number] * (number not in sure)
    for first, *_, second in reversed(sentence.find("(?<!count) card cards? and? more? card")):
        if first.value == second.value and not sentence.terse:
            between = sentence.tokens[sentence.tokens.index(first) : sentence.tokens.index(second)]
            first.tag, first.value = "count", "2"
            sentence.tokens = [one for one in sentence.tokens if one not in between[1:]]
