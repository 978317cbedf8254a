"""Why a choice is good or bad: what it does, and where it leaves the figure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from referee.bots.routes import fields_between, knight_places, rivals, steps_to_dot
from referee.bots.strong.search import is_of_use
from referee.odds.dice import present_duel_chance
from referee.rules import DRAW, STAY, STEPS, Action, Position, apply
from referee.rules.cards import pile_due
from referee.rules.knights import steps_allowed
from referee.rules.position import FIGURES
from referee.rules.turns import pile_at
from referee.spec import CENTRE, OUTSIDE
from referee.spec.deck import PILES
from referee.words import Words

_MOST_CLAUSES = 3


def reasons(position: Position, choices: Sequence[Action], words: Words) -> list[str]:
    """One line each. Where two would read the same, a further detail tells them apart."""
    writer = _Reasons(position, words)
    told = [list(writer.main(choice))[:_MOST_CLAUSES] for choice in choices]
    details = [writer.details(choice) for choice in choices]
    for index in range(max(map(len, details), default=0)):
        alike: dict[tuple[str, ...], list[int]] = {}
        for number, clauses in enumerate(told):
            if details[number] and len(clauses) <= _MOST_CLAUSES:
                alike.setdefault(tuple(clauses), []).append(number)
        for group in alike.values():
            if len({details[number][index] for number in group}) > 1:
                for number in group:
                    told[number].append(details[number][index])
    return ["; ".join(clauses) for clauses in told]


class _Reasons:
    def __init__(self, position: Position, words: Words) -> None:
        self.position, self.words = position, words
        self.board, self.player = position.game.board, position.actor
        self.rivals = rivals(position, self.player)
        self.places = knight_places(position)

    def say(self, key: str, player: int | None = None, **facts: object) -> str:
        seat = None if player is None else self.position.game.seats[player]
        table = "reason.there" if facts.get("count") == 0 else "reason"
        return self.words.say(f"{table}.{key}", seat=seat, **facts)

    def main(self, choice: Action) -> Iterable[str]:
        position = self.position
        if choice.verb == "knight":
            return self._knight(choice)
        if choice.verb in FIGURES:
            return self._monster(choice)
        if position.awaits == "defence":
            return [self.say(self._defence_key(choice))]
        if choice.verb == "play":
            return [self._play(choice)]
        if position.awaits == "draw":
            return [self.say("draws" if choice == DRAW else "declines", pile=pile_due(position))]
        if position.awaits == "duel-roll":
            return [self.say("duel-roll", percent=self._duel_percent(position))]
        return [self.say(position.awaits)]

    def details(self, choice: Action) -> list[str]:
        if choice.verb not in FIGURES:
            return []
        end = self._end(choice)
        near = self.board.distances(end)
        rival = min(self.rivals or [self.player], key=lambda one: near[self.places[one]])
        dots = {pile: steps_to_dot(self.board, pile).get(end) for pile in reversed(PILES)}
        return [
            self.say("from-centre", count=near[CENTRE]),
            self.say("from-knight", rival, count=near[self.places[rival]]),
            *(self.say("to-dot", pile=pile, count=steps) for pile, steps in dots.items()),
        ]

    def _end(self, move: Action) -> str:
        if move.args != STAY and move.args[-1] != OUTSIDE:
            return move.args[-1]
        places = self.position.dragons if move.verb == "dragon" else self.places
        return places[self.player]

    def _knight(self, move: Action) -> Iterator[str]:
        position, end = self.position, self._end(move)
        after = apply(position, move).position
        if after.knights[self.player] == OUTSIDE:
            yield self.say("stays-outside" if after.winner is None else "wins")
            return
        if after.carrier != position.carrier:
            yield self.say("takes")
        if after.awaits == "duel-roll" and after.arrival:
            foes = after.arrival.foes
            foe = after.carrier if after.carrier in foes else foes[0]
            key = "duel-for-treasure" if foe == after.carrier else "duel"
            yield self.say(key, foe, percent=self._duel_percent(after))
        if end in self.board.fields:
            yield from islice(self._dangers(after, end), 1)
        if after.awaits == "draw":
            yield self.say("draws", pile=pile_due(after))
        yield from self._progress(after, end)

    def _dangers(self, after: Position, field: str) -> Iterator[str]:
        for rival in self.rivals:
            if after.dragons[rival] in self.board.steps[field]:
                yield self.say("dragon-near", rival)
        if after.carrier == self.player:
            near = self.board.distances(field)
            for rival in sorted(self.rivals, key=lambda one: near[self.places[one]]):
                if 0 < near[self.places[rival]] <= max(STEPS.values()):
                    yield self.say("knight-near", rival)
        if field in self.board.neighbours[after.wizard] and self.rivals:
            yield self.say("wizard-near")

    def _progress(self, after: Position, end: str) -> Iterator[str]:
        near = self.board.distances(end)
        carrier = after.carrier
        homes = after.game.entrances
        if carrier is None:
            yield self.say("to-treasure", count=near[after.treasure or CENTRE])
        elif carrier == self.player:
            yield self.say("to-exit", count=near[homes[carrier]] + 1)
            if end in self.board.passages:
                yield self.say("in-passage")
        elif end != self.places[carrier]:
            if end in fields_between(self.board, self.places[carrier], homes[carrier]):
                yield self.say("blocks", carrier)
            yield self.say("to-carrier", count=near[self.places[carrier]])
        elif after.awaits != "duel-roll":
            yield self.say("beside-carrier")

    def _monster(self, move: Action) -> Iterator[str]:
        position, end = self.position, self._end(move)
        arriving = move.args != STAY
        attacking = arriving and end in self.board.fields
        if move.verb == "wizard" and position.knights[self.player] == end:
            yield self.say("own-knight")
        for rival in self.rivals:
            if attacking and position.knights[rival] == end:
                yield self.say("attacks-carrier" if rival == position.carrier else "attacks", rival)
            elif end in self.board.passages and position.knights[rival] in self.board.steps[end]:
                yield self.say("threatens", rival)
        if attacking and (pile := pile_at(position, "dragon", end)):
            yield self.say("draws", pile=pile)
        elif end in self.board.passages:
            piles = {pile_at(position, "dragon", field) for field in self.board.steps[end]}
            yield from (self.say("draws-next", pile=pile) for pile in PILES if pile in piles)
        near = self.board.distances(end)
        carrier = position.carrier
        if carrier is None:
            yield self.say("from-treasure", count=near[position.treasure or CENTRE])
        elif end != self.places[carrier] or not attacking or carrier == self.player:
            yield self.say("from-knight", carrier, count=near[self.places[carrier]])
        if not arriving:
            yield self.say("rests")

    def _play(self, play: Action) -> str:
        position, (card,) = self.position, play.args
        if not is_of_use(position, card):
            for_later = position.awaits == "knight" and card in ("strength", "clairvoyance")
            early = position.awaits == "roll" or for_later
            return self.say("too-early" if early and card != "blank" else "no-use")
        after = apply(position, play).position
        if card == "speed":
            return self.say("speed", count=steps_allowed(after))
        if card == "strength":
            return self.say("strength", percent=self._duel_percent(after))
        return self.say("flees" if position.awaits == "duel-roll" else card)

    def _defence_key(self, choice: Action) -> str:
        if choice.verb == "play":
            return "defends"
        assert self.position.arrival is not None
        deadly = self.position.game.rules.dragon_victim == "out"
        return "goes-out" if self.position.arrival.figure == "dragon" and deadly else "goes-home"

    def _duel_percent(self, position: Position) -> int:
        """For the player who is asking, who may be the defender."""
        chance = present_duel_chance(position)
        return round(100 * (chance if self.player == position.turn else 1 - chance))
