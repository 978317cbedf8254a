"""No answer on a device depends on a card that it may not see (10.7)."""

import pytest

from referee.errors import Problem, Refusal
from referee.narration import tell_game
from referee.rules import PASS, Action
from referee.table import HOST
from referee.table import commands as do
from tests.referee.table.tables import (
    FIRST,
    GUEST,
    WORDS,
    actions,
    enter,
    everything,
    phone,
    reopened,
    saved,
    table_of,
    text_of,
    written,
)

ATTACK = "set knight violet F3; set dragon red F3-M; set hand violet {}"
ATTACK += "\nroll 1; knight stay; dragon F3"
RED, VIOLET = phone("red"), phone("violet")


def attacked(card, rules=""):
    table = table_of(rules + ATTACK.format(card), "red violet" if rules else "red green violet")
    assert enter(table, "roll 2") == ["not-saved"]
    return table


@pytest.mark.parametrize(
    "commands",
    [
        [],
        [do.Enter(PASS)],
        [do.Write([Action("roll", ("4",))])],
        [do.Enter(PASS), do.Undo(), do.Redo()],
        [do.Undo(), do.Redo()],
        [do.Write([Action("roll", ("4",))]), do.Undo()],
        [do.Write([Action("roll", ("4",))]), do.Restart()],
        [do.Enter(Action("set", ("wizard", "F3")))],
        [do.SeatBot("green", "racer")],
        [do.Write((), "# close")],
        [do.Enter(PASS), do.BringBack()],
        [do.Fix(1, 3, ((Action("roll", ("3",)),),))],
    ],
)
def test_holding_the_defence_or_not_looks_the_same(commands):
    told = set()
    for table in map(attacked, ("shield", "blank")):
        outcomes = tuple(ascii(table.handle(HOST, command, sure=True)) for command in commands)
        told.add((outcomes, everything(table, GUEST), everything(reopened(table), GUEST)))
    assert len(told) == 1


@pytest.mark.parametrize("action", ["roll 4", "knight stay", "play speed", "play invisible"])
def test_a_wrong_answer_is_refused_in_the_same_words(action):
    causes = set()
    for card in ("shield", "blank", "yellow"):
        with pytest.raises(Refusal) as refusal:
            enter(attacked(card), action)
        causes.add(str(refusal.value))
    assert len(causes) == 1


def test_the_blow_is_told_once_the_knight_has_answered():
    table = attacked("blank")
    question = table.view(HOST).question
    assert (question.awaits, question.cards) == ("defence", ("shield",))
    assert enter(table, "pass") == ["out"]
    assert reopened(table).view(HOST).question.awaits == "roll"
    enter(table, "roll 3")
    assert "#" not in text_of(table)


def test_only_the_card_itself_saves():
    assert enter(attacked("shield"), "play shield") == ["shielded"]
    with pytest.raises(Refusal, match="cannot be holding"):
        enter(attacked("blank"), "play shield")


@pytest.mark.parametrize("card", ["shield", "blank", "yellow"])
def test_a_fix_does_not_pass_over_an_open_defence(card):
    table = attacked(card)
    table.handle(HOST, do.Fix(1, 0).answering(*actions(table, "roll 2")), sure=True)
    assert table.view(HOST).question.awaits == "defence"
    assert "pass" not in written(table)


def test_the_list_of_games_does_not_betray_a_shield():
    for card in ("shield", "blank"):
        (game,) = attacked(card, "rule last-knight wins; ").games()
        assert (game.winner, game.turn) == (None, 1)


def test_a_blow_on_a_knight_with_his_starting_shield_can_be_told():
    game = "set knight red G1; set wizard G2; set turn violet\n"
    game += "roll 6; knight stay; wizard G1; roll 3\nroll 1"
    told = list(tell_game(table_of(game, board="lair").view(HOST).game(), WORDS))
    assert "The wizard puts Red back" in told[-4]


def test_a_phone_sees_its_own_cards_and_no_one_a_bots():
    game = "bot green racer; set hand red speed; set hand green exit"
    table = table_of(game, "red green white", phones=("red", "green"))
    hands = [table.view(one).position.hands[:2] for one in (HOST, RED, phone("green"), GUEST)]
    assert hands[1] == (("speed",), ("yellow",))
    assert hands[0] == hands[2] == hands[3] == (("blue",), ("yellow",))
    for viewer, seat in ((HOST, "red"), (HOST, "green"), (GUEST, "white"), (RED, "white")):
        with pytest.raises(Problem):
            table.view(viewer, peek=seat)


