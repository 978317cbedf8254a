"""The summary, `review`, `scores` and `rematch`."""

import pytest

from referee.record.loading import load_record
from referee.table import HOST
from referee.table.commands import Rematch
from tests.referee.games import HEAD
from tests.referee.terminal.sitting import sit, table_with
from tests.referee.terminal.test_saving import fill_disk

WON = f'{HEAD}name red "Anna"\nset hand violet shield; set knight red E1; set treasure red\n'


def test_the_win_is_summed_up_once_and_shows_the_hands(piped, tmp_path):
    (tmp_path / "g").write_text(WON)
    _, out = piped("play g", "1 outside", "status", "review")
    assert out.count("Violet still holds Shield.") == 1
    assert "100" in out.partition("> review")[2]


def test_a_rematch_keeps_the_names_and_counts_in_the_scores(piped, games):
    games.mkdir()
    (games / "first.reditum").write_text(WON)
    _, out = piped("play", "", "1 outside", "rematch", "scores")
    (second,) = games.glob("2*.reditum")
    header = load_record(second).header
    assert (header.seats, header.names) == (("violet", "red"), {"red": "Anna"})
    assert "Anna" in out.partition("> scores")[2].partition("roll>")[0]


def test_a_rematch_in_mid_game_asks_first(piped, games):
    piped("play --players 2", "rematch", "n")
    assert len(list(games.iterdir())) == 1


def test_the_opening_looks_back_on_the_last_won_game(piped, games):
    games.mkdir()
    (games / "first.reditum").write_text(f"{WON}roll 1; knight outside\n")
    _, out = piped("play", "scores", "review", "rematch")
    assert "Anna" in out.partition("> scores")[2].partition("> review")[0]
    assert "The chance of winning" in out.partition("> review")[2]
    (second,) = games.glob("2*.reditum")
    assert load_record(second).header.seats == ("violet", "red")


def test_unnamed_cards_are_counted_in_the_summary(piped, tmp_path):
    (tmp_path / "g").write_text(WON.replace("shield", "yellow yellow"))
    assert "Violet still holds 2 yellow cards." in piped("play g", "1 outside")[1]


def test_a_rematch_that_another_program_starts_is_followed(games):
    games.mkdir()
    (path := games / "first.reditum").write_text(f"{WON}roll 1; knight outside\n")
    sitting = sit(path, lambda: table_with(path).handle(HOST, Rematch()), "rematch", "4")
    (second,) = games.glob("2*.reditum")
    assert second.name in sitting.screen.partition("has a rematch")[2]
    assert load_record(second).position.roll == 4


def test_a_rematch_at_the_terminal_reaches_the_other_programs_and_the_next_start(piped, games):
    games.mkdir()
    (path := games / "first.reditum").write_text(f"{WON}roll 1; knight outside\n")
    browser = table_with(path)
    sit(path, "rematch", "4")
    browser.refresh()
    assert browser.view(HOST).position.roll == 4
    assert "has a rematch" in piped(f"play {path.relative_to(games.parent)}")[1]


@pytest.mark.parametrize("command", [["rematch", "y"], ["new", "y", "2", "", "", "", "1"]])
def test_the_old_game_goes_on_if_the_next_cannot_be_saved(games, monkeypatch, command):
    (path := games.parent / "g").write_text(HEAD)
    with monkeypatch.context() as disk:
        sitting = sit(path, fill_disk(disk), *command, disk.undo, "4")
    assert "The disk is full" in sitting.screen
    assert (load_record(path).position.roll, list(games.glob("*"))) == (4, [])
