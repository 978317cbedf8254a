"""A line with a word that is not understood changes nothing, and a die with a name is his."""

import random

import pytest

from referee.rules import legal_actions
from tests.referee.games import HEAD, random_records
from tests.referee.terminal.sitting import sit

NAMES = 'name red "Anna"; name violet "Ben"'
DUEL = f"{NAMES}; set knight violet E1; roll 1; knight E1"
ATTACK = f"{NAMES}; set knight violet F3; set dragon red F3-M; set hand violet yellow"
SCENES = {
    "roll": f"{NAMES}; set hand red blue yellow",
    "knight": f"{NAMES}; set hand red blue yellow; roll 4",
    "draw": f"{NAMES}; roll 6; knight F1",
    "monster": f"{NAMES}; set hand red blue; roll 1; knight E1",
    "duel": DUEL,
    "saving roll": f"{ATTACK}; roll 1; knight stay; dragon F3",
    "defence": f"{ATTACK}; roll 1; knight stay; dragon F3; roll 2",
}
REMARKS = """
no wait I have a shield | speed would be nice | one moment please | 4 no wait 6 | save it
no shield | no 6 | 4 no 6 | 4 or 6 | two more turns | six is what I need | yes please hurry
pass the crisps | stay where you are | roll again please | play it again | e1 looks dangerous
draw your own conclusions | Ben is in the kitchen | Anna cheats | Ben stay | stop it
back in a minute | back to | new idea | quit moaning | leave me alone | fix the table
undo that later | Ben plays well | set the table | exit is over there | rematch tomorrow maybe
1 g5 set the table | catch-up on the news | join us Cem | nein Schutz
1 e1 I think | save the game | bot is stupid | spare me | wizard is scary
Schnelligkeit spiele ich nicht | Ben bleibt noch zum Essen | nein warte ich habe Schutz
eins nach dem anderen | sechs wäre schön | ja gleich | pass auf | zieh dich warm an | 4 nein 6
spiel doch endlich | Schluss jetzt bitte | zurück in fünf Minuten | speichere das | Ben würfelt
bleib mal sitzen | Anna ist dran | drei Minuten noch | schnell ans Telefon | neu mischen
würfel nochmal | setz dich hin | 6 6 6 6 6 6 6 6 nein | Ben raus aus der Küche | vor dem Essen
"""


def on_file(tmp_path, scene, *lines):
    """What the folder holds afterwards, and the sitting."""
    path = tmp_path / "game.reditum"
    path.write_text(f"{HEAD}{scene}\n")
    sitting = sit(path, *lines)
    return {file.name: file.read_text() for file in tmp_path.iterdir()}, sitting


