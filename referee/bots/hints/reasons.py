"""Why a choice is good or bad: what it does, and where it leaves the figure."""

from collections.abc import Iterator, Sequence

from referee.bots.routes import fields_between, knight_place, rivals, steps_to_dot
from referee.bots.strong.search import is_of_use
from referee.odds.dice import present_duel_chance
from referee.rules import STAY, STEPS, Action, Position, apply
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

    def say(self, key: str, player: int | None = None, **facts: object) -> str:
        seat = None if player is None else self.position.game.seats[player]
        table = "reason.there" if facts.get("count") == 0 else "reason"
        return self.words.say(f"{table}.{key}", seat=seat, **facts)

    def main(self, choice: Action) -> Iterator[str]:
        position = self.position
        if choice.verb == "knight":
            yield from self._knight(choice)
        elif choice.verb in FIGURES:
            yield from self._monster(choice)
        elif position.awaits == "defence":
            yield self.say("defends" if choice.verb == "play" else self._undefended_key())
        elif choice.verb == "play":
            yield self._play(choice)
        elif position.awaits == "draw":
            key = "draws" if choice.verb == "draw" else "declines"
            yield self.say(key, pile=pile_due(position))
        elif position.awaits == "duel-roll":
            yield self.say("duel-roll", percent=self._duel_percent(position))
        else:
            yield self.say(position.awaits)

    def details(self, choice: Action) -> list[str]:
        if choice.verb not in FIGURES:
            return []
        end = self._end(choice)
        near = self.board.distances(end)
        others = self.rivals or [self.player]
        rival = min(others, key=lambda one: near[knight_place(self.position, one)])
        steps = (steps_to_dot(self.board, pile).get(end) for pile in reversed(PILES))
        return [
            self.say("from-centre", count=near[CENTRE]),
            self.say("from-knight", rival, count=near[knight_place(self.position, rival)]),
            *(
                self.say("to-dot", pile=pile, count=count)
                for pile, count in zip(reversed(PILES), steps, strict=True)
            ),
        ]

    def _end(self, move: Action) -> str:
        if move.args != STAY and move.args[-1] != OUTSIDE:
            return move.args[-1]
        if move.verb == "dragon":
            return self.position.dragons[self.player]
        return knight_place(self.position, self.player)

    def _knight(self, move: Action) -> Iterator[str]:
        position, end = self.position, self._end(move)
        after = apply(position, move).position
        if after.winner is not None:
            yield self.say("wins")
            return
        if after.knights[self.player] == OUTSIDE:
            yield self.say("stays-outside")
            return
        if after.carrier != position.carrier:
            yield self.say("takes")
        if after.awaits == "duel-roll" and after.arrival:
            foes = after.arrival.foes
            foe = after.carrier if after.carrier in foes else foes[0]
            key = "duel-for-treasure" if foe == after.carrier else "duel"
            yield self.say(key, foe, percent=self._duel_percent(after))
        dangers = list(self._dangers(after, end))
        yield from dangers[:1]
        if after.awaits == "draw":
            yield self.say("draws", pile=pile_due(after))
        yield from self._progress(after, end)
        if end in self.board.passages and after.carrier == self.player:
            yield self.say("in-passage")

    def _dangers(self, after: Position, field: str) -> Iterator[str]:
        if field not in self.board.fields:
            return
        for rival in self.rivals:
            if after.dragons[rival] in self.board.steps[field]:
                yield self.say("dragon-near", rival)
        if after.carrier == self.player:
            near = self.board.distances(field)
            for rival in sorted(self.rivals, key=lambda one: near[knight_place(after, one)]):
                if 0 < near[knight_place(after, rival)] <= max(STEPS.values()):
                    yield self.say("knight-near", rival)
        if field in self.board.neighbours[after.wizard] and self.rivals:
            yield self.say("wizard-near")

    def _progress(self, after: Position, end: str) -> Iterator[str]:
        near = self.board.distances(end)
        if after.carrier is None:
            yield self.say("to-treasure", count=near[after.treasure or CENTRE])
        elif after.carrier == self.player:
            yield self.say("to-exit", count=near[after.game.entrances[self.player]] + 1)
        elif end != knight_place(after, after.carrier):
            if end in self._carriers_way():
                yield self.say("blocks", after.carrier)
            yield self.say("to-carrier", count=near[knight_place(after, after.carrier)])
        elif after.awaits != "duel-roll":
            yield self.say("beside-carrier")

    def _carriers_way(self) -> tuple[str, ...]:
        position, carrier = self.position, self.position.carrier
        if carrier is None or carrier == self.player:
            return ()
        exit_field = position.game.entrances[carrier]
        return fields_between(self.board, knight_place(position, carrier), exit_field)

    def _monster(self, move: Action) -> Iterator[str]:
        position, end = self.position, self._end(move)
        wizard, arriving = move.verb == "wizard", move.args != STAY
        if wizard and position.knights[self.player] == end:
            yield self.say("own-knight")
        for rival in self.rivals:
            place = position.knights[rival]
            if place == end and arriving and end in self.board.fields:
                yield self.say("attacks-carrier" if rival == position.carrier else "attacks", rival)
            elif end in self.board.passages and place in self.board.steps[end]:
                yield self.say("threatens", rival)
        pile = pile_at(position, "dragon", end) if arriving else None
        if pile:
            yield self.say("draws", pile=pile)
        elif end in self.board.passages:
            piles = {pile_at(position, "dragon", field) for field in self.board.steps[end]}
            yield from (self.say("draws-next", pile=pile) for pile in PILES if pile in piles)
        near = self.board.distances(end)
        if position.carrier is None:
            yield self.say("from-treasure", count=near[position.treasure or CENTRE])
        else:
            steps = near[knight_place(position, position.carrier)]
            attacked = arriving and end in self.board.fields and position.carrier != self.player
            if steps or not attacked:
                yield self.say("from-knight", position.carrier, count=steps)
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

    def _undefended_key(self) -> str:
        assert self.position.arrival is not None
        deadly = self.position.game.rules.dragon_victim == "out"
        return "goes-out" if self.position.arrival.figure == "dragon" and deadly else "goes-home"

    def _duel_percent(self, position: Position) -> int:
        """For the player who is asking, who may be the defender."""
        chance = present_duel_chance(position)
        return round(100 * (chance if self.player == position.turn else 1 - chance))
