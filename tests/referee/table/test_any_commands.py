"""Random commands by random viewers, on two games that differ only in one hidden card."""

from random import Random

import pytest

from referee.commands import main
from referee.errors import Problem
from referee.narration import explain, tell_chore, tell_event, tell_game, tell_notice
from referee.record import Record
from referee.review import sum_up, tell_summary
from referee.rules import PASS, Action
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from referee.table import HOST, MemoryStore
from referee.table import commands as do
from referee.words import Words
from tests.referee.games import crowding, random_header
from tests.referee.table.tables import (
    GUEST,
    everything,
    phone,
    reopened,
    table_of,
    text_of,
)

LANGUAGES = [Words("en"), Words("de")]
OPENING = 10
"""So many plain entries come first, in which the holder is likely to be attacked."""
PAIRS = [("shield", "blank"), ("invisible", "exit"), ("clairvoyance", "speed")]


class FailingStore(MemoryStore):
    fails = False

    def save(self, name, data, expected, private=False):
        if self.fails:
            raise Problem("file.disk-full").at(name)
        super().save(name, data, expected, private)


def twins(rng):
    """The holder's seat, the others' viewers, and the two tables."""
    header, cards = random_header(rng), rng.choice(PAIRS)
    holder, *others = rng.sample(header.seats, len(header.seats))
    phones = [holder, *others[: rng.randint(0, len(others))]]
    rules = "".join(f"rule {name} {value}\n" for name, value in header.rules.changes().items())
    board = header.spec.board
    field = rng.choice(sorted(board.fields - {"M"}))
    # The holder stands where every dragon and the wizard can attack him.
    scene = f"set knight {holder} {field}; set wizard {board.neighbours[field][0]}; "
    scene += "".join(f"set dragon {seat} {rng.choice(board.steps[field])}; " for seat in others)
    tables = [
        table_of(
            f"{rules}{scene}set hand {holder} {card}; set turn {others[0]}",
            " ".join(header.seats),
            header.spec.name,
            phones,
            FailingStore(),
        )
        for card in cards
    ]
    return holder, [HOST, GUEST, *map(phone, others)], tables


def any_action(rng, view):
    position = view.public_position
    choices = [choice.action for choice in view.question.choices] or [PASS]
    fights = [one for one in choices if one.args and one.args[-1] in position.knights]
    if rng.random() < 0.1:
        return rng.choice([Action("play", (rng.choice(list(CARDS)),)), Action("roll", ("2",))])
    return rng.choice(fights if fights and rng.random() < 0.8 else choices)


def any_correction(rng, view):
    seat, rule = rng.choice(view.header.seats), rng.choice(list(CHOICES))
    corrections = [one for one in crowding(view.public_position, rng) if one.args[0] != "hand"]
    corrections += [
        Action("set", ("turn", seat)),
        Action("set", ("treasure", seat)),
        Action("set", ("hand", seat, *rng.choices(["yellow", "blue"], k=rng.randint(0, 3)))),
        Action("set", ("rule", rule, str(rng.choice(CHOICES[rule])))),
    ]
    return Action("set", ("winner", seat)) if rng.random() < 0.01 else rng.choice(corrections)


def any_command(rng, view):
    seat = rng.choice(view.header.seats)
    if rng.random() < 0.62:
        return do.Enter(any_action(rng, view))
    rare = [
        do.Undo(rng.randint(1, 2), rng.random() < 0.3),
        do.Redo(rng.randint(1, 2), rng.random() < 0.3),
        do.Restart(),
        do.BringBack(),
        do.Fix(rng.randint(max(view.turn - 2, 1), view.turn + 1), rng.randint(0, 3)),
        do.CatchUp([any_correction(rng, view) for _ in range(3)]),
        do.NameCard(rng.choice(list(CARDS)), rng.choice([None, *view.notes])),
        do.Sit(seat),
        do.Dismiss(view.chores_number),
    ]
    return rng.choice([*rare, *(do.Enter(any_correction(rng, view)) for _ in range(9))])


def answer(table, viewer, command, rng):
    """What the viewer is told, in words, up to the end of the dialog; and whether it was done."""
    told = []
    try:
        outcome = table.handle(viewer, command)
        while not isinstance(outcome, do.Done):
            if isinstance(outcome, do.Ask):
                told += [outcome.old, outcome.view.question, outcome.view.position[1:]]
                actions = [any_action(rng, outcome.view)] * (rng.random() < 0.8)
                outcome = table.handle(viewer, outcome.command.answering(*actions))
            else:
                told += [tell_notice(outcome.question, words) for words in LANGUAGES]
                told += [outcome.lost, outcome.chores]
                outcome = table.handle(viewer, outcome.command, outcome.state, sure=True)
    except Problem as problem:
        return [*told, *(explain(problem, words) for words in LANGUAGES)], False
    for words in LANGUAGES:
        told += [tell_event(event, words) for event in outcome.events]
        told += [tell_chore(chore, words) for chore in outcome.chores]
        told += [tell_notice(notice, words) for notice in outcome.notices]
    return told, True


@pytest.mark.parametrize("seed", range(12))
def test_any_command_is_saved_or_refused_and_keeps_the_secret(seed, tmp_path, capsys):
    rng = Random(seed)
    holder, others, tables = twins(rng)
    for step in range(120):
        viewer = HOST if step < OPENING else rng.choice([HOST, HOST, HOST, phone(holder), *others])
        # The holder keeps his card to himself, and so chooses as the others would.
        command = any_command(rng, tables[0].view(GUEST if viewer.device == holder else viewer))
        if step < OPENING:
            command = do.Enter(any_action(rng, tables[0].view(HOST)))
        if viewer.device == holder and not keeps_the_card(command):
            continue
        if isinstance(command, do.Undo) and not tables[0].view(GUEST).turn:
            continue
        fails, answers = rng.random() < 0.04, []
        for table in tables:
            text, shown = text_of(table), everything(table, viewer) if step % 7 == 0 else None
            table.store.fails = fails
            told, is_done = answer(table, viewer, command, Random(step))
            table.store.fails = False
            answers.append((told, is_done))
            if not is_done:
                assert text_of(table) == text
                assert shown in (None, shown and everything(table, viewer))
            assert not is_done or reopened(table).state == table.state
        if tables[0].view(GUEST).winner:
            break
        assert answers[0] == answers[1]
        other = rng.choice(others)
        if tables[0].view(other).question.awaits == "defence" or step % 4 == 0:
            assert everything(tables[0], other) == everything(tables[1], other)
    for number, table in enumerate(tables):
        can_be_told(table, tmp_path / f"{number}.reditum", capsys)


def keeps_the_card(command):
    is_play = isinstance(command, do.Enter) and command.action.verb == "play"
    return not is_play and not isinstance(command, do.NameCard)


def can_be_told(table, path, capsys):
    view, text = table.view(HOST), text_of(table)
    assert ("reditum 3" in text) >= ("set rule" in text or "set winner" in text)
    for words in LANGUAGES:
        assert list(tell_game(view.game(), words))
        assert tell_summary(sum_up(Record.parse(text)), words)
    path.write_text(text, encoding="utf-8")
    for call in ("status", "status --json", "status --turn 0", "moves", "log", "odds"):
        assert main([*call.split(), str(path)]) == 0, capsys.readouterr().err
