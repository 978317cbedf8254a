"""How often `ask` gives a wrong verdict, and how many questions get theirs.

python -m benchmarks.rule_verdicts [FILE] [--quiet]

The file has a header and the tab-separated columns `language`, `board`, `question` and `verdict`.
The verdict `none` means that no verdict is right, so that giving any counts as wrong. Each question
is asked with no game, on its board. The aim is no wrong verdict, and a verdict for 85% of the
questions that have one, on a file that the reader was not tuned on. `--quiet` prints no questions.

`rule_verdicts.tsv` holds the questions that it was tuned on, which the tests ask too. They are
model-written and model-labelled, as are those in `rule_verdicts_untuned.tsv`. A model that had seen
only the rules wrote those, along with 120 of the tuned ones, so the two sets share a style. Once
the reader is tuned on that file, it needs a new one.
"""

import csv
import sys
from pathlib import Path

from referee.disputes import answer
from referee.errors import Problem
from referee.spec import load_spec
from referee.typed_text import decode
from referee.words import Words

QUESTIONS = Path(__file__).with_name("rule_verdicts.tsv")
WANTED = 0.85


def rows_of(path: Path) -> list[dict[str, str]]:
    lines = decode(path.read_bytes()).splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def verdict_of(row: dict[str, str]) -> tuple[str, str]:
    """The verdict, and how the answer begins."""
    spec = load_spec(row["board"])
    try:
        found = answer(row["question"], spec, spec.rules, Words(row["language"]))
    except Problem as problem:
        return "none", str(problem)
    return found.verdict or "none", " | ".join(found.lines[:2])


def main() -> int:
    files = [argument for argument in sys.argv[1:] if argument != "--quiet"]
    rows = rows_of(Path(files[0]) if files else QUESTIONS)
    wrong = right = 0
    for row in rows:
        given, told = verdict_of(row)
        right += given == row["verdict"] != "none"
        wrong += given not in (row["verdict"], "none")
        if given != row["verdict"] and "--quiet" not in sys.argv:
            fault = "unanswered" if given == "none" else "WRONG"
            print(f"{fault}: {row['question']} (wanted {row['verdict']})\n    {told}")
    due = sum(row["verdict"] != "none" for row in rows)
    print(f"of {len(rows)} questions, {wrong} got a wrong verdict")
    print(f"of the {due} that have a verdict, {right} got it ({right / max(due, 1):.0%})")
    return wrong > 0 or right < WANTED * due


if __name__ == "__main__":
    sys.exit(main())
