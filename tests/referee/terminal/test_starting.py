"""`play` from the command line to the first turn, on piped input."""

import os
import re

import pytest

from referee.errors import Problem
from referee.paths import quoted_path
from referee.record.loading import load_record
from referee.table.commands import Setup
from referee.terminal.interview import read_seating
from tests.referee.games import HEAD, ROOT


def flowing(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("line", "seats", "names", "bots"),
    [
        ("2", "red violet", {}, {}),
        ("Anna Ben", "red violet", {"red": "Anna", "violet": "Ben"}, {}),
        (
            "Jo Ann, Ben und 小明",
            "red green violet",
            {"red": "Jo Ann", "green": "Ben", "violet": "小明"},
            {},
        ),
        ("Violet, Ben", "red violet", {"red": "Violet", "violet": "Ben"}, {}),
        ("Anna, green", "green white", {"white": "Anna"}, {}),
        ("Anna und ein Bot", "red violet", {"red": "Anna"}, {"violet": "racer"}),
        ("Anna, Computer", "red violet", {"red": "Anna"}, {"violet": "racer"}),
        ("Abbot, a casual bot", "red violet", {"red": "Abbot"}, {"violet": "casual"}),
        (
            "Anna und zwei starke Bots",
            "red green violet",
            {"red": "Anna"},
            {"green": "strong", "violet": "strong"},
        ),
        ("weiß rot", "red white", {}, {}),
        ("green=Anna, bot", "green white", {"green": "Anna"}, {"white": "racer"}),
        (
            "Anna, white=strong, bot",
            "red green white",
            {"red": "Anna"},
            {"green": "racer", "white": "strong"},
        ),
    ],
)
def test_who_is_playing(line, seats, names, bots):
    assert read_seating(line, Setup()) == Setup(tuple(seats.split()), names=names, bots=bots)


@pytest.mark.parametrize("line", ["", "Anna", "5", "1", "a b c d e", "pink=Anna, Ben"])
def test_a_table_that_cannot_play_is_refused(line):
    with pytest.raises(Problem):
        read_seating(line, Setup())


def test_a_new_game_is_set_up_in_five_answers_and_offered_again(piped, games):
    status, first = piped(
        "play --lang en", "Anna, Ben, Cem", "quick", "", "", "2", "1 g4 f4m", "quit"
    )
    (path,) = games.iterdir()
    header = load_record(path).header
    assert (status, header.seats, header.spec.name) == (0, ("green", "violet", "red"), "quick")
    for told in (str(path), "leave out 1 of each", "15 yellow and the 7 blue", "To pack"):
        assert told in flowing(first)
    _, second = piped("play", "")
    assert "Ben (Green): knight on G4, dragon in F4-M, no cards." in second
    assert list(games.iterdir()) == [path]


def test_house_rules_are_offered_and_undo_goes_back_a_question(piped, games):
    piped("play", "Anna, Ben", "undo", "Anna, Ben and Cem", "", "99", "5 speed=3", "", "Cem")
    header = load_record(next(games.iterdir())).header
    assert header.seats == ("violet", "red", "green")
    assert header.rules.changes() == {"dragon-victim": "home", "speed": 3}


def test_the_language_can_be_changed_at_any_question(piped):
    _, out = piped("play", "deutsch", "2", "", "", "", "1", "4", "english", "-")
    for told in ("Tippe: deutsch", "Wer spielt mit?", "Rot würfelt eine 4", "The knight stays."):
        assert told in out


def test_another_game_can_follow(piped, games):
    piped("play --players 2", "4", "new", "y", "6")
    assert sorted(load_record(path).position.roll for path in games.iterdir()) == [4, 6]


def test_the_list_of_games_warns_of_a_bad_line(piped, games):
    games.mkdir()
    (games / "old.reditum").write_text(f"{HEAD}roll 9\n")
    (games / "other.reditum").write_text("Dear diary")
    assert "old.reditum; an error in line 4 2) A new game" in flowing(piped("play")[1])


