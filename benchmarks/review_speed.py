"""How long `review` takes for 60 turns, as a whole process, and how long the ending's summary.

python -m benchmarks.review_speed [GAMES]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from referee.bots import make_bot, play_game
from referee.record import Header, Record
from referee.review import sum_up
from referee.spec import load_spec
from referee.spec.board import default_seats

TURNS, WANTED_SECONDS = 60, 10


def game_of(number: int) -> Record:
    """Casual bots make the most doubtful moves, and so the most work."""
    spec = load_spec(("standard", "long")[number % 2])
    header = Header(spec, default_seats(4 - number % 3), spec.rules)
    bots = [make_bot("casual")] * len(header.seats)
    rulings = play_game(header.game(), bots, f"review {number}", TURNS)
    return Record.new(header).extended(ruling.action for ruling in rulings)


def main() -> int:
    count = int(sys.argv[1]) if sys.argv[1:] else 12
    games = (game for number in range(100 * count) if (game := game_of(number)).turn == TURNS)
    reviews, summaries = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _, record in zip(range(count), games, strict=False):
            path = Path(folder, "game.reditum")
            path.write_text(record.text, encoding="utf-8")
            start = time.perf_counter()
            command = [sys.executable, "-m", "referee", "review", str(path)]
            subprocess.run(command, check=True, capture_output=True)
            reviews.append(time.perf_counter() - start)
            start = time.process_time()
            sum_up(record)
            summaries.append(time.process_time() - start)
    print(f"review: median {median(reviews):.1f} s, slowest {max(reviews):.1f} s, by the clock")
    print(f"summary: median {1000 * median(summaries):.0f} ms of CPU")
    return max(reviews) > WANTED_SECONDS


if __name__ == "__main__":
    sys.exit(main())
