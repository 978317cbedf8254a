"""Rewrites the table of effort in docs/printing.md: `python -m tools.printing_manual`."""

import re
from pathlib import Path
from typing import Any

from reditum_print.pieces.board import board_size
from reditum_print.printing import Choices, lay_out
from reditum_print.sheets.effort import crafting_effort
from referee.spec import load_spec

MANUAL = Path(__file__).parents[1] / "docs" / "printing.md"
HEAD = "| options | board | sheets | cuts | folds | joints | minutes |\n" + "|---" * 7 + "|\n"
KITS: tuple[dict[str, Any], ...] = (
    {},
    {"join": "hinge"},
    {"size": "pocket"},
    {"size": "pocket", "board": "pocket"},
    {"size": "pocket", "board": "pocket", "players": 2},
    {"size": "pocket", "board": "pocket", "copies": 6},
)


def figures(choices: Choices) -> tuple[int, ...]:
    kit = lay_out(choices)
    cuts, folds, joints, _ = crafting_effort(kit.edition, kit.printer, kit.tiling)
    return kit.sheets, cuts, folds, joints, kit.minutes


def row(given: dict[str, Any]) -> str:
    settings = {name: value for name, value in given.items() if name != "board"}
    choices = Choices(load_spec(given.get("board", "standard")), **settings)
    options = " ".join(f"--{name} {value}" for name, value in given.items())
    a4, letter = figures(choices), figures(choices._replace(paper="letter"))
    cells = [str(a) if a == b else f"{a} ({b} on Letter)" for a, b in zip(a4, letter, strict=True)]
    side = f"{board_size(choices.edition)[0] / 10:.0f} cm"
    return f"| {' | '.join((f'`{options}`' if options else 'none', side, *cells))} |\n"


def manual() -> str:
    table = HEAD + "".join(row(kit) for kit in KITS)
    text, found = re.subn(re.escape(HEAD) + r"(\|.*\n)*", table, MANUAL.read_text("utf-8"))
    if not found:
        raise LookupError(f"{MANUAL} has no table that starts with {HEAD}")
    return text


if __name__ == "__main__":
    MANUAL.write_text(manual(), "utf-8", newline="\n")
