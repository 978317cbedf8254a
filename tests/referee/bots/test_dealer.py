"""Dice are fair, piles are shuffled, and used cards go underneath."""

from collections import Counter
from random import Random

import pytest

from referee.bots import Dealer, make_bot, play_game
from referee.record import Record
from referee.rules import DRAW, ROLLS, Action, apply
from referee.spec.deck import deck
from tests.referee.games import random_header, random_records, record_of

BLUE_DRAW = "set knight red E1-F1; roll 1; knight F1"


def deals(statements):
    record = record_of(statements)
    dealer = Dealer.after(record.entries, Random(1))
    return Counter(dealer.deal(record.position).args[0] for _ in range(1000))


def test_the_die_is_fair():
    dealer = Dealer(Random(1))
    rolls = Counter(dealer.roll() for _ in range(6000))
    assert all(900 < rolls[roll] < 1100 for roll in ROLLS)


def test_a_fresh_pile_gives_each_copy_the_same_chance():
    expected = {"speed": 400, "escape": 400, "clairvoyance": 200}
    assert deals(BLUE_DRAW) == pytest.approx(expected, abs=50)


def test_a_used_card_waits_under_the_unseen_ones():
    assert "clairvoyance" not in deals(f"set hand red clairvoyance; play clairvoyance; {BLUE_DRAW}")


def test_a_card_taken_away_by_a_correction_goes_under_too():
    assert "clairvoyance" not in deals(f"set hand red clairvoyance; set hand red; {BLUE_DRAW}")


@pytest.mark.parametrize("others", ["speed escape clairvoyance", "blue blue blue"])
def test_used_cards_come_back_in_the_order_they_were_played(others):
    hands = f"set hand violet {others}; set hand red escape speed"
    assert set(deals(f"{hands}; play speed; play escape; {BLUE_DRAW}")) == {"speed"}
    assert set(deals(f"{hands}; play escape; play speed; {BLUE_DRAW}")) == {"escape"}


def test_a_bot_cannot_choose_its_pips_or_its_card():
    position, dealer = record_of(BLUE_DRAW).position, Dealer(Random(1))
    wishes = (ROLLS[5], Action("draw", ("speed",)))
    assert [len({dealer.resolve(position, wish) for _ in range(99)}) for wish in wishes] == [6, 3]


def test_every_deal_is_legal_after_corrections_and_unnamed_draws():
    dealt = 0
    for seed in range(25):
        for record in random_records(seed, 300):
            if record.position.awaits == "draw":
                action = Dealer.after(record.entries, Random(seed)).resolve(record.position, DRAW)
                dealt += len(apply(record.position, action).action.args)
    assert dealt > 100


def test_a_played_game_deals_a_whole_pile_before_any_card_returns():
    whole_piles = 0
    for seed in range(20):
        header = random_header(Random(seed))
        bots = [make_bot("racer")] * len(header.seats)
        actions = [ruling.action for ruling in play_game(header.game(), bots, seed)]
        assert Record.new(header).extended(actions).position.winner is not None
        pile = deck(len(bots), "blue")
        drawn = [args[0] for verb, args in actions if verb == "draw" and args[0] in pile]
        if len(drawn) >= len(pile):
            whole_piles += 1
            assert sorted(drawn[: len(pile)]) == sorted(pile)
    assert whole_piles >= 5
