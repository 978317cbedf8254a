"""Runs every `python3 run.py` command of the README, but those that `.ci/run` runs itself."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

COMMAND = re.compile(r"python3 run\.py ([^`#\n|]+)")


def main() -> int:
    found = COMMAND.findall(Path("README.md").read_text(encoding="utf-8"))
    commands = [shlex.split(line) for line in dict.fromkeys(map(str.strip, found))]
    if not commands:
        sys.exit("The README has no commands.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as games:
        os.environ["REDITUM_GAMES"] = games
        failed = [one for one in commands if one[0] not in ("test", "app") and not works(one)]
    return 1 if failed else 0


def works(command: list[str]) -> bool:
    call = [sys.executable, "run.py", *command]
    serves = command[0] == "web" and not {"replay", "--help"} & set(command)
    check = serves_its_page if serves else builds_once if "--watch" in command else ends_well
    good, output = check(call)
    print("ok    " if good else "FAILED", *command, flush=True)
    if not good:
        print(output.decode("ascii", "replace").encode("ascii", "replace").decode())
    return good


def ends_well(call: list[str]) -> tuple[bool, bytes]:
    """Enter takes the usual answer to each question, and the end of the input ends a game."""
    ended = subprocess.run(call, input=b"\n" * 12, capture_output=True, timeout=600, check=False)
    output = ended.stdout + ended.stderr
    return ended.returncode == 0 and bool(ended.stdout) and b"Traceback" not in output, output


def builds_once(call: list[str]) -> tuple[bool, bytes]:
    """A watch never ends by itself."""
    output = b""
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watch:
        try:
            for line in watch.stdout or ():
                output += line
                if b"up to date" in line or b"last good files" in line:
                    break
        finally:
            stop(watch)
    return b"up to date" in output, output


def serves_its_page(call: list[str]) -> tuple[bool, bytes]:
    """On this machine only, whatever the README's command offers to phones."""
    call = [word for word in call if word != "--lan"] + ["--no-browser", "--port", "0"]
    output = b""
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            for line in server.stdout or ():
                output += line
                if address := re.search(rb"http://(127\.0\.0\.1|localhost):\S+", line):
                    with build_opener(ProxyHandler({})).open(address[0].decode(), None, 60) as page:
                        return b"<html" in page.read().lower(), output
        finally:
            stop(server)
    return False, output


def stop(server: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        # There the server is a child of `run.py`.
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(server.pid)], capture_output=True)
    server.kill()


if __name__ == "__main__":
    sys.exit(main())
