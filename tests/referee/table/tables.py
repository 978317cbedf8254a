"""A table for tests, driven with statements as a player would say them."""

from referee.narration import tell_chore, tell_notice
from referee.record import Record, parse_actions
from referee.table import HOST, MemoryStore, Table, Viewer
from referee.table import commands as do
from referee.words import Words

WORDS = Words("en")
NAME = "game.reditum"
FIRST = "roll 4; knight E1 E1-F1; dragon F3-M"
SECOND = "roll 1; knight E9; dragon D7-M"
GUEST = Viewer("guest")


def table_of(statements="", players="red violet", board="standard", phones=(), store=None):
    """The phone of a seat is `phone(seat)`."""
    store = store or MemoryStore()
    text = f"reditum 1\nboard {board}\nplayers {players}\n{statements}\n"
    store.save(NAME, text.encode(), None)
    table = Table(store)
    table.seating.seats[NAME] = {seat: seat for seat in phones}
    table.handle(HOST, do.Open(NAME))
    return table


def phone(seat):
    return Viewer(seat)


def actions(table, statements):
    return parse_actions(statements, table.view(HOST).header.spec.board)


def enter(table, statements, viewer=HOST):
    """The kinds of the events."""
    outcomes = [
        table.handle(viewer, do.Enter(one), sure=True) for one in actions(table, statements)
    ]
    return [event.kind for done in outcomes for event in done.events]


def text_of(table):
    return table.store.load(table.view(HOST).name, 10**7).decode()


def saved(table):
    return Record.parse(text_of(table))


def written(table):
    return "; ".join(str(entry.ruling.action) for entry in saved(table).entries)


def reopened(table):
    again = Table(table.store, table.seating)
    again.handle(HOST, do.Open(table.view(HOST).name))
    return again


def chores(shown):
    return [tell_chore(chore, WORDS) for chore in shown.chores]


def notices(shown):
    return [tell_notice(notice, WORDS) for notice in shown.notices]


def play_bots(table):
    while job := table.next_job():
        table.handle(HOST, job.think())


def everything(table, viewer):
    """All that this viewer can be shown."""
    view = table.view(viewer)
    game = view.game()
    positions = (view.position, view.public_position, view.noted_position, view.before_roll())
    return ascii(
        [
            [(position[1:], position.game.rules) for position in positions],
            (view.state, view.header.lines(), view.question, view.log(), view.last_turns(2)),
            (view.turn, view.can_undo, view.can_redo, view.fallen, view.dealt, view.standing),
            (view.notices, view.chores, view.chores_number, view.waiting, view.notes, view.phones),
            [view.fixable(turn) for turn in range(view.turn + 1)],
            [(entry.ruling.action, entry.ruling.position[1:]) for entry in game.entries],
            game.text,
            [(one.title, one.turn, one.winner, one.outdated) for one in table.games()],
        ]
    )
