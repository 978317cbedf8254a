"""What holds for all levels: legal choices anywhere, and no sight of hidden cards."""

from random import Random

import pytest

from referee.bots import Dealer, choices, make_bot, next_action, play_game
from referee.errors import Unreadable
from referee.record.header import BOT_LEVELS
from referee.rules import view
from tests.referee.bots.positions import open_board, some_positions, with_other_cards
from tests.referee.games import random_header


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_it_makes_a_legal_choice_in_any_position(level):
    for position in (*some_positions(), open_board()):
        seen = view(position, position.actor)
        assert make_bot(level).choose(seen, Random(1)) in choices(seen)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_the_hidden_cards_of_others_change_nothing(level):
    changed = 0
    for position in some_positions()[::2]:
        other = with_other_cards(position, keep=position.actor)
        changed += other != position
        actions = {
            next_action(one, make_bot(level), Dealer(Random(1)), Random(1))
            for one in (position, other)
        }
        assert len(actions) == 1 or position.awaits == "draw"
    assert changed > 10


def test_a_bot_is_shown_the_names_of_its_own_cards_only():
    seen = []

    class Spy:
        def choose(self, position, rng):
            seen.extend((who == position.actor, hand) for who, hand in enumerate(position.hands))
            return make_bot("racer").choose(position, rng)

    game = random_header(Random(1)).game()
    list(play_game(game, [Spy()] * len(game.seats), 1))
    assert {card for own, hand in seen if not own for card in hand} == {"yellow", "blue"}
    assert "speed" in {card for own, hand in seen if own for card in hand}


def test_a_game_stops_at_the_turn_cap():
    game = random_header(Random(1)).game()
    rulings = list(play_game(game, [make_bot("random")] * len(game.seats), 1, turn_cap=7))
    assert sum(ruling.action.verb == "knight" for ruling in rulings) == 7
    assert rulings[-1].position.awaits == "roll"


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(Unreadable, match=r"random, casual, racer and strong.*strong"):
        make_bot("strnog")
