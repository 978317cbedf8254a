"""Answers a typed question, in any language, if every word of it is accounted for."""

from referee.disputes import grammar
from referee.disputes.answers import Answer, Kind, tell_cards
from referee.disputes.cards import find_cards
from referee.disputes.fights import CARD_SETS, Fight, FightQuestion
from referee.disputes.people import find_people
from referee.disputes.read_fight import read_attack, read_duel
from referee.disputes.read_way import read_way
from referee.disputes.sentence import SKIP, Sentence, agreed
from referee.disputes.tokens import known_words, tokens_of
from referee.disputes.topics import ask_back, look_up
from referee.disputes.ways import WayQuestion, settle_way
from referee.errors import Unreadable
from referee.record import to_keywords
from referee.rules import STEPS, Position
from referee.spec import OUTSIDE, SEATS, HouseRules, Spec, load_spec
from referee.typed_text import closest, excerpt
from referee.words import Words

MAX_LENGTH = 500
_KEYWORDS = "stop way from to place out fight duel monster number count card vague rule"
"""A question of nothing else is terse, as `duel 3 4 strength` is."""
_FIGHT_DUE = {"duel-roll": "duel", "save-roll": "attack"}
_DECISIVE = ("speed", "strength", "shield", "dragon-move", "carrier")
"""The house rules that can change a verdict."""


def answer(
    text: str,
    spec: Spec,
    rules: HouseRules,
    words: Words,
    kind: Kind | None = None,
    *,
    position: Position | None = None,
    seat: str | None = None,
) -> Answer:
    """With a `position`, the question is about that game, and "I" is `seat` or else on turn.

    What is unclear is asked back. With a `kind`, no typo is mended, and it raises `Unreadable`.
    """
    if len(text) > MAX_LENGTH:
        raise Unreadable("rules.too-long", limit=MAX_LENGTH)
    words, rules = spec.words(words), position.game.rules if position else rules
    tags = [token.tag for token in tokens_of(text.strip(" ?"), words, mend=False)]
    if (tags == ["fight"] and kind != "way") or (kind == "fight" and not tags):
        each = [answer(one, spec, rules, words, "fight").lines[1:] for one in CARD_SETS]
        lines = [line for told in each for line in (*told, "")]
        return Answer("fight", (*lines, words.say("fight.usage")))
    me = seat or (position.game.seats[position.turn] if position else "me")
    text = to_keywords(text, spec)
    sentence = parsed(text, words, me, position, mend=kind is None)
    if (topic := _topic(sentence, kind)) == "rules":
        return look_up(text, rules, words)
    named, in_force = _setting(sentence, spec, rules)
    asked = _read(sentence, topic, named, position if named is spec else None, me)
    problem = _unclear(sentence, topic, words) or _missing(asked, sentence)
    if problem and kind:
        raise problem
    if isinstance(asked, WayQuestion):
        if problem:
            found = Answer("way", (problem.cause(words),))
        else:
            found = settle_way(asked, named.board, in_force, words)
    else:
        fight = Fight(asked, named.board, in_force, words)
        is_decided = _is_decided(fight, sentence)
        about_a_fight = asked.dice != () or kind or sentence.find("odds|hint:terse")
        if not about_a_fight and (problem or not is_decided):
            return look_up(text, rules, words)
        if problem:
            found = ask_back(problem.cause(words), text, in_force, words)
        else:
            found = fight.verdict() if is_decided else fight.odds()
    understood = _tell_question(asked, named, in_force, words)
    return found._replace(question=asked).headed(understood, words)


def parsed(text: str, words: Words, me: str, position: Position | None, mend: bool) -> Sentence:
    sentence = Sentence(tokens_of(text, words, mend), me)
    colours = (*SEATS, "knight")
    if all(one.tag in _KEYWORDS.split() or one.value in colours for one in sentence.tokens):
        sentence.note("terse")
    if position:
        sentence.note("game")
        sentence.note(_FIGHT_DUE.get(position.awaits, ""))
    sentence.apply(grammar.ARTICLES)
    find_people(sentence)
    sentence.apply(grammar.COMMON)
    return sentence


