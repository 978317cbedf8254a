"""Questions, views, and the referee's own dice, cards and bots."""

from collections import Counter
from pathlib import Path

import pytest

from referee.errors import Refusal, Unreadable
from referee.narration.events import game_log
from referee.record.loading import load_record
from referee.rules import DRAW, PASS, Action
from referee.session.chance import bot_hand
from referee.spec import load_spec
from referee.table import HOST, Changed, Choice, MemoryStore, Table
from referee.table import commands as do
from tests.referee.games import actions_of, record_of
from tests.referee.table.tables import FIRST, SECOND, enter, play_bots, saved, table_of, text_of

RELEASED = load_record(Path(__file__).with_name("seeded_bots.reditum"))
"""Played by `play --seed 5` at commit 730c619."""
ROLL = Action("roll")


def question(statements):
    return table_of(statements).view(HOST).question


def test_a_question_names_who_answers_and_what_each_move_brings():
    asked = question("set knight red F3; set knight violet G3; roll 6")
    notes = {(choice.action.args[-1], choice.notes) for choice in asked.choices}
    assert (asked.seat, asked.awaits, asked.by_bot) == ("red", "knight", False)
    assert {("stay", ()), ("M", ("treasure",)), ("G3", ("duel",)), ("F3-M", ())} <= notes
    assert ("back", "card") in [one.notes for one in question("set knight red F1; roll 4").choices]


def test_a_winning_move_an_attack_and_a_card_are_noted():
    winning = question("set knight red E1; set treasure red; roll 1").choices
    assert Choice(Action("knight", ("outside",)), ("wins",)) in winning
    attack = question("set knight violet F3; set dragon red F3-M; roll 1; knight stay")
    assert Choice(Action("dragon", ("F3",)), ("attack",)) in attack.choices
    assert ("card",) in [choice.notes for choice in question("roll 6").choices]


def test_a_draw_offers_the_names_of_its_pile_unless_the_referee_deals():
    asked = question("roll 6; knight F1")
    assert (asked.pile, asked.cards) == ("blue", ("speed", "escape", "clairvoyance"))
    assert question("referee deals; roll 6; knight F1").cards == ()


def test_a_view_has_the_last_turns_and_says_what_can_be_undone():
    table = table_of(f"set wizard F3\n{FIRST}\n{SECOND}\nset wizard G6\nroll 2")
    view, whole = table.view(HOST), game_log(saved(table).entries)
    assert (view.turn, view.can_undo, view.can_redo, view.log()) == (3, True, False, whole)
    for last in range(6):
        assert view.last_turns(last) == [part for part in whole if part.turn > 3 - last]
    table.handle(HOST, do.Undo(99))
    assert (table.view(HOST).can_undo, table.view(HOST).can_redo) == (False, True)


def test_an_earlier_turn_can_be_looked_at():
    view = table_of(f"{FIRST}\n{SECOND}").view(HOST)
    knights = [view.after_turn(number).knights for number in (0, 1)]
    assert knights == [("outside", "outside"), ("E1-F1", "outside")]
    with pytest.raises(Unreadable):
        view.after_turn(3)


def test_the_state_changes_with_every_entry_even_where_the_position_does_not():
    table, states = table_of(), set()
    for _ in range(3):
        states.add(table.state)
        enter(table, "set wizard M")
    states.add(table.state)
    table.handle(HOST, do.SeatBot("red", "casual"))
    assert len({*states, table.state}) == 5
    assert table_of("roll 4; knight E1").state != table_of("roll 4; knight E1-F1").state


def test_of_two_commands_for_one_state_the_second_is_told_that_it_came_late():
    table = table_of(f"{FIRST}\n{SECOND}")
    state = table.state
    table.handle(HOST, do.Undo(by_turn=True), state)
    with pytest.raises(Changed, match="moved on"):
        table.handle(HOST, do.Undo(by_turn=True), state)
    assert table.view(HOST).turn == 1


def test_a_comment_goes_after_the_last_entry():
    table = table_of("roll 1; knight E1")
    table.handle(HOST, do.Write((), "# at last"))
    assert text_of(table).endswith("roll 1; knight E1  # at last\n")


def test_seeded_bots_play_the_released_game():
    header, table = RELEASED.header, Table(MemoryStore())
    setup = do.Setup(header.seats, header.spec, bots=header.bots, rolls=header.rolls, seed=5)
    table.handle(HOST, do.Start(setup))
    play_bots(table)
    assert actions_of(saved(table)) == actions_of(RELEASED)


