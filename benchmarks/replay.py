"""Replaying a record costs the same per statement, whatever its size up to the limit."""

import time

from referee.record import Record
from referee.record.game_file import MAX_BYTES

HEADER = "reditum 1\nboard standard\nplayers red violet\nset knight red E1; set knight violet E9\n"
ROUND = "".join(
    f"roll 6; knight {way}; dragon {place}\n"
    for place in ("F3-M", "M")
    for way in ("E1-F1 E1", "D9-E9 E9")
)


def main() -> None:
    for size in (MAX_BYTES // 64, MAX_BYTES // 8, MAX_BYTES):
        for layout, separator in (("a turn a line", "\n"), ("all on one line", ";")):
            text = HEADER + (ROUND * (size // len(ROUND))).replace("\n", separator)
            start = time.process_time()
            count = len(Record.parse(text).entries)
            each = (time.process_time() - start) / count * 1e6
            print(f"{size // 1024:>5} KiB, {layout}: {count} statements, {each:.1f} µs each")


if __name__ == "__main__":
    main()
