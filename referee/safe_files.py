"""Writing files so that a kill, a full disk or a second command never tears one."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import TypeVar, cast

from referee.errors import Problem, file_problem

PATIENCE = 3.0
"""Seconds to wait for a sync program, a virus scanner or a viewer to let go of a file."""
LOCK_PATIENCE = 20.0

_DRAFT = re.compile(r"\.reditum-[0-9a-f]{8}(\.\d+)?\.saving")
_saved: ContextVar[set[str]] = ContextVar("saved")
_Result = TypeVar("_Result")


@contextmanager
def noting_saves() -> Iterator[set[str]]:
    """Collect the paths that are written meanwhile, so that a later error can name them."""
    token = _saved.set(set())
    try:
        yield _saved.get()
    finally:
        _saved.reset(token)


@contextmanager
def reporting(path: str) -> Iterator[None]:
    """Turn the system's errors into a plain message about this file."""
    try:
        yield
    except OSError as error:
        raise file_problem(error, path) from error


def patiently(attempt: Callable[[], _Result]) -> _Result:
    """Try again while the file is locked or held, which Windows reports as a denied permission."""
    start = time.monotonic()
    while True:
        try:
            return attempt()
        except OSError as error:
            held = isinstance(error, PermissionError) or error.errno == errno.EBUSY
            patience = LOCK_PATIENCE if isinstance(error, BlockingIOError) else PATIENCE
            if not held or time.monotonic() - start > patience:
                raise
        time.sleep(0.01)


def write_together(files: Mapping[str, bytes], locked: bool = False, private: bool = False) -> None:
    """Replace all the files or none. `private` ones can be read by their owner alone.

    `locked` says that the caller holds `lock`. A command's results go through `own_files`.
    """
    with ExitStack() as cleanup:
        for path in () if locked else {_folder(path): path for path in sorted(files)}.values():
            cleanup.enter_context(lock(path))
        new, old = {}, {}
        for path, data in files.items():
            with reporting(path):
                new[path] = cleanup.enter_context(_draft(path, data, path, private))
                # Opening it for writing fails where it could not be replaced.
                with suppress(FileNotFoundError), patiently(partial(open, path, "r+b")) as file:
                    old[path] = cast(bytes, file.read()) if len(files) > 1 else b""
        _replace_all(new, old)


def write_new(path: str, data: bytes, like: str | None = None, private: bool = False) -> None:
    """Create a file whole, never in place of another, and with the permissions of `like`."""
    with lock(path), reporting(path), _draft(path, data, like, private) as draft:
        if os.path.lexists(path):
            raise Problem("file.exists").at(path)
        _replace_all({path: draft}, {})


def writable_folder(folder: str) -> None:
    """Make the folder if it is missing, and raise a `Problem` unless it takes a new file."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Problem("file.not-a-folder").at(folder)
    with reporting(folder):
        os.makedirs(folder or os.curdir, exist_ok=True)
        with _draft(os.path.join(folder, "trial"), b"\n"):
            pass


@contextmanager
def lock(path: str) -> Iterator[None]:
    """One writer at a time in this file's folder. It clears the drafts that a killed one left."""
    folder = _folder(path)
    with ExitStack() as held:
        with reporting(path):
            if sys.platform == "win32":
                import filelock

                os.stat(folder)  # filelock would make a folder that is missing.
                # Windows cannot lock a folder, and there filelock deletes its file after use.
                lock_file = os.path.join(folder, ".reditum.lock")
                held.enter_context(filelock.FileLock(lock_file, LOCK_PATIENCE, poll_interval=0.01))
            else:
                held.callback(os.close, handle := os.open(folder, os.O_RDONLY))
                patiently(partial(_lock_folder, handle))
        with suppress(OSError):
            for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
                os.remove(os.path.join(folder, name))
        yield


def _lock_folder(handle: int) -> None:
    from filelock import lock_descriptor

    try:
        is_mine = lock_descriptor(handle, blocking=False)
    except OSError:
        return  # Some network drives have no locks; a game on one must still be playable.
    if not is_mine:
        raise BlockingIOError(errno.EBUSY, os.strerror(errno.EBUSY))


def _folder(path: str) -> str:
    return os.path.dirname(os.path.realpath(path))


@contextmanager
def _draft(path: str, data: bytes, like: str | None = None, private: bool = False) -> Iterator[str]:
    """The path of a hidden file beside `path` that holds the data, until the block ends."""
    draft = os.path.join(_folder(path), f".reditum-{os.urandom(4).hex()}.saving")
    try:
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            # On Windows the folder decides who may read, and the mode would only protect the draft.
            if like and sys.platform != "win32":
                with suppress(OSError):
                    os.chmod(draft, os.stat(like).st_mode & (0o700 if private else 0o777))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            os.remove(draft)


def _replace_all(drafts: Mapping[str, str], old: Mapping[str, bytes]) -> None:
    """If one file cannot be replaced, put back those that were."""
    replaced: list[str] = []
    try:
        for path, draft in drafts.items():
            with reporting(path):
                patiently(partial(os.replace, draft, os.path.realpath(path)))
            replaced.append(path)
    except (Problem, KeyboardInterrupt):
        for path in replaced.copy() if len(replaced) < len(drafts) else ():
            with suppress(OSError):
                if path in old:
                    with _draft(path, old[path], like=path) as draft:
                        patiently(partial(os.replace, draft, os.path.realpath(path)))
                else:
                    os.remove(os.path.realpath(path))
                replaced.remove(path)
        raise
    finally:
        _saved.get(set()).update(replaced)