@pytest.mark.parametrize("scene", SCENES)
def test_no_remark_changes_the_game_or_ends_the_sitting(scene, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    remarks = [remark.strip() for remark in REMARKS.strip().replace("\n", "|").split("|")]
    assert len(remarks) > 60
    for remark in remarks:
        files, sitting = on_file(tmp_path, SCENES[scene], remark, "status")
        assert files == {"game.reditum": f"{HEAD}{SCENES[scene]}\n"}, remark
        assert "Still to be entered" not in sitting.screen, remark
        assert "Ben (Violet): knight" in sitting.screen.rpartition("> status")[2], remark


@pytest.mark.parametrize("seed", range(8))
def test_a_legal_line_with_a_strange_word_anywhere_changes_nothing(seed):
    rng = random.Random(seed)
    fillers = [
        "wait",
        "not",
        "maybe",
        "please",
        "but",
        "nicht",
        "warte",
        "doch",
        "vielleicht",
        "oder",
        "x9",
        "hmm!",
    ]
    for record in list(random_records(seed, 40))[::4]:
        before = sit(record)
        actions = [str(action) for action in legal_actions(before.position)]
        words = rng.choice([*actions, "undo", "set wizard m", "redo turn", "4 - m"]).split()
        words.insert(rng.randint(0, len(words)), rng.choice(fillers))
        assert sit(record, " ".join(words)).text == before.text, words


@pytest.mark.parametrize(
    "lines",
    [
        ["Anna 6", "Ben 2"],
        ["Ben 2", "Anna 6"],
        ["Ben 2", "6"],
        ["Anna 6 Ben 2"],
        ["Ben: 2, Anna: 6"],
        ["violet 2 red 6"],
        ["Ben würfelt zwei, Anna würfelt 6"],
        ["6 Ben rolls 2"],
        ["Anna rolls a 6", "Ben rolled a two"],
        ["Ben würfelt eine 2, Anna würfelte ne 6"],
        ["Anna 6", "Anna 5", "2"],
        ["Ben 5", "Ben 2", "6"],
    ],
)
def test_a_die_with_a_name_counts_for_that_player(lines):
    assert sit(DUEL, *lines).moves == "roll 1; knight E1; roll 6; roll 2"


def test_named_dice_may_stand_in_a_turns_line():
    moves = sit(f"{NAMES}; set knight violet E1", "Anna 1 e1 Ben 3 Anna 3 Ben 2 Anna 6 f3m").moves
    assert moves == "roll 1; knight E1; roll 3; roll 3; roll 6; roll 2; dragon F3-M"


def test_a_die_that_waited_is_not_used_for_a_later_roll():
    assert sit(DUEL, "Ben 1", "Anna 3 Ben 3", "5").moves.endswith("roll 3; roll 3; roll 5")
    called_off = sit(DUEL.replace("; roll", "; set hand red blue; roll"), "Ben 1", "escape", "f3m")
    assert "Not entered: Ben 1" in called_off.screen
    assert called_off.moves.endswith("play escape; dragon F3-M")


def test_the_die_of_someone_who_is_not_in_the_fight_is_refused():
    sitting = sit(DUEL, "green 6", "5 3 f3m", players="red green violet")
    assert "Green has no die to roll" in sitting.screen
    assert sitting.moves.endswith("roll 5; roll 3; dragon F3-M")


def test_the_saving_rolls_of_two_knights_go_by_their_names():
    scene = f"{NAMES}; set knight violet F3; set knight green F3; set dragon red F3-M"
    knights = sit(scene, "1 - f3", "Ben 6", "green 1", players="red green violet").position.knights
    assert knights[1:] == (None, "F3")


def test_a_line_that_waits_for_a_draw_keeps_its_players_name():
    scene = f"{NAMES}; set dragon red F3-M; roll 6; knight F1"
    sitting = sit(scene, "Ben 1 - d7m", "n", "m", players="red green violet")
    assert "Still to be entered: Ben 1 - d7m" in sitting.screen
    assert sitting.moves.endswith("set turn violet; roll 1; knight stay; dragon D7-M")


@pytest.mark.parametrize(
    ("answer", "knights"), [("1", ("E2", "outside")), ("2", ("outside", "E2"))]
)
@pytest.mark.parametrize(
    ("names", "word"),
    [('name red "Violet"', "Violet"), ('name red "Sam"; name violet "Sam"', "sam")],
)
def test_a_word_that_names_two_players_is_asked_about(names, word, answer, knights):
    assert sit(names, f"set knight {word} e2", answer).position.knights == knights
    assert sit(names, f"set knight {word} e2", "").position.knights == ("outside", "outside")


def test_a_player_who_is_called_like_a_card_is_asked_about():
    scene = 'name red "Speed"; set hand red blue'
    assert sit(scene, "speed 4", "1").moves == "roll 4"
    assert sit(scene, "speed 4", "2").moves == "play speed; roll 4"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("status", "Cards in the piles"),
        ("whose turn is it?", "Cards in the piles"),
        ("can I get to E1?", "Understood: "),
        ("log 90-99", "turn"),
        ("help", "Tab completes"),
    ],
)
@pytest.mark.parametrize(("opening", "answer"), [("winner", ["2", "y"]), ("winner Ben", ["y"])])
def test_the_table_may_look_and_ask_while_a_question_is_open(line, told, opening, answer):
    sitting = sit(f"{NAMES}; roll 1", opening, line, *answer)
    assert told in sitting.screen.partition(f"> {line}\n")[2].partition(">")[0]
    assert "not among the choices" not in sitting.screen
    assert "Answer y for yes" not in sitting.screen
    assert sitting.moves == "roll 1; set winner violet"


@pytest.mark.parametrize(
    ("opening", "answers", "moves"),
    [("fix", ["1", "1", "2", "y"], "roll 2"), ("house-rules", ["speed=3"], "roll 1")],
)
def test_the_table_may_look_before_it_names_a_turn_or_a_rule(opening, answers, moves):
    sitting = sit("roll 1", opening, "status", *answers)
    assert "Cards in the piles" in sitting.screen.partition("> status")[2]
    assert sitting.moves == moves
    assert sitting.text != sit("roll 1").text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("cancel", "No question is open that 'cancel' could answer."),
        ("who is winning", "If that is a question, end it with ?"),
        ("what can I do?", "Tab completes"),
        ("Was kann ich tun?", "Tab completes"),
    ],
)
def test_a_line_that_enters_nothing_is_told_what_to_type(line, told):
    sitting = sit(NAMES, line)
    assert told in sitting.screen
    assert not sitting.moves
