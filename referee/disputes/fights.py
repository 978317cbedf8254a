"""One duel or attack: its verdict for given dice, and its odds before they are rolled."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from referee.disputes.answers import Answer, empty_position, sort_cards, tell_cards, with_sources
from referee.errors import Unreadable
from referee.odds import tell_chance
from referee.rules import ROLLS, STEPS, Action, Arrival, Event, Position, apply
from referee.rules.attacks import defence, defence_rule
from referee.rules.cards import CARD_RULES
from referee.spec import CENTRE, SEATS, Board, HouseRules
from referee.spec.deck import DEFENCES
from referee.words import Words

CARD_SETS = {
    "duel": (("strength",), ("strength", "strength"), ("escape",)),
    "dragon": (("shield",),),
    "wizard": (
        ("invisible",),
        ("clairvoyance", "invisible"),
        ("clairvoyance", "invisible", "invisible"),
    ),
}
"""The kinds of fight, and the cards whose odds are worth comparing in each."""
NO_SIX = 0
"""Stands for a saving roll of which it is only said that it failed."""

_FIGHTING = ("duel-roll", "save-roll", "defence")


class FightQuestion(NamedTuple):
    kind: str
    dice: tuple[int, ...] | None
    """In a duel they come in pairs, the attacker's first. `None` if it is not clear whose."""
    cards: tuple[str, ...] = ()
    void: tuple[str, ...] = ()
    """Cards that the defender of a duel would like to play."""

    def tell(self, words: Words, board: str, cards: list[str]) -> list[str]:
        """What was understood, and what is to be added to it."""
        if not self.dice:
            key = "unclear-dice" if self.dice is None else "no-roll"
        else:
            key = "throws" if self.kind == "duel" else "roll" if self.dice[0] else "no-six"
        dice = self.dice or (NO_SIX,)
        told = words.say(f"understood.{key}", number=dice[0], attack=dice[::2], defence=dice[1::2])
        line = words.say(f"understood.{self.kind}", board=board, dice=told, cards=cards)
        return [line, words.say("understood.void", cards=self.void)] if self.void else [line]


def useful_cards(kind: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card for cards in CARD_SETS[kind] for card in cards))


