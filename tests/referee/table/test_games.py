"""Which game is on: starting, resuming, bots, rematches, copies and failed saves."""

import os
import stat

import pytest

from referee.errors import Problem, Unreadable
from referee.file_store import VARIABLE, FileStore
from referee.review import standings
from referee.spec import SEATS, load_spec
from referee.table import HOST, Changed, MemoryStore, NotSaved, Seating, Table, roll_off
from referee.table import commands as do
from tests.referee.games import HEAD, SCENARIOS
from tests.referee.table.tables import (
    FIRST,
    NAME,
    enter,
    notices,
    phone,
    saved,
    table_of,
    text_of,
    written,
)

PAIR = ("red", "violet")
WON = "set knight red E1; set treasure red\nroll 1; knight outside"
WHOLE = (SCENARIOS / "game-standard-2-players.reditum").read_text(encoding="utf-8")


def started(**wishes):
    table = Table(MemoryStore())
    table.handle(HOST, do.Start(do.Setup(wishes.pop("seats", PAIR), **wishes)))
    return table


def games_of(**texts):
    store = MemoryStore()
    for title, text in texts.items():
        store.save(f"{title}.reditum", text.encode(), None)
    return Table(store).games()


@pytest.mark.parametrize(("deals", "dealt"), [(None, True), (False, False)])
def test_a_bot_means_that_the_referee_deals(deals, dealt):
    assert saved(started(bots={"violet": "racer"}, deals=deals)).header.deals == dealt


@pytest.mark.parametrize("task", [{"rolls": True}, {"deals": True}, {"bots": {"red": "racer"}}])
def test_any_task_of_the_referee_brings_a_seed_that_no_view_shows(task):
    table = started(**task)
    assert saved(table).header.seed is not None
    assert table.view(HOST).header.seed is None


def test_only_a_referee_who_deals_names_the_starting_cards():
    assert not saved(started(spec=load_spec("lair"), seed=1)).entries
    assert saved(started(spec=load_spec("lair"), deals=True)).entries


def test_a_setup_can_switch_off_a_boards_house_rule_and_choose_the_starter():
    header = saved(started(spec=load_spec("lair"), rules=["start=empty"], starter="violet")).header
    assert (header.rules.start, header.seats) == ("empty", ("violet", "red"))


@pytest.mark.parametrize(
    "wishes", [{"seats": ("red",)}, {"starter": "green"}, {"names": {"white": "Ida"}}]
)
def test_a_setup_that_makes_no_game_is_refused(wishes):
    with pytest.raises(Problem):
        started(**wishes)


def test_those_who_tie_for_the_highest_roll_roll_again():
    results = [roll_off(SEATS, seed) for seed in range(20)]
    assert results == [roll_off(SEATS, seed) for seed in range(20)]
    assert max(len(rounds) for _, rounds in results) > 1
    for starter, (*_, last) in results:
        assert [seat for seat, pips in last.items() if pips >= last[starter]] == [starter]


@pytest.mark.parametrize("game", ["", f"# tea\n{FIRST}  # bold", f"seed 4; {FIRST}"])
def test_every_seat_can_go_to_a_bot_and_back_and_the_text_stays(game):
    table = table_of(game)
    moves = written(table)
    for seat, level in (("violet", "casual"), ("violet", "strong"), ("red", "racer")):
        table.handle(HOST, do.SeatBot(seat, level))
    table.handle(HOST, do.SeatBot("red", None))
    assert (saved(table).header.bots, written(table)) == ({"violet": "strong"}, moves)
    assert text_of(table).count("# ") == game.count("# ")


@pytest.mark.parametrize(("game", "deals"), [(FIRST, True), ("set hand red blue", False)])
def test_with_the_first_bot_the_referee_deals_unless_people_hold_printed_cards(game, deals):
    for command in (do.SeatBot("red", "racer"), do.Open(NAME, do.Setup(bots={"red": "racer"}))):
        table = table_of(game)
        table.handle(HOST, command)
        assert (saved(table).header.bots, saved(table).header.deals) == ({"red": "racer"}, deals)


def test_undone_moves_outlast_a_change_of_seats():
    table = table_of(FIRST)
    table.handle(HOST, do.Undo(by_turn=True))
    table.handle(HOST, do.SeatBot("violet", "racer"))
    table.handle(HOST, do.Redo(by_turn=True))
    assert written(table) == FIRST


@pytest.mark.parametrize(
    ("wishes", "cause"), [({"deals": True}, "--deals"), ({"rules": ["speed=3"]}, "other rules")]
)
def test_wishes_that_do_not_fit_a_saved_game_are_refused(wishes, cause):
    with pytest.raises(Unreadable, match=cause):
        table_of("set hand red blue").handle(HOST, do.Open(NAME, do.Setup(**wishes)))


