"""Reads which cards a question plays, and how many of each."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from referee.disputes import grammar
from referee.disputes.people import differ
from referee.disputes.sentence import SKIP, Sentence, doubt
from referee.disputes.tokens import Token

_MOST = 9


def find_cards(sentence: Sentence, dice: int) -> None:
    """Leaves the tag `card` on those that count. `dice` is how many make a throw."""
    sentence.apply(grammar.WITHHELD)
    _tell_counts_from_dice(sentence, dice)
    _count_copies(sentence)
    sentence.apply(grammar.CARDS)
    # Only in a duel can one player withhold a card that the other plays.
    used = sentence.each("(with|plus|play) whose? [card]") if dice == 2 else []
    withheld = sentence.values("withheld")
    doubt(card for card in sentence.each("card") if card.value in withheld and card not in used)


def played_cards(sentence: Sentence) -> list[Token]:
    """A token for each copy. A card that is named twice is one card, unless two people have it."""
    played = []
    for name in dict.fromkeys(sentence.values("card")):
        cards = sentence.each(f"card:{name}")
        rivals = all(differ(one.owner, other.owner) for one, other in combinations(cards, 2))
        if not rivals and not sentence.find("hint:terse"):
            said = sentence.each(f"card:{name} BESIDE play")
            first, *others = said or cards
            doubt(one for one in others if said or one.copies != first.copies)
            doubt(sentence.each(f"hint:more [card:{name}]"))
            cards = [first]
        played += [card for card in cards for _ in range(card.copies)]
    return played


def with_played(sentence: Sentence, named: list[Token], in_play: Iterable[str]) -> tuple[str, ...]:
    """The cards that a question names, and those that are in play in the game already."""
    extra = sentence.each("hint:more [card]")
    cards = Counter(card.value for card in named if card not in extra)
    cards |= Counter(card for card in in_play if card not in sentence.values("withheld"))
    cards += Counter(card.value for card in named if card in extra)
    return tuple(sorted(cards.elements()))


def _tell_counts_from_dice(sentence: Sentence, dice: int) -> None:
    """The 2 of `4 2 speed` counts cards, since the throw is whole without it."""
    for number in reversed(sentence.each("(?<!roll) (?<!roll who) [number] card")):
        if number.article or int(number.value) > 3:
            continue
        others, is_digit = len(sentence.each("number")) - 1, number.typed.isdecimal()
        if not is_digit or (others and others % dice == 0):
            number.doubted |= is_digit and number in sentence.each("plus [number]")
            number.tag = "count"
        elif not others:
            number.doubted |= not sentence.find("(place|out|monster|duel|who) number")


def _count_copies(sentence: Sentence) -> None:
    plural = sentence.each("[card] hint:plural")
    for found in sentence.find("([count|both] whose?)? [card] ([count] (?!card))?"):
        (card,) = (token for token in found if token.tag == "card")
        counts = [token for token in found if token is not card]
        for count in counts:
            count.tag, card.copies = SKIP, min(int(count.value), _MOST)
        card.doubted |= len(counts) > 1 or not card.copies or (card in plural and not counts)
    for first, second in reversed(sentence.find("[card] and? (?=[card])")):
        if first.value == second.value:
            first.copies, second.tag = first.copies + second.copies, SKIP
    several = [card for card in sentence.each("card") if card.copies > 1]
    for some in sentence.each("some"):  # I have two, but play only one.
        some.doubted |= len(several) != 1
        for card in several:
            card.copies = min(card.copies, int(some.value))
    if several and not sentence.find("card BESIDE play"):
        doubt(sentence.each("play WITHOUT some|it|layout"))
