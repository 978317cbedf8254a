"""`improve`: the fewest changes that make a board fair."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from referee.command_line.option_checks import SEEDS, within
from referee.commands.options import AsJson, BoardOption
from referee.errors import Unreadable
from referee.safe_files import writable_folder, write_new
from referee.simulation import trial
from referee.simulation.improve import Findings, Improvement, Search, tell_change, tell_outcome
from referee.simulation.report_file import run_data
from referee.simulation.wording import WIDTH, wrapped
from referee.simulation.workers import CORES, run_with_progress
from referee.spec import Board, Spec, edition_zip, load_spec
from referee.spec.board import cell_name
from referee.words import Words

_BUDGETS = (300, trial.GAMES[1])


def improve(
    context: typer.Context,
    out: Annotated[str, typer.Option(metavar="FILE")],
    board: BoardOption = "standard",
    players: Annotated[str, typer.Option(metavar="N")] = "4",
    games: Annotated[int | None, typer.Option(metavar="N")] = None,
    seed: Annotated[int, typer.Option(metavar="N")] = 1,
    as_json: AsJson = False,
    cores: Annotated[int | None, typer.Option(metavar="N")] = None,
) -> None:
    spec, counts = load_spec(board), set(players.replace(",", " ").split())
    words: Words = spec.words(context.obj)
    if not counts or not counts <= {"2", "3", "4"}:
        raise Unreadable("improve.players")
    within("--seed", seed, SEEDS)
    for option, number, limits in (("--games", games, _BUDGETS), ("--cores", cores, CORES)):
        if number is not None:
            within(option, number, limits)
    _expect_room(out, spec, board)
    result = run_search(Search(spec, list(map(int, counts)), games, seed), words, cores)
    write_new(out, edition_zip(result.spec) if _is_zip(out) else result.spec.text.encode())
    changes = [tell_change(change, spec.board, words) for change in result.changes]
    if as_json:
        figures = {"before": _data(result.before), "after": _data(result.after)}
        verdict = {"fair": result.is_fair, "verdict": tell_outcome(result, words)}
        print(json.dumps({"format": 1, **verdict, "changes": changes, **figures}))
    else:
        if changes:
            print(*_drawings(spec.board, result.spec.board, words), sep="\n")
            print(words.say("improve.changes", count=len(changes)))
            print(*(line for change in changes for line in wrapped(change, " - ")), "", sep="\n")
        print_outcome(result, words)
        print(words.say("improve.saved", file=out))
    if not result.after:
        raise KeyboardInterrupt


def run_search(search: Search, words: Words, cores: int | None = None) -> Improvement:
    """With its progress on stderr. After Ctrl-C it returns the best so far."""
    with suppress(KeyboardInterrupt):
        run_with_progress(search.steps, search.games, words, cores)
    return search.best()


def print_outcome(result: Improvement, words: Words) -> None:
    print(*(line for said in tell_outcome(result, words) for line in wrapped(said)), sep="\n")


def _is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def _expect_room(out: str, spec: Spec, source: str) -> None:
    """Before the search, so that a file that cannot be written costs no waiting."""
    if os.path.lexists(out):
        raise Unreadable("file.exists").at(out)
    folder, home = (os.path.dirname(os.path.realpath(path)) for path in (out, source))
    if _is_zip(out):
        edition_zip(spec)
    elif spec.look.pictures and (_is_zip(source) or folder != home):
        raise Unreadable("improve.pictures").at(out)
    writable_folder(folder)


def _data(findings: Findings | None) -> dict[str, object] | None:
    if not findings:
        return None
    first, *others = map(run_data, findings.runs)
    counts = {key: value for key, value in findings._asdict().items() if key != "runs"}
    return {**first, **counts, "fewer_players": others}


def _drawings(old: Board, new: Board, words: Words) -> Iterator[str]:
    """With the letters and numbers of the cells, and side by side if there is room."""
    letters = "".join(f"  {cell_name((column, 0))[0]} " for column in range(old.columns))
    numbers = ["", "", *(str(row // 2 + 1) * (row % 2) for row in range(len(old.drawing)))]
    titled = ((old, "improve.old"), (new, "improve.new"))
    blocks = [[words.say(title), letters, *board.drawing] for board, title in titled]
    width = len(old.drawing[0]) + 2
    if 2 * width < WIDTH:
        blocks = [[left.ljust(width) + right for left, right in zip(*blocks, strict=True)]]
    for block in blocks:
        yield from (f"{n:>2} {line}".rstrip() for n, line in zip(numbers, block, strict=True))
        yield ""