def test_a_lone_player_sees_his_cards_and_is_not_asked_for_one_that_he_lacks():
    table = table_of(f"bot red racer; {ATTACK.format('blank')}")
    assert table.view(HOST).position.hands[1] == ("blank",)
    assert enter(table, "roll 2") == ["not-saved", "out"]


def test_a_hand_stays_closed_when_the_only_other_person_leaves_his_seat_to_a_bot():
    table = table_of("referee deals; set hand red speed")
    table.handle(HOST, do.SeatBot("violet", "racer"))
    assert reopened(table).view(HOST).position.hands[0] == ("blue",)


def test_the_public_game_has_no_secrets_until_it_is_won():
    table = table_of("seed 77; set hand violet speed; set knight red E1; set treasure red; roll 1")
    game = table.view(HOST).game()
    assert (game.header.seed, game.text, game.position.hands[1]) == (None, "", ("blue",))
    enter(table, "knight outside")
    assert table.view(GUEST).game().position.hands[1] == ("speed",)


@pytest.mark.parametrize("viewer", [HOST, RED])
def test_a_claim_is_not_refused_for_a_name_in_a_hand_that_the_device_may_not_see(viewer):
    told = set()
    for card in ("clairvoyance", "speed"):
        phones = ("violet", "red") if viewer == RED else ("violet",)
        table = table_of(f"set hand red blue; set hand violet {card}", phones=phones)
        told.add((*enter(table, "play clairvoyance", viewer), everything(table, viewer)))
        assert saved(table).position.in_play == ("clairvoyance",)
    assert len(told) == 1


def test_a_phone_cannot_try_the_cards_of_a_player_who_has_none():
    table = table_of("referee deals; set hand red speed", phones=["violet"])
    for card in ("speed", "escape"):
        with pytest.raises(Problem, match="only on the shared screen"):
            enter(table, f"play {card}", VIOLET)


def test_naming_a_card_is_a_private_note_that_can_be_changed():
    table = table_of(f"set hand red blue; set hand violet blue; {FIRST}", phones=("red", "violet"))
    table.handle(HOST, do.Undo(3), sure=True)
    table.handle(VIOLET, do.NameCard("clairvoyance"))
    text, shown = text_of(table), everything(table, VIOLET)
    table.handle(RED, do.NameCard("clairvoyance"))
    table.handle(RED, do.NameCard("escape", old="clairvoyance"))
    assert (text_of(table), everything(table, VIOLET)) == (text, shown)
    assert reopened(table).view(RED).noted_position.hands == (("escape",), ("blue",))
    assert table.view(HOST).can_redo
    assert enter(table, "play speed", RED) == ["played"]
    assert table.view(RED).notes == ()


def test_a_note_needs_an_unnamed_card_of_its_colour_and_goes_with_that_card():
    table = table_of("set hand red blue blue", phones=["red"])
    table.handle(RED, do.NameCard("clairvoyance"))
    for card in ("shield", "clairvoyance"):
        with pytest.raises(Refusal, match=r"10\.7"):
            table.handle(RED, do.NameCard(card))
    table.handle(RED, do.NameCard("speed"))
    enter(table, "play clairvoyance", RED)
    assert table.view(RED).notes == ("speed",)
    table.handle(RED, do.Undo())
    assert table.view(RED).notes == ("clairvoyance", "speed")
    table.handle(RED, do.NameCard(None, old="speed"))
    assert table.view(RED).notes == ("clairvoyance",)
    table.handle(HOST, do.Stand("red"))
    assert table.view(HOST, peek="red").notes == ()


def test_a_card_that_a_phone_names_as_it_draws_is_a_note():
    table = table_of("roll 6; knight F1", phones=["red"])
    enter(table, "draw speed", RED)
    assert (written(table).split("; ")[-1], table.view(RED).notes) == ("draw", ("speed",))


def test_a_bad_line_that_may_name_a_card_is_not_quoted():
    table = table_of("roll 6; knight F1\ndraw sped")
    for viewer in (HOST, GUEST):
        problem = table.view(viewer).damage.problem
        assert problem.line == 5
        assert "sp" not in problem.cause(WORDS)