class Fight:
    """Player 0 attacks player 1 in the centre, and the real rules decide."""

    def __init__(self, asked: FightQuestion, board: Board, rules: HouseRules, words: Words) -> None:
        self.asked, self.kind, self.words = asked, asked.kind, words
        self.cards, self.useless = sort_cards(asked.cards, useful_cards(asked.kind))
        self.empty = empty_position(board, rules)

    def is_certain(self) -> bool:
        """Whether the cards decide it on any roll."""
        return self._odds(self.cards)[0] in (0, 1)

    def verdict(self) -> Answer:
        """The dice are in the line of what was understood, so only the deciding throw is told."""
        is_duel, say = self.kind == "duel", self.words.say
        dice = [die or 1 for die in self.asked.dice or ([] if is_duel else [NO_SIX])]
        end, events = _play(self._staged(self.cards), dice)
        events = [event for event in events if event.kind != "duel-roll"]
        last = events[-1].kind if events else ""
        if end.awaits in _FIGHTING and last != "tie":
            raise Unreadable("unclear.dice")
        if dice and last != "escaped":
            raise Unreadable("fight.surplus", dice=dice)
        verdicts = ("defender", "attacker") if is_duel else ("beaten", "saved")
        verdict = {"tie": "tie", "escaped": None}.get(last, verdicts[self._survives(end)])
        lines = [self._tell_event(events[-1]), *self._tell_useless()]
        if not is_duel and len(events) > 1:
            lines.insert(0, f"{say(f'fight.verdict.{verdict}')} {self._tell_event(events[-2])}")
        if kept := end.hands[1]:
            lines.append(say("fight.kept", cards=kept))
        if self.asked.void:
            lines.append(say("fight.void"))
        sources: Sequence[Event | str] = [*events, "8.3"] if self.asked.void else events
        return with_sources("fight", lines, sources, self.words)._replace(verdict=verdict)

    def odds(self) -> Answer:
        """With the cards that were named, and then with each other choice of cards."""
        say = self.words.say
        defeat = _play(self._staged(()), [1, 6])[1][-1]
        keys = [f"who.{self.kind}", f"defeat.{defeat.kind}", "chances.attack"]
        if self.kind == "duel":
            keys = [keys[0], "ties", keys[1], "chances.duel"]
        lines = [*self._tell_useless(), *(say(f"fight.{key}") for key in keys)]
        sources: list[Event | str] = [defeat]
        for cards in dict.fromkeys((self.cards, (), *CARD_SETS[self.kind])):
            chance, rolls, rule = self._odds(cards)
            key = "chance" if self.kind == "duel" else "rolls"
            key = (
                "no-duel" if "escape" in cards else {"1": "sure", "0": "none"}.get(str(chance), key)
            )
            result = say(f"fight.odds.{key}", rolls=rolls, chance=tell_chance(chance, self.words))
            key = "fight.odds.with" if cards else "fight.odds.without"
            lines.append(
                "  " + say(key, cards=tell_cards(cards, self.words), result=result, rule=rule)
            )
            sources.append(rule)
        return with_sources("fight", lines, sources, self.words)

    def _odds(self, cards: tuple[str, ...]) -> tuple[Fraction, list[int], str]:
        """The chance to survive, the faces that do, and the rule. A tie does not count."""
        start, is_duel = self._staged(cards), self.kind == "duel"
        ends = {dice: _play(start, list(dice)) for dice in product(STEPS, repeat=1 + is_duel)}
        decided = [dice for dice, (end, _) in ends.items() if end.awaits not in _FIGHTING]
        good = [dice[0] for dice in decided if self._survives(ends[dice][0])]
        rule = ends[decided[0]][1][0].rule if is_duel else defence_rule(start)
        return Fraction(len(good), len(decided)), good, rule

    def _staged(self, cards: tuple[str, ...]) -> Position:
        """Each player has the cards that are his to play."""
        start = self.empty._replace(knights=(CENTRE, CENTRE, *self.empty.knights[2:]), roll=1)
        own = tuple(card for card in cards if card not in DEFENCES)
        held = tuple(card for card in cards if card in DEFENCES)
        if self.kind == "duel":
            arrival = Arrival("knight", CENTRE, (1,))
            return start._replace(awaits="duel-roll", arrival=arrival, hands=(own, (), (), ()))
        arrival = Arrival("dragon" if self.kind == "dragon" else "wizard", CENTRE, (1,))
        start = start._replace(awaits="save-roll", actor=1, arrival=arrival)
        return start._replace(in_play=own, hands=((), held, (), ()))

    def _survives(self, end: Position) -> bool:
        return end.knights[0 if self.kind == "duel" else 1] == CENTRE

    def _tell_useless(self) -> list[str]:
        useful, say = useful_cards(self.kind), self.words.say
        return [
            say("fight.wrong-card", card=c, cards=useful, rule=CARD_RULES[c]) for c in self.useless
        ]

    def _tell_event(self, event: Event) -> str:
        unsaid = event.kind == "not-saved" and self.asked.dice in ((NO_SIX,), ())
        first, last = (event.numbers[0], event.numbers[-1]) if event.numbers else (None, None)
        who = self.words.say("fight.attacker" if event.seat == SEATS[0] else "fight.defender")
        key = "no-six" if unsaid else event.kind
        return self.words.say(f"fight.event.{key}", who=who, number=first, count=last)


def _play(position: Position, dice: list[int]) -> tuple[Position, list[Event]]:
    """Plays until the fight or the dice end, and removes the used dice from the list."""
    events: list[Event] = []
    while position.awaits in _FIGHTING:
        cards = defence(position) if position.awaits == "defence" else position.hands[0]
        if not cards and not dice:
            break
        ruling = apply(position, Action("play", cards) if cards else ROLLS[dice.pop(0) - 1])
        new = [event for event in ruling.events if event.kind != "played"]
        if position.in_play and len(position.hands[1]) == 1 and new[0].kind == "not-saved":
            new.insert(1, Event("seen", defence_rule(position), SEATS[0]))
        events += new
        position = ruling.position
    return position, events
