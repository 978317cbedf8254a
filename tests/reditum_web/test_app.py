"""The app with no server: its jobs, and random taps on whatever it shows."""

import html
import re
from random import Random

import pytest

from reditum_web.app import App, Unknown
from reditum_web.jobs import Jobs, in_one_step
from reditum_web.room import Device, Room
from reditum_web.screens.visit import Fields
from referee.table import MemoryStore

HOST = Device("host", True, "en")
DEVICES = (HOST, HOST, Device("one", False, "de"), Device("two", False, "en"))
GAMES = (
    "board quick\nplayers red green violet\nrule start cards",
    "board lair\nplayers red green violet\nbot green racer\nreferee deals\nseed 1",
    "board standard\nplayers red violet\nset hand red yellow blue; set hand violet yellow\n"
    "set knight red E1; set knight violet F1; set dragon red F1-G1; set wizard G1",
)
SLOW = ("hints", "review", "replay", "odds", "show", "new", "language")
CONTROL = re.compile(r'<button([^>]*) data-(do|open)="([^"]*)"')
TERMINAL_TALK = re.compile(r"reditum-(referee|print)|--\w|\b(set|setze) [a-z]+ [A-Z]{4}")


def app_with(game=None, store=None):
    store = store or MemoryStore()
    if game:
        store.save("game.reditum", f"reditum 1\n{game}\n".encode(), None)
    return App(Room(store, file=game and "game.reditum"))


def run_jobs(app):
    while jobs := app.new_jobs():
        for job in jobs:
            while job.step():
                pass
            app.finish(job)


def answer(app, device, target):
    name, _, query = target.partition("?")
    fields = Fields.parse(f"{query}&state={app.room.table.state}")
    while (reply := app.request(device, name, fields)).get("waiting"):
        run_jobs(app)
    return reply


@pytest.mark.parametrize("seed", range(6))
def test_every_button_answers_in_the_pages_own_words(seed):
    rng, app, dialog, device, states = Random(seed), app_with(GAMES[seed % 3]), "", HOST, set()
    for _ in range(250):
        device = device if dialog else rng.choice(DEVICES)
        parts = app.view(device)["parts"]
        shown = dialog or (parts["prompt"] if rng.random() < 0.6 else "".join(parts.values()))
        targets = [
            f"{'do' if kind == 'do' else 'dialog'}/{html.unescape(where)}"
            for others, kind, where in CONTROL.findall(shown)
            if "disabled" not in others and not where.startswith(SLOW)
        ]
        reply = answer(app, device, rng.choice(targets or ["dialog/menu"]))
        assert not TERMINAL_TALK.search(reply.get("notice", ""))
        dialog = reply.get("dialog", "") if rng.random() < 0.8 else ""
        for job in app.new_jobs():
            while job.step():
                pass
            app.finish(job)
        states.add(reply["state"])
    assert len(states) > 20


def test_without_a_server_joining_says_that_it_needs_one():
    assert "needs the server" in answer(app_with(), HOST, "dialog/join")["dialog"]


def test_a_guest_gets_no_door_no_workshop_and_no_download_of_another():
    app, guest = app_with(GAMES[0]), DEVICES[-1]
    for target in ("do/show?screen=make", "do/workshop/anything", "dialog/workshop/anything"):
        assert "shared screen" in answer(app, guest, target)["notice"]
    reply = answer(app, HOST, "dialog/replay")
    download = reply["download"]
    assert reply["name"] == "reditum-replay.html"
    assert app.asset(HOST, download).type == "text/html"
    with pytest.raises(Unknown):
        app.asset(guest, download)
    assert "Print" not in app_with().view(guest)["parts"]["home"]


def test_a_devices_screen_outlasts_a_restart():
    store = MemoryStore()
    answer(app_with(store=store), HOST, "do/show?screen=print")
    assert app_with(store=store).view(HOST)["screen"] == "print"


def test_slots_share_a_job_and_the_last_to_leave_stops_it():
    def count():
        yield from (0.25, 0.5)

    jobs = Jobs()
    job = jobs.get("one", "key", count)
    assert jobs.get("two", "key", count) is job
    jobs.get("one", "other key", count)
    assert (job.step(), job.progress) == (True, 0.25)
    jobs.stop("two")
    assert (job.step(), job.progress) == (False, 0.25)


def test_a_job_that_fails_tells_its_screen(capsys):
    job = Jobs().get("slot", "key", lambda: in_one_step(divmod, 1, 0))
    assert (job.run(60), job.problem.key) == (False, "web.refused.failed")
    assert "ZeroDivisionError" in capsys.readouterr().err
