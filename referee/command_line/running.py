"""Runs one command of a program.

A command is a function with typer's annotations, named in a table as `module:function` and
imported only when it is called for. Its first parameter is a `typer.Context`, whose `obj` is the
reader's `Words`. It returns its exit status or `None`, or raises a `Problem`. Its help stands in
the language files, as `help.COMMAND.about` and `help.COMMAND.PARAMETER` (or
`help.shared.PARAMETER`). Its other names, which help does not list, are `usage.aliases.COMMAND`.
A parameter whose metavar is in `_PATHS` arrives as the path that is meant, and a list of them with
its patterns expanded.
"""

import os
import re
import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import typer

from referee.command_line.help_pages import command_help, program_help, usage_problem
from referee.command_line.launcher import as_launched
from referee.command_line.option_checks import check_values, refuse_repeats, take_options
from referee.command_line.streams import drop_unwritable_output, is_closed_pipe, make_output_safe
from referee.errors import Problem, Unreadable, file_problem
from referee.narration import explain
from referee.paths import given_path, matching_paths
from referee.safe_files import noting_saves
from referee.typed_text import closest, excerpt, fold
from referee.words import Words, languages, system_language

_HELP = ("--help", "-h")
_PATHS = ("FILE", "DIR", "PATH", "NAME|PATH", "GAME", "JSON")
_FAILURES = ("file.denied", "file.disk-full", "file.other")
_INTERRUPTED = 130


def run(
    program: str,
    commands: Mapping[str, str],
    arguments: Sequence[str] | None = None,
    default: str | None = None,
    folder: str | None = None,
) -> int:
    """`default` runs when no command is named, and takes a file that stands in a command's place.

    `folder` has the program's own language files.
    """
    make_output_safe()
    words = Words(system_language(), folder=folder)
    with noting_saves() as saved:
        try:
            language, rest = _take_language(sys.argv[1:] if arguments is None else arguments)
            words = Words(language or words.language, folder=folder)
            status = _dispatch(program, commands, rest, default, words)
            sys.stdout.flush()
            return status
        except Problem as problem:
            return _fail(problem, saved, words)
        except KeyboardInterrupt:
            return _INTERRUPTED
        except OSError as error:
            if error.filename is not None:
                return _fail(file_problem(error, str(error.filename)), saved, words)
            if is_closed_pipe(error) and not saved:
                return 1
            return _fail(_output_problem(error), saved, words)
        finally:
            drop_unwritable_output()


def report(problem: Problem, words: Words) -> int:
    """Tell a problem on stderr, with a map's further faults, and give its exit status."""
    for one in (problem, *getattr(problem, "further", ())):
        print(one.at(problem.file).located(as_launched(explain(one, words))), file=sys.stderr)
    return problem.exit_status


def _fail(problem: Problem, saved: Collection[str], words: Words) -> int:
    """Only here is it known what the command has saved, so no problem's own text says so."""
    with suppress(OSError):
        report(problem, words)
        if saved:
            print(words.say("file.saved", files=sorted(saved), count=len(saved)), file=sys.stderr)
        elif problem.key in _FAILURES:
            print(words.say("file.unchanged"), file=sys.stderr)
    return problem.exit_status


def _output_problem(error: OSError) -> Problem:
    if is_closed_pipe(error):
        return Problem("file.closed-pipe").at("stdout")
    return file_problem(error, "stdout")


def _dispatch(
    program: str, commands: Mapping[str, str], rest: list[str], default: str | None, words: Words
) -> int:
    if rest[:1] == ["--version"]:
        from importlib.metadata import version

        print(program, version("reditum"))
        return 0
    if (rest[0].lower() in (*_HELP, "help", "hilfe")) if rest else not default:
        print(program_help(program, commands, words))
        if default:
            print("", words.say("usage.default", name=default), sep="\n")
            print(command_help(program, default, _load(commands[default]).params, words))
        return 0
    name, rest = _take_command(commands, rest, default)
    command = _load(commands[name])
    if any(argument in _HELP for argument in rest):
        print(command_help(program, name, command.params, words))
        return 0
    check_values(command.params, rest)
    try:
        context = command.make_context(f"{program} {name}", rest, obj=words)
    except typer.TyperException as error:
        raise usage_problem(error, f"{program} {name}", command.params, words) from error
    for parameter in command.params:
        if parameter.metavar in _PATHS and (given := context.params[parameter.name]):
            context.params[parameter.name] = _meant_paths(given)
    with context:
        return int(command.invoke(context) or 0)


def _load(address: str) -> Any:
    module, _, function = address.partition(":")
    app = typer.Typer(add_completion=False)
    app.command(add_help_option=False)(getattr(import_module(module), function))
    return typer.main.get_command(app)


def _take_command(
    commands: Mapping[str, str], arguments: list[str], default: str | None
) -> tuple[str, list[str]]:
    """The command that the first word names, in any language, and its arguments."""
    if default and (not arguments or arguments[0].startswith("-")):
        return default, arguments
    word, *rest = arguments
    if (name := word.lower()) in commands:
        return name, rest
    spellings = {command: command for command in commands}
    for language in languages():
        aliases = Words(language).entry("usage.aliases")
        spellings |= {alias: key for key in commands for alias in aliases.get(key, ())}
    for spelling, command in spellings.items():
        if fold(spelling) == fold(word):
            return command, rest
    if default and (os.path.exists(word) or re.search(r"[./\\]", word)):
        parameters = _load(commands[default]).params
        if any(parameter.param_type_name == "argument" for parameter in parameters):
            return default, arguments
    raise Unreadable(
        "usage.unknown-command",
        name=excerpt(name),
        accepted=[*commands],
        suggestion=closest(name, spellings),
    )


def _take_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """`--lang` and `--words` may stand anywhere, and must be known before anything is worded."""
    pairs, rest = take_options(arguments, ("--lang", "--words"))
    refuse_repeats(pairs)
    given, language = dict(pairs), None
    if (folder := given.get("--words", os.environ.get("REDITUM_WORDS") or None)) is not None:
        from referee.command_line.translations import use_translations

        added = use_translations(given_path(folder) or os.curdir)
        language = system_language() if system_language() in added else added[0]
    if "--lang" in given and (language := given["--lang"].lower()) not in languages():
        raise Unreadable("usage.language", name=excerpt(language), accepted=languages())
    return language, rest


def _meant_paths(given: str | Sequence[str]) -> str | list[str]:
    """Windows shells leave `~` and `*.reditum` to the program, and so do others after `=`."""
    if not isinstance(given, str):
        return [path for text in given for path in matching_paths(given_path(text))]
    first, *others = matching_paths(path := given_path(given))
    if others:
        raise Unreadable("file.several", count=len(others) + 1).at(path)
    return first
