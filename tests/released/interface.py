"""Lists the public interface of the installed programs, one fact a line.

`python tests/released/interface.py`, run with a release's Python, prints the lines for
`interface.txt`. It holds what the manual shows; a line goes only with a step in `CHANGELOG.md`.
"""

import contextlib
import inspect
import io
import json
import os
import tempfile
from importlib import import_module
from pathlib import Path
from typing import get_args

import typer

import reditum_print.commands
import referee.commands
from referee import api

PROGRAMS = {"reditum-referee": referee.commands, "reditum-print": reditum_print.commands}
NOT_BUILT_BY_USERS = ("Bot", "Position", "Ruling", "Problem", "Refusal", "Unreadable")
HEAD = "reditum 1\nboard standard\nplayers red violet\n"
RECORDS = {
    "running": HEAD + "roll 4\n",
    "refused": HEAD + "roll 1\nknight M\n",
    "unreadable": HEAD + "dance\n",
}
SIMULATE = "simulate --board quick --players 2 --games 6 --cores 1"
JSON_CALLS = {
    **{command: f"{command} running" for command in ("status", "moves", "odds", "hint")},
    **{f"{command} error": f"{command} refused" for command in ("status", "moves", "odds", "hint")},
    "status unreadable": "status unreadable",
    "simulate": f"{SIMULATE} --versus-rule speed=3",
}


def python_facts():
    for name in api.__all__:
        found = getattr(api, name)
        yield f"api {name}"
        if inspect.isclass(found) and issubclass(found, Exception):
            yield from (f"api {name} is {base.__name__}" for base in found.__mro__[1:-2])
        if callable(found) and name not in NOT_BUILT_BY_USERS:
            yield from _signature(f"api {name}", found)
    game = api.Game(api.load_spec("quick").board, ["red", "violet"])
    yield from _signature("api Game.start", game.start)
    yield from _signature("api Board.distances", game.board.distances)
    yield from _signature("api Bot.choose", api.Bot.choose)


def _signature(owner, function):
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if parameter.kind != parameter.KEYWORD_ONLY:
            yield f"{owner}: argument {index + 1} is {parameter.name}"
        if parameter.kind != parameter.POSITIONAL_ONLY:
            yield f"{owner}: takes {parameter.name} by name"
        if parameter.default is parameter.empty:
            yield f"{owner}: requires {parameter.name}"
        else:
            yield f"{owner}: {parameter.name} defaults to {parameter.default!r}"


def command_facts():
    for program, package in PROGRAMS.items():
        for name, target in package.COMMANDS.items():
            module, _, function = target.partition(":")
            app = typer.Typer(add_completion=False)
            app.command(name, add_help_option=False)(getattr(import_module(module), function))
            yield f"{program} {name}"
            for fact in _parameters(typer.main.get_command(app).params):
                yield f"{program} {name}: {fact}"


def _parameters(parameters):
    arguments = [found for found in parameters if found.param_type_name == "argument"]
    for parameter in parameters:
        names = [*parameter.opts, *parameter.secondary_opts]
        if parameter in arguments:
            names = [f"argument {arguments.index(parameter) + 1}"]
        for name in names:
            yield f"{name} is {'a switch' if getattr(parameter, 'is_flag', False) else 'a value'}"
            if parameter.multiple or parameter.nargs == -1:
                yield f"{name} may be repeated"
            values = get_args(parameter.type_descriptor.annotation)
            yield from (f"{name} may be {value}" for value in values if isinstance(value, str))
            if parameter.required:
                yield f"requires {name}"


def json_facts():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in RECORDS.items():
            Path(name).write_text(text)
        for name, call in JSON_CALLS.items():
            status, printed = _run(referee.commands, f"{call} --json")
            yield f"json {name}: exits with {status}"
            yield from (f"json {name}: {path}" for path in _paths(json.loads(printed), "$"))


def _paths(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            is_data = key.isdigit() or key[0].isupper()  # a count of turns, or a place
            yield from _paths(inner, f"{path}.{'*' if is_data else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _paths(inner, f"{path}[]")
    kinds = {int: "number", float: "number", type(None): "null"}
    yield f"{path} is {kinds.get(type(value), type(value).__name__)}"


def file_facts():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _run(reditum_print.commands, "build")
        for parent, _, names in os.walk("output"):
            yield from (f"build writes {Path(parent, name).as_posix()}" for name in names)


def _run(program, call):
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        status = program.main([*call.split(), "--lang", "en"])
    return status, printed.getvalue()


PARTS = {"api": python_facts, "reditum-": command_facts, "json": json_facts, "build": file_facts}
"""Each part of the interface, by the beginning of its lines."""

if __name__ == "__main__":
    print("\n".join(sorted({fact for part in PARTS.values() for fact in part()})))