def _topic(sentence: Sentence, kind: Kind | None) -> str:
    if kind == "fight":
        return "attack" if sentence.find("monster") else "duel"
    found = (topic for topic, pattern, _ in grammar.TOPICS if sentence.find(pattern))
    return kind or next(found, "rules")


def _setting(sentence: Sentence, spec: Spec, rules: HouseRules) -> tuple[Spec, HouseRules]:
    """The board and the house rules, as far as the question changes them."""
    if (board := agreed(sentence.each("layout"))) and board.value != spec.name:
        changes = [f"{name}={value}" for name, value in rules.changes(spec.rules).items()]
        spec = load_spec(board.value)
        rules = spec.rules.with_options(changes)
    sentence.apply(grammar.HOUSE_RULES)
    options = list(dict.fromkeys(sentence.values("rule")))
    for card, bonus in sentence.find("(?=bonus [card]) [bonus]|[card] ((?!card) .)* [bonus]"):
        options.append(f"{card.value}={bonus.value}")
        bonus.tag = SKIP
        # Whoever says what a card is worth, and no more about it, means to play it.
        if sentence.find("cardless") or sentence.values("card").count(card.value) > 1:
            card.tag = SKIP
    return spec, rules.with_options(options)


def _read(
    sentence: Sentence, topic: str, spec: Spec, position: Position | None, me: str
) -> WayQuestion | FightQuestion:
    find_cards(sentence, dice=2 if topic == "duel" else 1)
    asked: WayQuestion | FightQuestion
    if topic == "way":
        asked = read_way(sentence, spec.board, position, me)
    else:
        asked = (read_duel if topic == "duel" else read_attack)(sentence, position)
        agreed(sentence.each("place"))
        for place in sentence.each("place"):  # A passage is left over: no one fights in one.
            if place.value.upper() in spec.board.fields or place.value == "centre":
                place.tag = SKIP
    if any(int(die.value) not in STEPS and not die.doubted for die in sentence.each("number")):
        raise Unreadable("fight.not-a-die")
    return asked


def _unclear(sentence: Sentence, topic: str, words: Words) -> Unreadable | None:
    understood = grammar.UNDERSTOOD[topic].split()
    left = [one.typed for one in sentence.tokens if one.doubted or one.tag not in understood]
    typed = [words.say("unclear.word", word=excerpt(one)) for one in dict.fromkeys(left) if one]
    unknown = sentence.each("unknown")
    near = closest(unknown[0].typed, known_words(words)) if unknown else None
    return Unreadable("unclear.words", words=typed[:5], suggestion=near) if typed else None


def _missing(asked: WayQuestion | FightQuestion, sentence: Sentence) -> Unreadable | None:
    """What has to be said yet. Only the short form takes treasure and colour for granted."""
    if isinstance(asked, FightQuestion):
        return Unreadable("unclear.dice") if asked.dice is None else None
    if not asked.start or not asked.end:
        key = "goal" if asked.start else "start" if asked.end else "places"
        return Unreadable(f"unclear.{key}")
    leaves = asked.figure == "knight" and asked.end == OUTSIDE != asked.start
    if not leaves or not asked.roll or sentence.find("hint:terse") or asked.carrying is False:
        return None
    if asked.carrying is None:
        return Unreadable("unclear.treasure")
    own_gate = any(one.owner == sentence.me for one in sentence.each("gate"))
    return None if asked.seat or own_gate or "exit" in asked.cards else Unreadable("unclear.colour")


def _is_decided(fight: Fight, sentence: Sentence) -> bool:
    """Whether the fight has a verdict: by its dice, or by cards that decide it on any roll."""
    if sentence.find("odds") or fight.asked.dice:
        return not sentence.find("odds")
    if fight.kind == "duel":
        return "escape" in fight.cards
    told = fight.asked.cards and sentence.find("attack|attacked UNLESS roll")
    return bool(told) and fight.is_certain()


def _tell_question(
    asked: WayQuestion | FightQuestion, spec: Spec, rules: HouseRules, words: Words
) -> str:
    cards = tell_cards(asked.cards, words) or [words.say("understood.no-cards")]
    parts = asked.tell(words, spec.name, cards)
    for name, value in rules.changes().items():
        if name in _DECISIVE:
            parts.append(words.say("understood.rule", name=name, value=value))
    return "; ".join(parts)
