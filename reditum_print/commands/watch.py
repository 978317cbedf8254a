"""`build --watch`: the overview picture and the kit, again after every save."""

import os
import threading
import time
from contextlib import suppress
from typing import Self

import typer
from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from reditum_print.commands.options import choices_for, chosen
from reditum_print.commands.saving import OUTPUT, save, save_all
from reditum_print.export.pictures import overview_picture
from reditum_print.kit import in_ink
from reditum_print.printing import lay_out
from reditum_print.writers.png import png_bytes
from referee.command_line import report
from referee.errors import Problem, Unreadable
from referee.safe_files import writable_folder
from referee.spec import HouseRules, load_spec, shipped_boards
from referee.words import Words

OVERVIEW = "overview.png"
_PIXELS_PER_MM = 3.2
_SETTLING = 0.04
"""Seconds without a change, after which a save counts as finished."""
_REPLACING = 0.5
"""Seconds for which an editor may leave the file missing or empty while it saves."""
_RECHECK = 1.0
"""Network drives send no events, and Windows takes Ctrl-C only between waits."""

_Stamp = tuple[int, int, int, int] | None


def keep_building(context: typer.Context, path: str, out: str | None) -> None:
    """Until Ctrl-C."""
    words: Words = context.obj
    # No save could mend a mistyped option, so the options are tried on another board first.
    HouseRules().with_options(context.params["rule"] or ())
    choices_for(load_spec("standard"), context)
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
                if _rebuilt(context, folder, watcher):
                    print(words.say("watch.built", time=time.strftime("%H:%M:%S")), flush=True)
            except Problem as problem:
                problem.afterword = problem.afterword or "watch.kept"
                report(problem, words)
            watcher.wait()


def _rebuilt(context: typer.Context, folder: str, watcher: "SpecWatcher") -> bool:
    """The overview comes first, and a newer save does not wait for the rest."""
    with chosen(context) as choices:
        overview = in_ink(choices.edition, overview_picture(choices.edition))
        save(os.path.join(folder, OVERVIEW), png_bytes(overview, _PIXELS_PER_MM))
        if watcher.has_changed():
            return False
        kit = lay_out(choices)
        if watcher.has_changed():
            return False
        save_all(folder, kit.files())
    return True


class SpecWatcher(FileSystemEventHandler):
    """Watches folders, since many editors save by renaming a new file over the old one."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._woken = threading.Event()
        self._observer = Observer()
        self._seen: dict[str, _Stamp] = {}

    def __enter__(self) -> Self:
        self._observer.start()
        self._note()
        return self

    def __exit__(self, *_: object) -> None:
        self._observer.stop()
        self._observer.join()

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type not in ("opened", "closed_no_write"):
            self._woken.set()

    def has_changed(self) -> bool:
        """Since `wait` last returned."""
        return any(_stamp(path) != stamp for path, stamp in self._seen.items())

    def wait(self) -> None:
        while not self.has_changed() and self._files() == list(self._seen):
            self._woken.wait(_RECHECK)
            self._woken.clear()
        deadline, before = time.monotonic() + _REPLACING, None
        while True:
            stamps = [_stamp(path) for path in self._files()]
            if stamps == before and (stamps[0] or time.monotonic() > deadline):
                break
            before = stamps
            time.sleep(_SETTLING)
        self._note()

    def _note(self) -> None:
        self._seen = {path: _stamp(path) for path in self._files()}
        for folder in {os.path.dirname(os.path.realpath(path)) for path in self._seen}:
            # Where the system refuses a watch, the recheck still notices a save.
            with suppress(OSError):
                self._observer.schedule(self, folder)

    def _files(self) -> list[str]:
        """The spec first, and then those of its pictures that are there."""
        files = [self._path]
        with suppress(Problem):
            for picture in load_spec(self._path).look.pictures.values():
                with suppress(Problem, OSError):
                    files.append(picture.path())
        return list(dict.fromkeys(files))


def _stamp(path: str) -> _Stamp:
    """None for a file that is missing or empty."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return stamp if status.st_size else None
