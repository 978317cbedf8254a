"""The options that several commands take, and the choices that they stand for."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from reditum_print.art.own_pictures import picture_warnings
from reditum_print.edition import Ink, Size
from reditum_print.printing import MOST_COPIES, Choices, paper_for
from reditum_print.sheets.printer import MARGINS, MAX_OFFSET, Backs, Flip, Join, Paper
from referee.command_line.option_checks import within
from referee.errors import Problem, Unreadable
from referee.spec import Spec, load_spec
from referee.typed_text import excerpt
from referee.words import Words
from referee.words.system import system_country

FolderOption = Annotated[str | None, typer.Option("--out", metavar="DIR")]
FileOption = Annotated[str | None, typer.Option("--out", metavar="FILE")]
PlayersOption = Annotated[int, typer.Option(metavar="2|3|4", min=2, max=4)]
PaperOption = Annotated[Paper | None, typer.Option(metavar="a4|letter|a3", case_sensitive=False)]
InkOption = Annotated[Ink, typer.Option(metavar="full|low|lines", case_sensitive=False)]
SizeOption = Annotated[Size, typer.Option(metavar="full|pocket", case_sensitive=False)]
JoinOption = Annotated[Join, typer.Option(metavar="overlap|hinge", case_sensitive=False)]
MarginOption = Annotated[str | None, typer.Option(metavar="MM")]
BacksOption = Annotated[
    Backs, typer.Option(metavar="fold|duplex|separate|none", case_sensitive=False)
]
FlipOption = Annotated[Flip, typer.Option(metavar="long|short", case_sensitive=False)]
CopiesOption = Annotated[int, typer.Option(metavar="N")]
OffsetOption = Annotated[str | None, typer.Option(metavar="X,Y")]

_LENGTH = re.compile(r"\s*([-+]?(?:\d{1,3}(?:[.,]\d*)?|\.\d+))\s*(?:mm)?\s*", re.IGNORECASE)


@contextmanager
def chosen(context: typer.Context) -> Iterator[Choices]:
    """The choices that a command's options make, once the spec and its pictures are read."""
    spec = load_spec(context.params["board"])
    spec = spec._replace(rules=spec.rules.with_options(context.params.get("rule") or ()))
    choices = choices_for(spec, context)
    for warning in picture_warnings(choices.edition):
        warn(warning, context.obj)
    with tracing_text(spec, context.params["board"]):
        yield choices


def choices_for(spec: Spec, context: typer.Context) -> Choices:
    """Each option sets the choice of the same name."""
    words: Words = context.obj
    given = {name: value for name, value in context.params.items() if value is not None}
    given["paper"] = chosen_paper(given.get("paper"))
    within("--copies", given.get("copies", 1), (1, MOST_COPIES))
    if "margin" in given:
        given["margin"] = length("margin", given["margin"], MARGINS)
    if "offset" in given:
        given["offset"] = _offset(given["offset"])
    choices = Choices(spec, words.language, **{n: given[n] for n in Choices._fields if n in given})
    if choices.backs != "duplex" and (choices.flip != "long" or any(choices.offset)):
        print(words.say("option.only-duplex"), file=sys.stderr)
    return choices


def chosen_paper(given: Paper | None) -> Paper:
    return given or paper_for(system_country())


@contextmanager
def tracing_text(spec: Spec, path: str) -> Iterator[None]:
    """Text that does not print is traced back to its line in the spec."""
    try:
        yield
    except Problem as problem:
        if problem.key.startswith("type.") and not spec.shipped:
            problem.at(path, *_find(problem, spec.text))
        raise


def warn(problem: Problem, words: Words) -> None:
    print(problem.located(words.say("check.warning", cause=problem.cause(words))), file=sys.stderr)


def length(option: str, given: str, limits: tuple[int, int]) -> float:
    found, (least, most) = _millimetres(given), limits
    if found is None or not least <= found <= most:
        raise Unreadable(f"option.{option}", given=excerpt(given), least=least, most=most)
    return found


def _offset(given: str) -> tuple[float, float]:
    """A semicolon parts the numbers of those who write decimal commas."""
    across, _, down = given.partition(";" if ";" in given else ",")
    x, y = _millimetres(across), _millimetres(down)
    ambiguous = ";" not in given and "," in down
    if x is None or y is None or ambiguous or max(abs(x), abs(y)) > MAX_OFFSET:
        raise Unreadable("option.offset", given=excerpt(given), most=MAX_OFFSET)
    return x, y


def _millimetres(text: str) -> float | None:
    found = _LENGTH.fullmatch(text.replace("−", "-"))
    # Adding 0 turns -0.0 into 0.0, which names the same folder as no offset.
    return round(float(found[1].replace(",", ".")), 2) + 0 if found else None


def _find(problem: Problem, source: str) -> tuple[int, int] | tuple[()]:
    """The line and column of the missing character, or of the text that is too long."""
    sought = str(problem.facts.get("character") or problem.facts["text"])
    sought = sought.removesuffix("...").split("\n")[0]
    pattern = re.compile(r"\s+".join(map(re.escape, sought.split())) or sought, re.IGNORECASE)
    for number, line in enumerate(source.split("\n"), 1):
        if not line.lstrip().startswith("#") and (found := pattern.search(line)):
            return number, found.start() + 1
    return ()
