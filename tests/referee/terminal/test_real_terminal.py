"""The installed program behind a real pseudo-terminal."""

import os
import random
import signal
import subprocess
import sys
import time

import pytest

from benchmarks.typist import simulated, typed_lines
from referee.record.loading import load_record
from referee.words import Words
from tests.referee.games import actions_of

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

PLAY = [sys.executable, "-m", "referee", "play"]
READING = "\x1b[?2004h"
"""prompt_toolkit turns bracketed paste on whenever it starts to read a line."""


class Laptop:
    """80 by 24, with a scrollback."""

    def __init__(self, arguments, term="xterm-256color"):
        self.screen = pyte.HistoryScreen(80, 24, history=10_000)
        self.raw = ""
        self._fed = 0
        self._ready = READING if term != "dumb" else "> "
        environment = os.environ | {"TERM": term, "PYTHONIOENCODING": "utf-8"}
        self.child = pexpect.spawn(
            PLAY[0], PLAY[1:] + arguments.split(), env=environment, encoding="utf-8", timeout=30
        )
        self.child.delaybeforesend = None
        self.wait(self._ready)

    def wait(self, text):
        self.child.expect_exact(text)
        self.raw += self.child.before + (text if isinstance(text, str) else "")

    def enter(self, *lines):
        for line in lines:
            self.child.send(f"{line}\r")
            self.wait(self._ready)

    def finish(self, keys):
        self.child.send(keys)
        self.wait(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus

    def everything(self):
        pyte.Stream(self.screen).feed(self.raw[self._fed :])
        self._fed = len(self.raw)
        past = ("".join(row[x].data for x in range(80)) for row in self.screen.history.top)
        return "\n".join(line.rstrip() for line in (*past, *self.screen.display))


@pytest.fixture
def laptop(games):
    opened = []

    def start(*arguments):
        opened.append(Laptop(*arguments))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


@pytest.mark.parametrize(
    ("language", "board", "won"),
    [("en", "standard", "won after"), ("de", "quick", "hat nach")],
)
def test_a_whole_game_from_set_up_to_the_win(laptop, games, language, board, won):
    game = simulated(2, board)
    table = laptop(f"--lang {language}")
    table.enter("Anna, Jörg, Олег, 小明", board, "", "", "1")
    table.enter(*typed_lines(game, Words(language), name_cards=True))
    assert table.finish("\r") == 0
    record = load_record(next(games.iterdir()))
    assert actions_of(record) == actions_of(game)
    winner = record.header.seats[game.position.winner]
    told = Words(language, record.header.names).say("table.seat", seat=winner)
    assert f"{told} {won}" in table.everything()


def test_completion_and_history(laptop):
    table = laptop("g --players 2")
    table.child.send("4 e1f\t")
    table.wait("F1")
    table.enter(" f3m", "undo turn")
    table.child.send("\x1b[A\x1b[A")
    table.wait("f3m")
    table.enter("")
    assert load_record("g").text.splitlines()[-1] == "roll 4; knight E1 E1-F1; dragon F3-M"


def test_a_named_card_never_reaches_the_terminal_and_a_hand_is_wiped(laptop):
    table = laptop("g --players 2")
    table.enter("6 f1 f3m", "s", "speed", "6 d9", "draw escape")
    table.child.send("\x1b[A")
    table.wait("6 d9")
    table.child.send("\x03")
    assert load_record("g").position.hands == (("speed",), ("escape",))
    assert "spee" not in table.raw.lower()
    assert "esca" not in table.raw.lower()
    table.enter("hand red", "")
    table.wait("Speed.")
    assert "Red holds Speed." in table.everything()
    table.enter("")
    assert "Speed" not in table.everything()


@pytest.mark.parametrize("keys", ["\x03", "\x04", "quit\r", "e1\x03\x03"])
def test_stopping_loses_nothing_and_says_how_to_pack(laptop, keys):
    table = laptop("g --players 2")
    table.enter("4")
    assert table.finish(keys) == 0
    assert "To pack the game away" in table.everything()
    assert load_record("g").text.splitlines()[-1] == "roll 4"


@pytest.mark.parametrize(("board", "language"), [("standard", "de"), ("lair", "en")])
def test_resuming_fits_a_small_screen(laptop, tmp_path, board, language):
    game = simulated(1, board)
    names = 'name red "Marie-Luise"; name green "Konstantin"; bot white racer; seed 1'
    text = game.truncated(game.indexes_of(10)[1]).text
    (tmp_path / "g").write_text(text.replace("violet white\n", f"violet white\n{names}\n", 1))
    table = laptop(f"g --lang {language}")
    assert "Marie-Luise" in table.everything()
    assert not table.screen.history.top


def test_the_opening_offers_the_bots_level(laptop, games):
    laptop("").enter("Anna, bot", "1", "", "", "", "1")
    assert load_record(next(games.iterdir())).header.bots == {"violet": "casual"}


def test_a_closed_window_loses_nothing(laptop):
    table = laptop("g --players 2")
    table.enter("6 f1 f3m")
    table.child.kill(signal.SIGHUP)
    table.wait(pexpect.EOF)
    assert "Traceback" not in table.raw
    assert load_record("g").position.awaits == "draw"


def test_a_dumb_terminal_gets_plain_lines_and_keeps_secrets(laptop):
    table = laptop("g --players 2", "dumb")
    table.enter("6 f1 f3m")
    table.child.send("s\r")
    table.wait("hidden: ")
    table.enter("speed", "board")
    table.child.send("hand red\r")
    table.wait("shows it. ")
    table.child.send("\r")
    table.wait("Red holds Speed.")
    table.enter("")
    assert "\x1b" not in table.raw
    assert "peed" not in table.everything()
    assert "+-----" in table.everything()


def test_ctrl_c_cancels_a_side_question_in_a_dumb_terminal_and_the_game_goes_on(laptop):
    table = laptop("g --players 2", "dumb")
    table.enter("winner")
    # Python misses a signal that comes in the instant before it starts to read.
    table.child.delaybeforesend = 0.3
    table.child.send("\x03")
    table.wait("Red, roll> ")
    table.enter("4")
    assert load_record("g").position.roll == 4


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp850"])
def test_output_survives_any_code_page(games, encoding):
    lines = "Jörg, 小明\n\n\n\n1\nhilfe\nplan\n4 g1\nregeln drache\nchancen\n".encode()
    environment = os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": "80"}
    environment["REDITUM_GAMES"] += "/" + "long" * 25
    done = subprocess.run([*PLAY, "--lang=de"], input=lines, capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert ("Joerg" if encoding == "ascii" else "Jörg") in done.stdout.decode(encoding)
    assert max(len(line) for line in done.stdout.splitlines() if b"/" not in line) < 80


def test_every_acknowledged_entry_survives_a_kill_at_any_moment(games):
    rng, acknowledged = random.Random(7), 0
    for _ in range(6):
        turns = "".join(f"set wizard {field}\n" for field in ("F3", "M") * 500).encode()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*PLAY, "g", "--players", "2"], **pipes) as child:
            child.stdin.write(turns)
            child.stdin.flush()
            heard = next(line for line in child.stdout if b"Correction" in line)
            time.sleep(rng.uniform(0, 0.05))
            child.kill()
            heard += child.stdout.read()
        acknowledged += heard.count(b"Correction")
        saved = len(load_record("g").entries)
        assert acknowledged <= saved <= acknowledged + 1
        acknowledged = saved


def test_the_board_is_drawn_once_a_turn(laptop):
    table = laptop("g --players 2 --board quick")
    table.enter("", "4", "d1")
    assert table.everything().count("$ treasure") == 2
