"""The referee's dice, cards and bots."""

from referee.spec.deck import CARDS
from tests.referee.games import actions_of
from tests.referee.terminal.sitting import sit

BOT = "bot violet racer; referee deals; seed 1"


def test_enter_rolls_for_a_table_without_dice_and_undo_gives_no_second_try():
    rolls = [sit(f"referee rolls; seed {seed}", "").moves for seed in range(30)]
    assert set(rolls) == {f"roll {pips}" for pips in range(1, 7)}
    assert sit("referee rolls; seed 3", "", "undo", "").moves == rolls[3]


def test_any_table_may_ask_for_one_roll():
    assert sit("", "roll").position.awaits == "knight"


def test_the_referee_deals_by_name_and_takes_no_name():
    assert sit("referee deals", "6 f1", "y").position.hands[0][0] in CARDS
    assert sit("referee deals", "6 f1", "draw speed").position.awaits == "draw"


def test_a_used_card_goes_under_the_pile():
    scene = "referee deals; seed {}; set hand red clairvoyance"
    for seed in range(25):
        hand = sit(scene.format(seed), "6 clairvoyance f1", "y").position.hands[0]
        assert hand in (("speed",), ("escape",))


def test_a_bot_says_which_figure_to_move():
    sitting = sit(BOT, "1 e1 f3m")
    assert "Move the violet knight from outside to " in sitting.screen
    assert (sitting.position.turn, sitting.position.awaits) == (0, "roll")


def test_undo_goes_back_past_the_bots_turn_and_redo_brings_it_back():
    assert sit(BOT, "1 e1 f3m", "undo").moves == "roll 1; knight E1"
    assert sit(BOT, "1 e1 f3m", "undo turn").moves == ""
    assert sit(BOT, "1 e1 f3m", "undo", "redo").moves == sit(BOT, "1 e1 f3m").moves


def test_a_bot_rolls_its_own_die_in_a_duel_and_the_line_goes_on():
    sitting = sit(f"{BOT}; set knight violet E1; set hand red strength", "1 e1 f3m", "strength 6 3")
    assert "Red wins, 8 against" in sitting.screen
    assert "dragon F3-M" in sitting.moves


def test_bots_alone_play_a_turn_for_each_enter_until_one_wins():
    game = f"{BOT}; bot red racer"
    assert sum(action.verb == "knight" for action in actions_of(sit(game, "").record)) == 2
    assert sit(game, *[""] * 400).position.winner is not None


def test_a_lone_player_sees_his_draw_and_is_offered_only_his_cards():
    sitting = sit(BOT, "6 f1", "y", "play", "")
    (card,) = sitting.position.hands[0]
    assert f"Your card: {card.title()}." in sitting.screen
    assert f"1) {card.title()}\n" in sitting.screen
    assert "name it" not in sitting.screen
    assert "speed" not in sit(f"{BOT}; set hand red escape", "1", "hint").screen


def test_a_bot_takes_over_from_one_who_leaves_and_gives_the_seat_back():
    players, scene = "red green violet", "set hand green blue"
    taken = sit(scene, "leave green", "bot", "casual", "1 e1 f3m", players=players)
    assert (taken.record.header.bots, taken.position.turn) == ({"green": "casual"}, 2)
    assert "face down" in taken.screen
    assert sit(taken.record, "join").record.header.bots == {}
    assert sit("", "bot violet strong").record.header.bots == {"violet": "strong"}


def test_the_table_is_told_what_to_do_with_a_bots_printed_cards():
    sitting = sit("bot red racer; seed 1; roll 6; knight F1")
    assert "Lay 1 blue card face down in front of Bot (Red)" in sitting.screen
