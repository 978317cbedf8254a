"""Positions of every kind, for bots and hints."""

from collections import Counter
from functools import cache
from random import Random

from referee.rules import Action, Game, apply
from referee.spec import SEATS, HouseRules, parse_spec
from referee.spec.deck import CARDS, PILES, deck
from tests.referee.games import random_records


@cache
def some_positions():
    """A few for each thing that can be due, under any house rules, with named and unnamed cards."""
    found, counts = [], Counter()
    for seed in range(30):
        positions = [record.position for record in random_records(seed, 150)]
        Random(seed).shuffle(positions)
        for position in {one.awaits: one for one in positions if one.winner is None}.values():
            counts[position.awaits] += 1
            if counts[position.awaits] <= (20 if position.awaits in ("knight", "monster") else 8):
                found.append(position)
    assert len(counts) == 7
    return found


def with_other_cards(position, keep=None):
    """The same backs, with other faces on all but the cards of the player to `keep`."""
    piles = {pile: list(deck(len(position.hands), pile)) for pile in PILES}
    for card in position.hands[keep] if keep is not None else ():
        if card in CARDS:
            piles[CARDS[card]].remove(card)
    for cards in piles.values():
        Random(1).shuffle(cards)
    *hands, lost = (
        hand if player == keep else tuple(sorted(piles[CARDS.get(c, c)].pop() for c in hand))
        for player, hand in enumerate((*position.hands, position.lost))
    )
    return position._replace(hands=tuple(hands), lost=lost)


def open_board(statements=("set knight red E5", "set hand red speed speed blue", "roll 6")):
    """The largest board that there can be, without a wall."""
    size = 26
    cells = [["yb....."[(3 * x + y) % 7] for x in range(size)] for y in range(size)]
    cells[13][13] = "M"
    lines = ["+---" * 13 + "+ R " + "+---" * 12 + "+"]
    for y, row in enumerate(cells):
        left, right = "WG" if y == 13 else "||"
        lines += [f"{left} {'   '.join(row)} {right}", "+   " * size + "+"]
    lines[-1] = lines[0].replace("R", "V")
    spec = parse_spec('format = 1\nname = "open"\nmap = """\n' + "\n".join(lines) + '\n"""\n')
    position = Game(spec.board, SEATS, HouseRules()).start()
    for statement in statements:
        verb, *args = statement.split()
        position = apply(position, Action(verb, tuple(args))).position
    return position