def test_a_rematch_keeps_the_table_and_its_rules_and_the_next_player_starts():
    game = 'name red "Anna"; bot violet casual; seed 3; set rule speed 3'
    table = table_of(game, "red green violet", phones=["red"])
    old = saved(table).header
    table.handle(HOST, do.Rematch())
    new = saved(table).header
    assert (new.seats, new.rules.speed) == (("green", "violet", "red"), 3)
    assert (new.names, new.bots, new.spec) == (old.names, old.bots, old.spec)
    assert new.seed not in (None, 3)
    assert table.view(phone("red")).seat == "red"


def test_a_rematch_crosses_to_another_program_with_the_seats():
    page = table_of(WON, phones=["red"])
    terminal = Table(page.store)
    terminal.handle(HOST, do.Open(NAME))
    terminal.handle(HOST, do.Rematch())
    assert "rematch" in notices(page.refresh())[0]
    assert page.view(HOST).name == terminal.view(HOST).name != NAME
    assert page.view(phone("red")).seat == "red"


def test_opening_a_game_goes_on_to_its_rematch_and_says_so_and_there_is_only_one():
    table = table_of(WON)
    table.handle(HOST, do.Rematch())
    rematch = table.view(HOST).name
    assert rematch in notices(table.handle(HOST, do.Open(NAME, follow=True)))[0]
    table.handle(HOST, do.Open(NAME))
    assert table.view(HOST).winner == "red"
    table.handle(HOST, do.Rematch())
    assert (table.view(HOST).name, len(table.games())) == (rematch, 2)


@pytest.mark.parametrize("command", [do.Rematch(), do.Start(do.Setup(PAIR)), do.SaveAs("other")])
def test_a_failed_save_while_switching_games_leaves_the_table_as_it_was(command):
    class Failing(Seating):
        def save(self):
            raise Problem("file.disk-full")

    table = table_of(FIRST)
    table.seating = Failing(NAME)
    with pytest.raises(Problem, match="full"):
        table.handle(HOST, command)
    assert (table.seating.game, list(table.store.items)) == (NAME, [NAME])
    assert enter(table, "roll 1") == ["rolled"]


def test_an_entry_for_a_game_that_another_program_has_changed_is_refused():
    table = table_of()
    table.store.items[NAME] = f"{HEAD}roll 2\n".encode(), 0
    with pytest.raises(Changed):
        enter(table, "roll 1")
    assert (table.refresh().events[0].kind, written(table)) == ("rolled", "roll 2")


def test_a_damaged_game_opens_up_to_its_bad_line_and_is_copied_before_the_next_entry():
    table = table_of(f"{FIRST}\ndance\nroll 1")
    text, damage = text_of(table), table.view(HOST).damage
    assert (damage.problem.line, damage.lines_left_out, damage.opened) == (5, 2, True)
    enter(table, "roll 3")
    assert (table.store.load(damage.copy, 999).decode(), table.view(HOST).damage) == (text, None)


def test_a_full_record_is_not_saved(monkeypatch):
    table = table_of()
    monkeypatch.setattr("referee.record.record.MAX_BYTES", len(text_of(table)))
    with pytest.raises(NotSaved, match="limit"):
        enter(table, "roll 1")


def test_a_copied_or_renamed_game_counts_once():
    games = games_of(friday=WHOLE, backup=WHOLE, short=HEAD + WON, again=HEAD + WON)
    assert standings(games)[1:] == (2, 0)


def test_a_longer_conflicted_copy_hides_no_win():
    opening = HEAD + f"{FIRST}\nroll 1; knight E9; dragon D7-M\n"
    copies = {"a": opening + "set winner red", "a (conflicted copy)": opening + "roll 1; knight F1"}
    assert [(one.winner, one.outdated) for one in games_of(**copies)] == [
        ("red", False),
        (None, True),
    ]


def test_two_evenings_that_only_named_their_winner_count_twice():
    table = Table(MemoryStore())
    for _ in range(2):
        table.handle(HOST, do.Start(do.Setup(PAIR)))
        enter(table, "set winner red")
    assert standings(table.games()).finished == 2


@pytest.mark.skipif(os.name == "nt", reason="on Windows the user's folder keeps others out")
def test_a_record_with_dealt_hands_is_for_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    (old := tmp_path / "old").write_text(f"{HEAD}referee deals\n")
    old.chmod(0o644)
    table = Table(FileStore())
    for command in (do.Start(do.Setup(PAIR, deals=True)), do.Open(str(old))):
        table.handle(HOST, command)
        enter(table, "roll 1")
        assert stat.S_IMODE(os.stat(table.view(HOST).name).st_mode) == 0o600
