"""Replaying or fixing a record costs the same per statement, whatever its size up to the limit."""

import time

from referee.record import Record
from referee.record.record import MAX_BYTES
from referee.rules import Action
from referee.session.late_changes import with_entry

HEADER = "reditum 1\nboard standard\nplayers red violet\nset knight red E1; set knight violet E9\n"
ROUND = "".join(
    f"roll 6; knight {way}; dragon {place}\n"
    for place in ("F3-M", "M")
    for way in ("E1-F1 E1", "D9-E9 E9")
)


def fix_first_roll(record: Record) -> None:
    fixed = with_entry(record, 2, Action("roll", ("4",)), replace=True).record
    if len(fixed.entries) != len(record.entries):
        raise SystemExit("the fix lost entries")


def main() -> None:
    for size in (MAX_BYTES // 64, MAX_BYTES // 8, MAX_BYTES):
        for layout, separator in (("a turn a line", "\n"), ("all on one line", ";")):
            text = HEADER + (ROUND * (size // len(ROUND))).replace("\n", separator)
            start = time.process_time()
            record = Record.parse(text)
            replayed = time.process_time()
            fix_first_roll(record)
            fixed, count = time.process_time() - replayed, len(record.entries)
            print(
                f"{size // 1024:>5} KiB, {layout}: {count} statements, "
                f"{(replayed - start) / count * 1e6:.1f} µs each to replay, "
                f"{fixed / count * 1e6:.1f} µs each to fix the first ({fixed:.2f} s)"
            )


if __name__ == "__main__":
    main()
