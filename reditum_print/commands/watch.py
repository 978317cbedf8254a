"""`build --watch`: the overview picture and the kit, again after every save."""

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from reditum_print.commands.saving import OUTPUT, save, save_all
from reditum_print.commands.spec_watcher import SpecWatcher
from reditum_print.edition import Edition
from reditum_print.kit import lay_out
from reditum_print.pieces.overview import overview_picture
from reditum_print.printing import kit_files
from reditum_print.sheets.printer import Printer
from reditum_print.writers.png import png_bytes
from referee.command_line import report
from referee.errors import Problem, Unreadable
from referee.safe_files import writable_folder
from referee.spec import shipped_boards
from referee.words import Words

OVERVIEW = "overview.png"
_PIXELS_PER_MM = 3.2

Opener = Callable[[], AbstractContextManager[Edition]]


def keep_building(
    path: str, out: str | None, opened: Opener, printer: Printer, words: Words
) -> None:
    """Until Ctrl-C. `opened` reads the spec at `path` afresh."""
    if path.lower() in shipped_boards() or not os.path.isfile(path):
        raise Unreadable("watch.no-file").at(path)
    # A kit's usual folder is named after what its spec holds, so it would change with each save.
    stem = os.path.splitext(os.path.basename(path))[0]
    folder = os.path.join(OUTPUT, f"{stem}-watch") if out is None else out
    writable_folder(folder)
    overview = os.path.abspath(os.path.join(folder, OVERVIEW))
    print(words.say("watch.started", file=path, overview=overview), flush=True)
    with suppress(KeyboardInterrupt), SpecWatcher(path) as watcher:
        while True:
            try:
                if _rebuilt(opened, printer, folder, watcher):
                    print(words.say("watch.built", time=time.strftime("%H:%M:%S")), flush=True)
            except Problem as problem:
                problem.afterword = problem.afterword or "watch.kept"
                report(problem, words)
            watcher.wait()


def _rebuilt(opened: Opener, printer: Printer, folder: str, watcher: SpecWatcher) -> bool:
    """The overview comes first, and a newer save does not wait for the rest."""
    with opened() as edition:
        save(os.path.join(folder, OVERVIEW), png_bytes(overview_picture(edition), _PIXELS_PER_MM))
        if watcher.has_changed():
            return False
        kit = lay_out(edition, printer)
        if watcher.has_changed():
            return False
        save_all(folder, kit_files(kit))
    return True
