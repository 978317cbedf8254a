"""Writing files so that a kill, a full disk or a second command never tears one."""

import errno
import os
import re
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

from referee.errors import Problem, file_problem

PATIENCE = 3.0
"""Seconds to wait for a sync program, a virus scanner or a viewer to let go of a file."""
LOCK_PATIENCE = 20.0

_OWN_DRAFT = re.compile(r"\.reditum-[0-9a-f]{8}\.\d+\.saving")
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
    """Windows reports a file that another program holds as a denied permission."""
    start = last_locked = time.monotonic()
    while True:
        try:
            return attempt()
        except BlockingIOError:
            last_locked = time.monotonic()
            if last_locked - start > LOCK_PATIENCE:
                raise
        except OSError as error:
            held = isinstance(error, PermissionError) or error.errno == errno.EBUSY
            if not held or time.monotonic() - last_locked > PATIENCE:
                raise
        time.sleep(0.01)


def write_together(files: Mapping[str, bytes], locked: bool = False, private: bool = False) -> None:
    """Replace all the files or none. `locked` says that the caller holds `lock`.

    `private` files can be read by their owner alone.
    """
    drafts: dict[str, str] = {}
    before: dict[str, bytes] = {}
    with _folders_locked(() if locked else files):
        try:
            for path, data in files.items():
                with reporting(path):
                    # Under a lock the name is fixed, so the next save clears what a kill left.
                    drafts[path] = _beside(path, "saving") if locked else _own_draft(path)
                    _stage(drafts[path], data, path, private)
                    if os.path.exists(path):
                        before[path] = patiently(partial(_if_writable, path, len(files) > 1))
            _replace_all(drafts, before)
        finally:
            for draft in drafts.values():
                _remove(draft)


def _if_writable(path: str, read: bool) -> bytes:
    """The file's bytes, if they are wanted. Fails where it could not be replaced."""
    with open(path, "r+b") as file:
        return file.read() if read else b""


def write_new(path: str, data: bytes, like: str | None = None, private: bool = False) -> None:
    """Create a file whole, never in place of another, and with the permissions of `like`."""
    draft = _own_draft(path)
    with _folders_locked([path]), reporting(path):
        try:
            _stage(draft, data, like, private)
            try:
                os.link(draft, path)
            except OSError:
                # Memory sticks have no links: claim the name, which fails if it is taken.
                open(path, "xb").close()
                patiently(partial(os.replace, draft, path))
        finally:
            _remove(draft)
    _saved.get(set()).add(path)


def writable_folder(folder: str) -> None:
    """Make the folder if it is missing, and raise a `Problem` unless it takes a new file."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Problem("file.not-a-folder").at(folder)
    draft = _own_draft(os.path.join(folder, "trial"))
    with reporting(folder):
        os.makedirs(folder or os.curdir, exist_ok=True)
        try:
            _stage(draft, b"\n")
        finally:
            _remove(draft)


@contextmanager
def lock(path: str) -> Iterator[None]:
    """One writer at a time. The system itself lifts the lock when a process dies."""
    with reporting(path):
        # Found only once: on Windows, each look at the file keeps its writer from replacing it.
        lock_file = patiently(partial(_lock_file, path))
        release = patiently(partial(_take_lock, lock_file))
    try:
        yield
    finally:
        release()


if sys.platform == "win32":

    def _lock_file(path: str) -> str:
        """Windows neither replaces nor deletes an open file, so the lock is a second, open file."""
        is_folder = stat.S_ISDIR(os.stat(path).st_mode)
        return _beside(os.path.join(path, "folder") if is_folder else path, "lock")

    def _take_lock(lock_file: str) -> Callable[[], None]:
        # This removes only what a kill or a power cut left.
        _remove(lock_file)
        try:
            handle = os.open(lock_file, os.O_CREAT | os.O_EXCL)
        except FileExistsError as error:
            raise BlockingIOError(errno.EBUSY, error.strerror) from error

        def release() -> None:
            os.close(handle)
            _remove(lock_file)

        return release

else:

    def _lock_file(path: str) -> str:
        return path

    def _take_lock(path: str) -> Callable[[], None]:
        import fcntl

        handle = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not os.path.samestat(os.fstat(handle), os.stat(path)):
                raise BlockingIOError
        except BlockingIOError as error:
            os.close(handle)
            raise BlockingIOError(errno.EBUSY, os.strerror(errno.EBUSY)) from error
        except OSError:
            # Some network drives have no locks; a game on one must still be playable.
            pass
        return partial(os.close, handle)


@contextmanager
def _folders_locked(paths: Iterable[str]) -> Iterator[None]:
    """Lock the folders of these files, and delete the drafts that a killed writer left there."""
    with ExitStack() as locks:
        for folder in sorted({os.path.dirname(os.path.realpath(path)) for path in paths}):
            # If the folder is missing or closed, writing the file gives the better message.
            with suppress(Problem, OSError):
                locks.enter_context(lock(folder))
                for name in filter(_OWN_DRAFT.fullmatch, os.listdir(folder)):
                    _remove(os.path.join(folder, name))
        yield


def _replace_all(drafts: dict[str, str], before: Mapping[str, bytes]) -> None:
    """If one file cannot be replaced, put back those that were."""
    replaced: list[str] = []
    try:
        for path in list(drafts):
            with reporting(path):
                patiently(partial(os.replace, drafts[path], os.path.realpath(path)))
            # The lock went with the old file, so the draft's name may be the next writer's now.
            del drafts[path]
            replaced.append(path)
    except (Problem, KeyboardInterrupt):
        if drafts:
            replaced = [path for path in replaced if not _put_back(path, before.get(path))]
        raise
    finally:
        _saved.get(set()).update(replaced)


def _put_back(path: str, data: bytes | None) -> bool:
    try:
        if data is None:
            os.remove(os.path.realpath(path))
        else:
            _stage(_own_draft(path), data, like=path)
            patiently(partial(os.replace, _own_draft(path), os.path.realpath(path)))
    except OSError:
        _remove(_own_draft(path))
        return False
    return True


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


def _own_draft(path: str) -> str:
    return _beside(path, f"{os.getpid()}.saving")


def _beside(path: str, ending: str) -> str:
    """A checksum stands for the name, which may be as long as the system allows."""
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".reditum-{zlib.crc32(os.fsencode(name.lower())):08x}.{ending}")


def _stage(path: str, data: bytes, like: str | None = None, private: bool = False) -> None:
    with open(path, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
        # On Windows the folder decides who may read, and the mode would only protect the draft.
        if like and sys.platform != "win32":
            with suppress(OSError):
                os.chmod(path, stat.S_IMODE(os.stat(like).st_mode) & (0o700 if private else ~0))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
