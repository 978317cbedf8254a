"""Finds the `long` board: the liveliest labyrinth with a far longer way in than `standard`.

Each round plays more games on fewer boards, with fresh dice. The best of many is partly the
luckiest, so `benchmarks.balance` measures the winner afresh, beside `standard`.
"""

from referee.simulation import Run, Trial
from referee.simulation.trial import racers
from referee.simulation.workers import run_trial
from referee.spec import Spec, load_spec
from referee.spec.labyrinths import fresh_map
from referee.spec.maps import MapLine, parse_map

SIZE = 9
SEEDS = range(12_000)
EXTRA_STEPS = 4
"""To the centre. With only 2 more, the liveliest board was hardly longer than `standard`."""
ROUNDS = ((200, 8), (700, 3), (1500, 1))
"""Games on each board, and the boards that go on."""
FIRST_DICE = 1001


def candidates(standard: Spec) -> list[Spec]:
    usual = standard.board.steps_to_centre()["red"]
    boards: dict[tuple[str, ...], Spec] = {}
    for seed in SEEDS:
        board = parse_map([MapLine(row, 1) for row in fresh_map(SIZE, seed)])
        if board.steps_to_centre()["red"] >= usual + EXTRA_STEPS:
            spec = standard._replace(name=f"seed {seed}", board=board, shipped=False)
            boards.setdefault(board.drawing, spec)
    return list(boards.values())


def liveliness(run: Run) -> float:
    """Per turn, since any longer game has more changes of the lead in all."""
    return run.figures["game"]["lead_changes_per_100_turns"].value


def main() -> None:
    specs = candidates(load_spec("standard"))
    for dice, (games, kept) in enumerate(ROUNDS, FIRST_DICE):
        runs = run_trial(Trial(tuple(map(racers, specs)), games, dice)).runs
        best = sorted(zip(specs, runs, strict=True), key=lambda pair: -liveliness(pair[1]))[:kept]
        leaders = ", ".join(f"{run.name} ({liveliness(run):.2f})" for _, run in best[:5])
        print(f"{len(specs)} boards, {games} games each: {leaders}", flush=True)
        specs = [spec for spec, _ in best]
    (winner,) = specs
    print(*winner.board.drawing, sep="\n")


if __name__ == "__main__":
    main()