def test_people_get_the_same_dice_and_cards_from_a_seed():
    table = table_of("referee deals; seed 5", board="quick")
    for action in actions_of(RELEASED):
        table.handle(HOST, do.Enter({"roll": ROLL, "draw": DRAW}.get(action.verb, action)))
    assert actions_of(saved(table)) == actions_of(RELEASED)


def test_without_a_seed_the_first_roll_is_not_always_the_same():
    assert len({table_of().handle(HOST, do.Enter(ROLL)).events for _ in range(60)}) > 1


def test_the_referee_deals_only_when_a_draw_is_due_and_nobody_chooses_his_card():
    table = table_of("referee deals; roll 6; knight F1")
    for statement in ("draw speed", "set hand red blue"):
        with pytest.raises(Refusal, match="referee deals"):
            enter(table, statement)
    table.handle(HOST, do.Enter(PASS))
    with pytest.raises(Refusal):
        table.handle(HOST, do.Enter(DRAW))


@pytest.mark.parametrize("command", [do.Enter(DRAW), do.Write([DRAW])])
def test_a_dealt_card_is_named_in_the_record_and_shown_only_at_a_peek(command):
    table = table_of("referee deals; roll 6; knight F1")
    assert [event.cards for event in table.handle(HOST, command).events] == [("blue",)]
    (card,) = saved(table).position.hands[0]
    assert card != "blue"
    assert table.view(HOST).dealt == ("red", "blue")
    assert table.view(HOST, peek="red").dealt == ("red", card)


def test_a_bots_move_for_an_older_state_is_dropped():
    table = table_of(f"bot violet racer; seed 1; {FIRST}")
    move = table.next_job().think()
    table.handle(HOST, do.Undo())
    assert (table.next_job(), table.handle(HOST, move)) == (None, do.Done())
    assert len(saved(table).entries) == 2


def test_a_verdict_stays_longer_and_bots_alone_are_unattended():
    scene = "bot violet racer; set knight red F3; set dragon violet F3-M; set turn violet"
    blow = f"{scene}; roll 1; knight stay; dragon F3; roll 2"
    assert table_of(scene).next_job()[1:] == (1, False)
    assert table_of(blow).next_job()[1:] == (10, True)


def hand(statements):
    return bot_hand(record_of(f"bot red racer; {statements}"), 0)


def test_a_bots_card_is_as_likely_as_a_card_from_the_pile():
    drawn = Counter(hand(f"seed {seed}; roll 6; knight F1; draw")[0] for seed in range(500))
    for card, expected in {"speed": 200, "escape": 200, "clairvoyance": 100}.items():
        assert abs(drawn[card] - expected) < 35


@pytest.mark.parametrize("seed", range(10))
def test_a_bots_cards_stay_what_they_are_until_they_are_played(seed):
    game = f"seed {seed}; set hand red blue blue blue"
    first, *others = held = hand(game)
    assert hand(f"{game}; set hand violet yellow; {FIRST}") == held
    assert hand(f"{game}; play {first}") == tuple(others)


def test_a_bot_holds_no_card_whose_copies_are_all_named_elsewhere():
    game = "set hand red blue; set hand violet speed speed clairvoyance"
    assert {hand(f"seed {seed}; {game}") for seed in range(10)} == {("escape",)}


def test_a_bots_draw_leaves_every_card_to_the_people():
    table = table_of("bot red racer; seed 1; roll 6; knight F1")
    table.handle(HOST, table.next_job().think())
    assert saved(table).position.hands[0] == ("blue",)


def test_a_bot_defends_itself_only_with_the_card_that_it_has():
    scene = "set knight red F3; set dragon violet F3-M; set hand red yellow; set turn violet"
    for seed in range(15):
        game = f"seed {seed}; {scene}; roll 1; knight stay; dragon F3; roll 2"
        move = table_of(f"bot red racer; {game}").next_job().think()
        assert (move.action == Action("play", ("shield",))) == (hand(game) == ("shield",))


def test_dealt_starting_cards_are_named_and_cannot_be_undone():
    table = Table(MemoryStore())
    table.handle(HOST, do.Start(do.Setup(("red", "violet"), load_spec("lair"), deals=True)))
    assert "yellow" not in table.view(HOST, peek="violet").position.hands[1]
    assert not table.view(HOST).can_undo
    enter(table, "set wizard F3")
    assert table.view(HOST).can_undo