def test_the_highest_roll_starts(piped, games):
    _, out = piped("play --seed 4", "4", "", "", "", "")
    rolls = dict(re.findall(r"(\w+) (\d)", out.partition(" starts.")[0].splitlines()[-2]))
    assert load_record(next(games.iterdir())).header.seats[0] == max(rolls, key=rolls.get).lower()


def test_options_skip_every_question_and_a_house_rule_is_told(piped):
    command = (
        "play g.reditum --players 2 --name red=Anna --rule treasure=returns --bot violet=strong"
    )
    _, out = piped(command)
    header = load_record("g.reditum").header
    assert (header.bots, header.deals, header.names) == (
        {"violet": "strong"},
        True,
        {"red": "Anna"},
    )
    assert "House rule, unlike the standard kit: " in out
    assert piped(command)[0] == 0


def test_one_person_with_a_bot_sits_opposite(piped, games):
    piped("play --bot violet", "Anna", "", "", "", "1")
    assert load_record(next(games.iterdir())).header.seats == ("red", "violet")


@pytest.mark.parametrize(
    "options", ["--players 3", "--board quick", "--rule speed=3", "--bot green", "--deals"]
)
def test_options_that_do_not_fit_an_old_game_leave_it_alone(piped, tmp_path, options):
    (tmp_path / "g").write_text(text := f"{HEAD}set hand red blue\n")
    assert piped(f"play g {options}", "4")[0] == 2
    assert (tmp_path / "g").read_text() == text


def test_a_bot_can_take_a_seat_in_an_old_game(piped, tmp_path):
    (tmp_path / "g").write_text(f"{HEAD}# begun\nroll 1; knight E1; dragon F3-M\n")
    assert "Move the violet knight" in piped("play g --bot violet")[1]
    assert "# begun" in load_record("g").text


@pytest.mark.parametrize("arguments", ["nowhere/g", "--bot pink", "--bot red=clever", "--rule x=1"])
def test_bad_arguments_are_refused_before_any_question(piped, games, arguments):
    status, out = piped(f"play {arguments}")
    assert (status, "Who" in out, games.exists()) == (2, False, False)


def test_giving_up_during_set_up_leaves_no_file(piped, games):
    assert "No game was started." in piped("play", "Anna Ben")[1]
    assert not games.exists()


def test_names_are_text_and_two_alike_are_told_apart(piped):
    _, out = piped("play", "[bold]x\x1b[2J{seat}, Sam, Sam", "", "", "", "1")
    assert "\x1b" not in out
    assert "[bold]x?[2J{seat} (Red), Sam (Green), Sam (Violet)" in flowing(out)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp850"])
@pytest.mark.parametrize("locale", ["utf-8", "ascii"])
def test_piped_input_is_read_in_any_code_page(piped, encoding, locale):
    data = "Jörg, Käthe\r\n\r\n\r\n\r\n1\r\nwürfel 4\r\n".encode(encoding)
    assert "Jörg (Red) rolls a 4" in piped("play", data=data, encoding=locale)[1]


def test_a_pipe_shows_a_hand_only_after_a_warning(piped):
    lines = ("set hand red shield", "hand red")
    assert "hield" not in piped("play --players 2", *lines, "n")[1]
    assert (
        "Red holds Shield." in piped("play --players 2", *lines, "y")[1].partition("look away")[2]
    )


def test_the_manuals_session_is_real(piped, games):
    manual = (ROOT / "docs" / "table.md").read_text(encoding="utf-8")
    (session,) = re.findall(r"```session\n\$ reditum-referee (.*?)\n(.*?)```", manual, re.DOTALL)
    command, shown = session
    typed = re.findall(r"^(?:[^>\n]+, [^>\n]+)?>(?: (.*))?$", shown, re.MULTILINE)
    lines = [line.rstrip() for line in piped(command, *typed)[1].splitlines()]
    assert len(typed) > 2
    assert shown.partition("...\n")[2] in "\n".join(lines)


