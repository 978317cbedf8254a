"""Undo and redo, and what must then be moved."""

from random import Random

import pytest

from referee.errors import Refusal
from referee.table import HOST, Table
from referee.table import commands as do
from tests.referee.table.tables import (
    FIRST,
    GUEST,
    NAME,
    SECOND,
    chores,
    enter,
    notices,
    reopened,
    table_of,
    text_of,
    written,
)


def test_an_undo_tells_in_plain_words_what_it_took_back_and_what_moves():
    done = table_of(f"{FIRST}\n{SECOND}").handle(HOST, do.Undo(2))
    assert notices(done) == ["Taken back: The knight goes to E9. The dragon goes to D7-M."]
    assert chores(done) == [
        "Take the violet knight from E9 back outside.",
        "Move the violet dragon from D7-M to the centre (M).",
    ]


def test_undo_and_redo_take_one_entry_or_one_turn():
    table = table_of(f"{FIRST}; set wizard F3")
    table.handle(HOST, do.Undo(by_turn=True))
    assert written(table) == FIRST
    table.handle(HOST, do.Undo())
    table.handle(HOST, do.Undo(2))
    with pytest.raises(Refusal, match="nothing"):
        table.handle(HOST, do.Undo())
    table.handle(HOST, do.Redo())
    assert written(table) == "roll 4"


def test_undo_goes_back_past_a_bots_turn():
    table = table_of(f"bot violet racer\n{FIRST}\n{SECOND}")
    table.handle(HOST, do.Undo())
    assert written(table) == "roll 4; knight E1 E1-F1"


@pytest.mark.parametrize("seed", range(8))
def test_any_undos_and_redos_survive_a_restart_and_restore_the_text(seed):
    rng = Random(seed)
    table = table_of(f"{FIRST}  # bold\n\n# tea\n  {SECOND} ;roll 1\nknight F1; draw speed\n# end")
    text = text_of(table)
    for _ in range(6):
        view = table.view(HOST)
        back = view.can_undo and (rng.random() < 0.6 or not view.can_redo)
        table.handle(HOST, (do.Undo if back else do.Redo)(rng.randint(1, 3), rng.random() < 0.3))
        assert reopened(table).state == table.state
        table = reopened(table)
    if table.view(HOST).can_redo:
        table.handle(HOST, do.Redo(99))
    assert text_of(table) == text


def test_new_moves_replace_the_undone_ones_but_keep_their_comments():
    table = table_of(f"{FIRST}\n{SECOND}  # careful\nroll 3")
    table.handle(HOST, do.Undo(2, by_turn=True))
    enter(table, "roll 6")
    assert text_of(table).endswith(f"{FIRST}\n# careful\nroll 6\n")
    with pytest.raises(Refusal, match="nothing to enter again"):
        table.handle(HOST, do.Redo())


def test_undone_moves_that_an_edit_has_made_illegal_are_not_redone():
    table = table_of(FIRST)
    table.handle(HOST, do.Undo(2))
    table.store.items[NAME] = text_of(table).replace("roll 4", "roll 1").encode(), 0
    with pytest.raises(Refusal, match="nothing to enter again"):
        reopened(table).handle(HOST, do.Redo())


def test_a_restart_takes_back_only_the_unfinished_turn():
    for begun in ("", "; roll 1; knight E9"):
        table = table_of(FIRST + begun)
        table.handle(HOST, do.Restart())
        assert written(table) == FIRST


def test_a_persons_own_move_is_no_chore_but_all_that_follows_from_it_is():
    table = table_of("set knight violet G1; set treasure violet; set wizard G2")
    enter(table, "roll 6; knight stay; wizard G1")
    assert chores(table.view(HOST)) == []
    enter(table, "roll 3")
    assert chores(table.view(HOST)) == [
        "Move the violet knight from G1 to E9.",
        "The chest goes to G1.",
    ]


def test_chores_stay_on_each_screen_until_it_dismisses_them():
    table = table_of(f"{FIRST}\n{SECOND}")
    table.handle(HOST, do.Undo(by_turn=True))
    seen = table.view(HOST).chores_number
    table.handle(HOST, do.Undo(by_turn=True))
    enter(table, "roll 1")
    table.handle(HOST, do.Dismiss(seen))
    assert [chore.subject[1] for chore in table.view(HOST).chores] == ["red", "red"]
    assert len(table.view(GUEST).chores) == 4
    enter(table, "knight E1")
    assert [chore.subject[0] for chore in table.view(HOST).chores] == ["dragon"]


def test_a_bots_printed_cards_are_chores():
    table = table_of("bot red racer; seed 1; roll 6; knight F1")
    assert chores(table.handle(HOST, table.next_job().think())) == [
        "Lay 1 blue card face down in front of Red. That hand then has 1 blue card."
    ]


def test_another_programs_undo_and_redo_give_chores_and_its_moves_none():
    page = table_of(FIRST)
    terminal = Table(page.store)
    terminal.handle(HOST, do.Open(NAME))
    assert page.refresh() is None
    for command in (do.Undo(), do.Redo()):
        terminal.handle(HOST, command)
        assert [chore.subject[0] for chore in page.refresh().chores] == ["dragon"]
    enter(terminal, "roll 1; knight E9")
    done = page.refresh()
    assert ([event.kind for event in done.events], done.chores) == (["rolled", "walked"], ())
    terminal.handle(HOST, do.Write((), "# tea"))
    assert page.refresh() is None
