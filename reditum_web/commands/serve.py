"""`reditum-web`: opens the table, says where it is, and serves it until Ctrl-C."""

import os
import threading
import webbrowser
from itertools import zip_longest
from typing import Annotated

import segno
import typer
from rich.console import Console
from rich.text import Text

from reditum_web.app import App
from reditum_web.room import Network, Room
from reditum_web.server.network import LOOPBACK, lan_addresses, open_port
from reditum_web.server.serving import Server
from referee.command_line.launcher import as_launched
from referee.errors import Unreadable
from referee.file_store import FileStore
from referee.narration import tell_notice
from referee.table import HOST
from referee.words import Words

USUAL_PORT = 8642
_HALF_BLOCKS = (" ▄", "▀█")
"""By whether the upper square is dark, and then the lower one."""


def serve(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="FILE")] = None,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535)] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    words: Words = context.obj
    path = file and os.path.realpath(file)
    if path and not os.path.isdir(os.path.dirname(path)):
        raise Unreadable("file.missing").at(file)
    with open_port(port, lan) as listener:
        port, addresses = listener.getsockname()[1], lan_addresses if lan else dict
        room = Room(FileStore(), Network(port, lan, addresses, as_launched), path)
        address = room.address(LOOPBACK, is_host=True)
        for notice in room.table.view(HOST).notices if room.table.has_game else ():
            print(tell_notice(notice, words))
        print(words.say("web.terminal.host"), address, "", sep="\n")
        if lan:
            _invite(room, lan_addresses(), words)
        print(words.say("web.terminal.stop" if lan else "web.terminal.alone"), flush=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        Server(App(room)).run([listener])


def _invite(room: Room, addresses: dict[str, str], words: Words) -> None:
    if not addresses:
        print(words.say("web.join.no-network"))
        return
    print(words.say("web.terminal.phones"))
    _print_code(room.address(next(iter(addresses))))
    for ip, adapter in addresses.items():
        print(words.say("web.terminal.address", address=room.address(ip), adapter=adapter))
    print("", words.say("web.join.nobody"), sep="\n")
    for check in words.lines("web.join.checks"):
        print(f"- {check}")


def _print_code(address: str) -> None:
    """Black on white, whatever the terminal's colours are; twice as large where it lacks blocks."""
    console = Console(no_color=False, soft_wrap=True)
    rows = [*segno.make(address, error="l").matrix_iter(border=3)]
    if console.options.ascii_only:
        lines = ["".join("##" if is_dark else "  " for is_dark in row) for row in rows]
    else:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = [
            "".join(_HALF_BLOCKS[upper][lower] for upper, lower in zip(*pair, strict=True))
            for pair in pairs
        ]
    for line in lines:
        text = Text(line, "#000000 on #ffffff")
        text.highlight_regex("#+", "on #000000")
        console.print(text)
