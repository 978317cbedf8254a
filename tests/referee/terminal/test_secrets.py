"""Two games that differ only in an unplayed card must look the same."""

import pytest

from referee.record.vocabulary import spellings
from referee.spec.deck import CARDS
from referee.terminal.tokens import masked
from tests.referee.games import HEAD, record_of
from tests.referee.terminal.sitting import sit

ATTACK = "set knight violet F3; set dragon red F3-M; set hand violet {card}"
LOOKS = ["status", "log", "board", "odds", "why", "fix", "1", "", "help"]


def seen(sitting):
    return sitting.screen, sitting.script.offered


@pytest.mark.parametrize("figure", ["dragon", "wizard"])
@pytest.mark.parametrize(
    "then",
    [
        [],
        LOOKS,
        ["n", *LOOKS],
        ["n", "undo", *LOOKS, "redo", *LOOKS],
        ["undo", "redo", "n"],
        ["n", "undo turn", "redo turn", *LOOKS],
        ["4 e1 f3m", "n"],
        ["3", "speed", "invisible invisible", "knight e1"],
        ["set treasure e1", "1", "n"],
        ["set dragon violet e1", "2", "n"],
        ["fix 1", "1", "6", "y", *LOOKS],
        ["n", "fix 1", "4", "3", "n", "y", *LOOKS],
        ["n", "fix 1", "2", "e1", "y", *LOOKS],
    ],
)
def test_being_asked_for_a_defence_betrays_nothing(figure, then):
    card = {"dragon": "shield", "wizard": "invisible"}[figure]
    holds, bluffs = (
        sit(ATTACK.format(card=held), f"6 - {figure} f3", "2", *then) for held in (card, "blank")
    )
    assert f"Does Violet play {card.title()}?" in bluffs.screen
    assert seen(holds) == seen(bluffs)


def test_a_hint_is_the_same_whatever_the_player_holds():
    one, other = (sit(f"set hand red {card}", "4", "hint").screen for card in ("speed", "escape"))
    assert "%" in one
    assert one == other


def test_only_the_knight_who_holds_the_card_is_saved_by_it():
    holds, bluffs = (
        sit(ATTACK.format(card=card), "1 - f3", "2", "y") for card in ("shield", "blank")
    )
    assert holds.moves.endswith("play shield")
    assert "Violet cannot be holding that" in bluffs.screen
    assert bluffs.position.awaits == "defence"


def test_a_knight_without_a_card_of_that_colour_is_not_asked():
    sitting = sit(ATTACK.format(card="speed"), "1 - f3", "2")
    assert "Does Violet play" not in sitting.screen
    assert sitting.position.knights[1] is None


@pytest.mark.parametrize(
    "naming", [["s", "{}"], ["draw {}"], ["{}"], ["y {}"], ["ziehe {} f3m"], ["drwa {}", "{}"]]
)
def test_naming_a_drawn_card_shows_nothing_of_it(naming):
    then = [*LOOKS, "play", "", "undo turn", "redo turn"]
    one, other = (
        sit("", "6 f1", *(line.format(card) for line in naming), *then)
        for card in ("speed", "clairvoyance")
    )
    assert (one.position.hands[0], other.position.hands[0]) == (("speed",), ("clairvoyance",))
    assert one.screen == other.screen


@pytest.mark.parametrize(
    "lines",
    [
        ["6 f1", "draw {}"],
        ["6 f1", "{}"],
        ["6 f1", "s", "{}"],
        ["6 f1 draw {} f3m"],
        ["6 g9 draw {} f3m"],
        ["set hand red {}"],
        ["set hnad red {}"],
        ["4", "set hand red {}", "2"],
        ["leave", "draw {}"],
    ],
)
@pytest.mark.parametrize("pair", [("speeed", "escpae"), ("shield", "strength")])
def test_a_mistyped_or_refused_card_is_not_repeated(lines, pair):
    one, other = (sit("", *(line.format(card) for line in lines)).screen for card in pair)
    assert one == other


@pytest.mark.parametrize("start", ["draw", "6 f1 ziehe", "y", "set hand red"])
def test_a_cards_name_is_hidden_from_its_first_letter(start):
    header = record_of("").header
    typing = {card[:length] for card in spellings(CARDS) for length in range(1, len(card) + 1)}
    assert {masked(f"{start} {begun}", header) for begun in typing} == {f"{start} ***"}


def test_a_bad_line_in_the_record_is_not_quoted_if_it_names_a_card(tmp_path):
    path = tmp_path / "game.reditum"
    path.write_text(f"{HEAD}roll 6; knight F1; draw speeed\n")
    screen = sit(path).screen
    assert "game.reditum:4: " in screen
    assert "spee" not in screen.replace(str(tmp_path), "")


def test_a_hand_is_shown_only_where_it_is_wiped():
    sitting = sit('name red "Anna"; set hand red shield blue', "hand anna", "", "4 e1 f3m")
    assert "meanwhile was not entered" in sitting.screen
    assert sitting.script.peeked == ["Anna (Red) holds a blue card and Shield."]
    assert not [word for word in spellings(CARDS) if word in sitting.screen.lower()]


def test_a_dealt_card_is_shown_only_after_the_others_are_told_to_look_away():
    scene = "referee deals; seed 1; bot green racer"
    sitting = sit(scene, "6 f1 y f3m", "hand red", "", "", players="red green violet")
    (card,) = sitting.position.hands[0]
    assert sitting.script.peeked == [f"Red holds {card.title()}."]
    assert "Only Red may look" in sitting.screen
    assert card.title() not in sitting.screen


def test_a_bot_keeps_its_hand_to_itself():
    sitting = sit("bot violet racer; referee deals; set hand violet shield", "hand violet")
    assert "keeps its cards to itself" in sitting.screen
    assert sitting.script.peeked == []


@pytest.mark.parametrize(
    "line",
    [
        "kann ich mit einer 6 nach e2?",
        "darf ich eine Karte zweimal spielen?",
        "rules escape",
        "wie viele Karten hat Papa?",
    ],
)
@pytest.mark.parametrize("game", ["", "roll 6; knight F1"])
def test_questions_and_commands_are_not_masked(game, line):
    assert f"> {line}\n" in sit(game, line).screen


def test_a_card_that_is_drawn_in_a_sentence_is_masked():
    lines = (f"well then I draw {card} please" for card in ("shield", "shiled", "speed"))
    assert len({sit("roll 6; knight F1", line).screen for line in lines}) == 1