def test_people_keep_the_printed_piles_beside_a_bot(piped, games, tmp_path):
    piped("play", "Anna, Ben, bot", "", "", "", "1", "1")
    piped("play flags --players 3 --bot green --piles")
    (tmp_path / "old").write_text(f"{HEAD}set hand red blue\n")
    status, out = piped("play old --bot violet")
    piped("play flags")
    for path in (next(games.iterdir()), "flags", "old"):
        assert (len(load_record(path).header.bots), load_record(path).header.deals) == (1, False)
    assert (status, "face down" in out) == (0, True)


def test_the_opening_answers_a_dispute_and_offers_lair(piped, games):
    _, out = piped("play", "turn round?", "ask", "way e1 f1g1 4", "quit", "2", "lair", "", "", "1")
    for told in (
        "Only a dispute",
        "3.3 ",
        "3 steps",
        "The fairest is lair",
        "Give everyone a Shield",
    ):
        assert told in flowing(out)
    assert load_record(next(games.iterdir())).header.spec.name == "lair"


def test_ask_needs_no_game(piped, games):
    status, out = piped("ask --board quick", "weg d1 e1 1", "deutsch", "kampf", "way x", "ende")
    assert (status, games.exists()) == (0, False)
    assert ("2 steps" in out, "Duell" in out) == (True, True)


def saved(games, name, text, age):
    games.mkdir(exist_ok=True)
    (games / name).write_text(text)
    os.utime(games / name, (2e9 - age, 2e9 - age))


def test_a_sync_programs_older_copy_comes_last_and_shows_its_name(piped, games):
    saved(games, "g.reditum", f"{HEAD}roll 1; knight E1\n", age=60)
    saved(games, "g (conflicted copy).reditum", f"{HEAD}roll 1\n", age=0)
    out = flowing(piped("play")[1])
    assert re.search(r"1\) .*\d:\d\d, g\.reditum 2\) .*copy\)\.reditum; an outdated copy", out)


def test_no_unfinished_game_is_hidden(piped, games):
    won = f"{HEAD}set knight red E1; set treasure red\nroll 1; knight outside\n"
    for number in range(40):
        saved(games, f"{number}.reditum", won if number < 33 else HEAD, age=number)
    _, out = piped("play", "7", "7", "6")
    assert "7) 2 older games" in out
    assert load_record(games / "39.reditum").position.roll == 6


def test_a_folder_that_takes_no_game_is_reported_before_any_question(piped, games):
    games.write_text("a file")
    status, out = piped("play", "Anna, Ben")
    assert (status, "Who is playing" in out) == (2, False)


def test_a_suggested_command_quotes_its_path_and_save_takes_a_dragged_one(piped, tmp_path):
    (tmp_path / "a b").mkdir()
    _, out = piped("play --players 2", f"save '{tmp_path / 'a b' / 'c.reditum'}' ")
    assert f"play {quoted_path(str(tmp_path / 'a b' / 'c.reditum'))}" in flowing(out)
    assert (tmp_path / "a b" / "c.reditum").exists()


def test_a_pipe_does_not_promise_to_hide_a_cards_name(piped):
    _, out = piped("play --players 2", "6 f1", "s", "speed")
    assert ("stays hidden" in out, "look away" in out) == (False, True)


def test_the_set_up_says_who_draws_how_many(piped):
    out = piped("play --players 3 --board lair")[1].partition("Shuffle")[2]
    assert "Red then" not in out
    assert "Green then draws 1 yellow card.\n  Violet then draws 3 yellow cards." in out


def test_disputes_can_change_the_board(piped):
    out = piped("ask", "way outside d1", "brett kurz", "way outside d1")[1]
    assert "It is 1 step" in out.partition("the board quick")[2]
    assert "It is 1 step" not in out.partition("the board quick")[0]


def test_a_seat_that_is_named_after_a_player_is_that_players(piped, tmp_path):
    spec = (ROOT / "layouts" / "quick.toml").read_text()
    (tmp_path / "own.toml").write_text(f'{spec}[print]\nseats = {{red = "Anna", violet = "Max"}}\n')
    out = piped("play --board own.toml", "Max, Anna", "help")[1]
    assert "At the table: Anna and Max." in out
    assert "or a rule with its value" in flowing(out)
