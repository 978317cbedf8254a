"""A question gets the right verdict, or none."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.rule_verdicts import QUESTIONS, rows_of, verdict_of
from referee.disputes import answer
from referee.errors import Problem
from referee.spec import load_spec
from referee.words import Words
from tests.referee.games import after

SPEC = load_spec("standard")
NAMES = {"red": "Zelda", "violet": "Ben"}


def ask(text, language="en", **game):
    return answer(text, SPEC, SPEC.rules, Words(language, NAMES if game else None), **game)


@pytest.mark.parametrize(
    ("question", "verdict", "understood"),
    [
        ("E1 to G1 with a 4 if I leave my Speed card in my hand?", "no", "a 4 and no cards"),
        ("E1 nach G1 mit einer 4 ohne Schnelligkeit", "no", "a 4 and no cards"),
        ("E1 to G2 with a 4 and a pair of speed cards", "yes", "2 x Speed"),
        ("Can I get outside from E1 with a 1? I have no treasure", "no", "without the treasure"),
        ("the dragon is behind me, E1 to F1 with a 4?", "yes", "A knight from E1 to F1"),
        ("is E1 to F1 2 steps?", "yes", "2 steps"),
        ("on the lair board, D1 to D2 with a 4?", "yes", "on lair"),
        ("D1 to D2 with a 4?", "no", "on standard"),
        ("I play escape to get past Ben who is on F1. Six, from E1 to F1-G1?", None, "from E1 to"),
        ("wizard clairvoyance two invisible", None, "no roll named and Clairvoyance and 2 x Inv"),
    ],
)
def test_every_word_counts_and_the_answer_starts_with_what_was_understood(
    question, verdict, understood
):
    found = ask(question)
    assert found.verdict == verdict
    assert understood in found.understood
    assert found.lines[0] == f"Understood: {found.understood}"


@pytest.mark.parametrize(
    ("statements", "question", "verdict"),
    [
        ("set knight red E1; set hand red speed; play speed; roll 4", "can I get to G1?", "yes"),
        ("set knight red E1; set hand red speed; roll 4", "can I get to G1?", "no"),
        ("set knight red E1; set hand red speed; play speed; roll 4", "g2 with speed?", "no"),
        ("set knight red E1; set hand red speed; play speed; roll 4", "g2, another speed?", "yes"),
        ("set knight red E1; roll 1", "f1?", "no"),
        ("set knight red E1; roll 1", "kann ich mit einer 6 nach f1?", "yes"),
        ("set knight red E1; set knight violet F1; roll 6", "can I get to F1-G1?", "no"),
        ("set knight red E1; roll 6", "can Ben get to E9 with a 1?", "yes"),
        ("set knight red E1; roll 6", "can Ben get to E9?", None),
        ("set knight red E1; roll 6", "can Otto get to F1?", None),
        ("set knight red E1; roll 6", "can I get out?", "no"),
        ("set knight red E1; set treasure red; roll 6", "can I get out?", "yes"),
        ("roll 2", "can my dragon go to f3m?", "yes"),
        ("roll 2", "can the wizard go to f3?", "no"),
        (
            "set knight red E1; set knight violet F1; roll 4; knight F1",
            "Ben 6 Zelda 2?",
            "defender",
        ),
        (
            "set knight red E1; set knight violet F1; roll 4; knight F1; roll 3",
            "Ben 2?",
            "attacker",
        ),
        (
            "set knight red E1; set knight violet F1; roll 4; knight F1; roll 3",
            "Ben 4, I play strength",
            None,
        ),
        ("set knight red E1; roll 4; knight F1", "can I still go to G1 with my 4?", None),
    ],
)
def test_in_a_game_the_question_is_about_that_game(statements, question, verdict):
    assert ask(question, position=after(statements)).verdict == verdict


@pytest.mark.parametrize("question", ["can I get to G1 with a 4?", "G1, 4, speed", "dragon 2"])
def test_no_answer_depends_on_a_hidden_card(question):
    hands = ("speed shield", "escape blank")
    games = [after(f"set knight red E1; set hand red {hand}") for hand in hands]
    assert ask(question, position=games[0]) == ask(question, position=games[1])


@pytest.mark.parametrize(
    "question",
    [
        "the dragon attacks, I roll under 6",
        "the dragon attacks, I roll anything but a 6",
        "is E1 to F1 under 3 steps?",
        "E1 to F1 with over 3",
        "I attack with a 5, he rolls one higher",
        "Ich greife mit 5 an, er hat eins mehr",
        "Ich greife mit 5 an, er würfelt 2 höher",
        "I attack, with strength I get to 5, he has 6",
        "I attack, I want a 6, he rolled 4",
        "dragon attacks, if only I had a shield, I rolled 3",
        "dragon attacks, I rolled 3, I want a shield",
        "Drache greift an, hätte ich doch Schutz, eine 3",
        "E1 to F1 with a 4, I already moved",
        "I attack with 2, he rolls 3, then I play strength",
        "Ich greife an mit 2, er würfelt 3, dann spiele ich Stärke",
        "the wizard attacks, I roll 3 and play invisible, then he plays clairvoyance",
        "the wizard attacks, I roll 3 and play invisible, he plays clairvoyance after the roll",
    ],
)
def test_a_comparison_a_wish_or_a_card_that_comes_too_late_gets_no_verdict(question):
    assert ask(question).verdict is None


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("dragon attacks, I rolled 3, my shield is face down", "saved"),
        ("dragon attacks, I rolled 3, my shield stays face down", "beaten"),
        ("dragon attacks, I rolled 3, then I play my shield", "saved"),
        ("I attack and play strength, then I roll 2, he rolls 3", "attacker"),
        ("E1 to G1, I roll a 4, then I play speed", "yes"),
    ],
)
def test_a_card_counts_if_it_is_held_and_comes_in_time(question, verdict):
    assert ask(question).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "I roll a 4, move, then play speed. E1 to G1?",
        "I rolled a 4 and moved. Can I still play speed to get from E1 to G1?",
        "Ich würfle eine 4, ziehe und spiele dann Schnelligkeit. E1 nach G1?",
        "E1 nach G1 mit 4, Schnelligkeit spiele ich am Ende",
        "E1 to G1 with a 4, I play speed when I arrive",
        "Ich greife mit 2 an, er hat 3, jetzt spiele ich Stärke",
        "the wizard lands on me, then Ben plays clairvoyance, I roll 3 and play invisible",
        "E1 to G1 with a 4, speed would be nice",
        "the dragon attacks me, I hope I roll a 6",
        "the dragon attacks me, I rolled a 6 on my turn",
        "the dragon attacks me outside, I roll 3",
        "Ich bin rot, hatte den Schatz, komme ich mit 1 von E1 raus?",
        "I'm red on E1, I lost the treasure, can I get out with a 1?",
        "Ben was on F1, E1 to F1-G1 with a 6?",
        "Komme ich nur mit einer 6 von E1 nach F1?",
        "Is G1 out of reach from E1 with a 4?",
        "Can my dragon go from E1 to F1 in 2 steps?",
        "Darf der Drache zuerst von E1 nach E1-F1?",
        "can I go from E1 to F1 with a 4 and still move my dragon?",
    ],
)
def test_a_word_that_is_harmless_elsewhere_is_asked_back_where_it_matters(question):
    assert ask(question).verdict is None


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("E1 to F1 in 3 steps?", "yes"),
        ("is E1 to F1 exactly 3 steps?", "no"),
        ("E1 to F1 in exactly 1 step", "no"),
        ("E1 to F1 in exactly 2 steps", "yes"),
        ("E1 to F1 in exactly 3 steps", None),
        ("E1 nach F1 in genau 3 Schritten", None),
        ("Reichen 3 Schritte von E1 nach F1?", None),
        ("Does it take 3 steps from E1 to F1?", None),
    ],
)
def test_steps_to_spare_get_a_verdict_only_if_it_is_clear_what_is_asked(question, verdict):
    found = ask(question)
    assert found.verdict == verdict
    assert "2 steps from E1 to F1" in found.lines[1]


@pytest.mark.parametrize(
    "question",
    [
        "the dragon attacks, I roll 3, I had a shield",
        "the dragon attacks, I roll 3, I spent a shield",
        "the dragon attacks, I roll 3, I used up a shield",
        "the dragon attacks, I roll 3, I burned my shield",
        "the dragon attacks, I roll 3, a shield was in my hand",
        "Der Drache greift an, ich würfle 3, ich hatte einen Schutz",
        "Der Drache greift an, ich würfle 3, ich habe einen Schutz verbraucht",
        "I attack with 3, he rolls 4, I had strength",
        "Ich greife mit 3 an, er würfelt 4, ich hatte Stärke",
        "the dragon attacks, I roll 3, maybe I have a shield",
        "the dragon attacks, I roll 3, I might have a shield",
        "dragon attacks, I rolled a 3, I've used a shield up",
        "dragon attacks, I rolled a 3, do I have a shield?",
        "Drache greift an, ich würfle 3, habe ich einen Schutz?",
        "the dragon attacks, I roll 3, I have a shield, I think",
        "Der Drache greift an, ich würfle 3, vielleicht habe ich Schutz",
        "I attack, I lost the duel 3 to 4 and play strength",
        "I attack with 3, he rolls 4, he wins, I play strength",
        "I attack with 3, he rolls 4, I play strength because I lost",
        "Ich greife an, habe das Duell 3 zu 4 verloren und spiele Stärke",
        "Is a 6 exactly enough from E1 to F1?",
        "Reicht eine 6 genau von E1 nach F1?",
        "E1 to G1 with a 4, Ben has speed",
        "E1 to G1 with a 4 and Ben's speed",
        "E1 to G1 with a 4, Ben is holding two speed cards",
        "E1 nach G1 mit einer 4, Schnelligkeit hin oder her",
        "Ich greife mit 3 an, er würfelt 4, da verliere ich und spiele Stärke",
        "E1 nach G1 mit einer 4, wenn Ben Schnelligkeit hat",
        "E1 nach G1 mit einer 4, Schnelligkeit hat Ben",
        "E1 to F1 with a 4 instead of my dragon",
        "E1 nach F1 mit einer 4 statt meines Drachen",
        "E1 to G1 with a 4, speed or not",
        "E1 to G1 with a 4, whether or not I play speed",
        "E1 to G1 with a 4, with or without speed",
        "E1 nach G1 mit einer 4, ob ich Schnelligkeit spiele oder nicht",
        "E1 nach G1 mit einer 4, mit oder ohne Schnelligkeit",
        "the dragon attacks, I roll 3, can anything else save me?",
        "Der Drache greift an, ich würfle 3, hilft sonst etwas?",
        "Is a 1 not enough from E1 to F1?",
        "A 4 is not enough to get from E1 to F1?",
        "Ist eine 1 nicht genug von E1 nach F1?",
        "I can't get from E1 to F1 with a 4?",
        "Ich komme nicht von E1 nach F1 mit einer 4, oder?",
        "E1 to F1 with a 4, or am I wrong?",
        "E1 nach F1 mit einer 4, oder liege ich falsch?",
        "E1 to F1 with a 4, Ben says no, is that right?",
    ],
)
def test_an_uncertain_card_or_a_question_with_two_readings_is_asked_back(question):
    assert ask(question).verdict is None


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("the dragon attacks, I roll 3, I had a shield and played it", "saved"),
        ("the dragon attacks, I roll 3, my shield is used up", "beaten"),
        ("Der Drache greift an, ich würfle 3, mein Schutz ist verbraucht", "beaten"),
        ("I attack with 3 and strength, he rolls 4, have I lost?", "attacker"),
        ("Komme ich vielleicht mit einer 4 und Schnelligkeit von E1 nach G1?", "yes"),
        ("Ben has speed and rolls a 4, E1 to G1?", "yes"),
        ("Can I go from E1 to F1 with a 4 or not?", "yes"),
    ],
)
def test_the_same_words_get_a_verdict_where_they_are_clear(question, verdict):
    assert ask(question).verdict == verdict


def test_dice_whose_owners_are_unclear_are_not_called_missing():
    assert "with unclear dice" in ask("I rolled 3 and he rolled 5, who wins the duel?").understood


def test_an_unknown_word_is_asked_back_with_what_was_understood():
    found = ask("E1 to F1 with a 4, blindfolded")
    assert (found.verdict, found.question.end, found.question.roll) == (None, "F1", 4)
    assert "'blindfolded'" in found.lines[1]


def test_a_search_names_the_words_that_it_leaves_out():
    assert ask("may my dragon stay in Timbuktu").understood.endswith("not known to it: timbuktu")


def test_a_rule_is_cited_once_and_after_the_verdict():
    *told, sources = ask("dragon 2 shield").lines
    assert sources == "Rules: [5.3, our ruling]"
    assert not any("5.3" in line for line in told)


def test_the_questions_that_it_was_tuned_on_get_no_wrong_verdict():
    given_and_right = [(verdict_of(row)[0], row) for row in rows_of(QUESTIONS)]
    assert [row for got, row in given_and_right if got not in (row["verdict"], "none")] == []
    assert sum(got == row["verdict"] for got, row in given_and_right) > 0.95 * len(given_and_right)


KNOWN = {
    "en": [
        (["from E1", "to G1", "with a 4"], "Speed", "yes", "no"),
        (["I am on E1", "I rolled a 6", "can I reach G1"], "Speed", "yes", "no"),
        (["the dragon attacks me", "I roll a 2"], "Shield", "saved", "beaten"),
        (["the wizard lands on my field", "I rolled 5"], "Invisible", "saved", "beaten"),
        (["I attack Ben", "I roll a 3", "Ben rolls a 4"], "Strength", "attacker", "defender"),
    ],
    "de": [
        (["von E1", "nach G1", "mit einer 4"], "Schnelligkeit", "yes", "no"),
        (["der Drache greift mich an", "ich würfle eine 2"], "Schutz", "saved", "beaten"),
        (["ich greife Ben an", "ich habe eine 3", "Ben hat 4"], "Stärke", "attacker", "defender"),
    ],
}
"""The parts of a question, a card, and the verdicts with and without that card."""
PLAYED = {
    "en": ["I play {}", "I use my {} card", "I have {} and play it"],
    "de": ["ich spiele {}", "{} spiele ich", "ich habe {} ausgespielt"],
}
NOT_PLAYED = {
    "en": ["I don't play {}", "I have no {}", "I keep my {} card", "I have {} but won't use it"],
    "de": ["{} spiele ich nicht", "ich habe kein {}", "ich behalte {}", "ich habe {} verloren"],
}
FILLER = {
    "en": ["well", "please", "hmm", "actually", "quick question", "bananas", "by the way"],
    "de": ["also", "bitte", "äh", "eigentlich", "kurze Frage", "Bananen", "übrigens"],
}


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.data(), st.sampled_from(list(KNOWN)), st.booleans())
def test_filler_negation_and_word_order_give_the_right_verdict_or_none(data, language, plays):
    parts, card, with_card, without_card = data.draw(st.sampled_from(KNOWN[language]))
    about_card = data.draw(st.sampled_from((PLAYED if plays else NOT_PLAYED)[language]))
    filler = data.draw(st.lists(st.sampled_from(FILLER[language]), max_size=3))
    shuffled = data.draw(st.permutations([*parts, about_card.format(card), *filler]))
    question = data.draw(st.sampled_from([", ", ". ", " "])).join(shuffled)
    verdict = None
    with suppress(Problem):
        verdict = ask(question, language).verdict
    assert verdict in (with_card if plays else without_card, None)


@pytest.mark.parametrize(
    ("language", "question", "verdict", "told"),
    [
        ("en", "Can't I get from E1 to F1 with a 4?", "yes", "This move is allowed. It is 2"),
        ("en", "Can't I get from E1 to G1 with a 4?", "no", "This move is not allowed. It is 4"),
        ("en", "Can't the dragon go from E1 to F1?", "no", "This move is not allowed. A dragon"),
        ("de", "Darf ich nicht mit 4 von E1 nach F1?", "yes", "Dieser Zug ist erlaubt. Von E1"),
        ("de", "Darf ich nicht mit 4 von E1 nach G1?", "no", "Dieser Zug ist nicht erlaubt. Von"),
    ],
)
def test_a_negative_question_gets_no_bare_yes_or_no(language, question, verdict, told):
    found = ask(question, language)
    assert found.verdict == verdict
    assert found.lines[1].startswith(told)


@pytest.mark.parametrize(
    "question",
    ["an attack by Ben: he rolls 3, I roll 5", "Angriff von Ben: er würfelt 3, ich 5"],
)
def test_an_attack_by_someone_makes_him_the_attacker(question):
    assert ask(question).verdict == "defender"
