"""`new`: a commented spec for a fresh labyrinth."""

import os
import secrets
import textwrap
from typing import Annotated

import tomlkit
import typer
from tomlkit.items import Table

from reditum_print.art.theme import Theme
from referee.command_line.launcher import as_launched
from referee.command_line.option_checks import SEEDS, within
from referee.errors import Unreadable
from referee.narration import tell_house_rules
from referee.narration.events import tell_house_rule
from referee.paths import quoted_path
from referee.safe_files import writable_folder, write_new
from referee.spec import HouseRules, Spec, parse_spec
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import SIZES, fresh_map
from referee.spec.look import CELL_SIZES, COLOURS
from referee.spec.reading import FORMAT
from referee.spec.writing import map_item, new_text
from referee.words import Words

_TEXTS = {
    "title": "title",
    "author": "author",
    "cards.blank.title": "card-title",
    "cards.blank.line": "card-line",
    "cards.blank.text": "card-text",
    "seats.red": "seat",
    "piles.yellow": "pile",
}
"""Each one's example, by its key under `fresh`."""
_WIDTH = 77
_SHORT_SEEDS = 100_000
_ATTEMPTS = 3


def new(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE")],
    size: Annotated[int, typer.Option(metavar="N")] = 9,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    fair: Annotated[bool, typer.Option("--fair")] = False,
) -> None:
    words: Words = context.obj
    within("--size", size, SIZES)
    seed = secrets.randbelow(_SHORT_SEEDS) if seed is None else within("--seed", seed, SEEDS)
    if os.path.lexists(file):
        raise Unreadable("file.exists").at(file)
    writable_folder(os.path.dirname(file))
    spec = parse_spec(new_text(f"labyrinth-{size}-{seed}", fresh_map(size, seed)))
    finished = True
    if fair:
        spec, finished = _made_fair(spec, seed, words)
    call = f"reditum-print new --size {size} --seed {seed}{' --fair' * fair}"
    write_new(file, _commented(spec, call, words).encode())
    print(*spec.board.drawing, sep="\n")
    print(words.say("fresh.saved", file=file, size=size, seed=seed))
    path = quoted_path(file)
    print(as_launched(words.say("fresh.measure", file=path)))
    print(as_launched(words.say("fresh.build", file=path)))
    if not finished:
        raise KeyboardInterrupt


def _made_fair(spec: Spec, seed: int, words: Words) -> tuple[Spec, bool]:
    """And whether no Ctrl-C came. A board that fails the search's check is searched again."""
    from referee.commands.improve import print_outcome, run_search
    from referee.simulation.improve import Search

    for attempt in range(_ATTEMPTS):
        result = run_search(Search(spec, seed=(seed + 2 * attempt) % (SEEDS[1] + 1)), words)
        spec = result.spec
        if result.is_fair or not result.after:
            break
    print_outcome(result._replace(before=None), words)
    print(*tell_house_rules(spec.rules, words), sep="\n")
    return spec, result.after is not None


def _commented(spec: Spec, call: str, words: Words) -> str:
    """Every setting that has its default is there as a comment."""
    document = tomlkit.document()
    _explain(document, words.say("fresh.origin"))
    document.add(tomlkit.comment(f"  {call}"))
    document.update(format=FORMAT, name=spec.name)
    document.add(tomlkit.nl())
    for line in words.entry("fresh.legend"):
        document.add(tomlkit.comment(line))
    document.update(map=map_item(spec.board.drawing))
    document.update(rules=_rules(spec.rules, words), print=_look(words))
    return document.as_string()


def _rules(rules: HouseRules, words: Words) -> Table:
    table = tomlkit.table()
    _explain(table, words.say("fresh.rules"))
    for name, usual in HouseRules().by_name().items():
        choices = CHOICES[name]
        other = choices[choices.index(usual) + 1]
        about = tell_house_rule(name, other, words)
        if isinstance(usual, int):
            limits = words.say("fresh.amount", least=choices[0], most=choices[-1], usual=usual)
            about = f"{about} {limits}"
        table.add(tomlkit.nl())
        _explain(table, about)
        if name in rules.changes():
            table.add(name, rules.changes()[name])
        else:
            _suggest(table, name, other)
    return table


def _look(words: Words) -> Table:
    least, most = CELL_SIZES
    table = tomlkit.table()
    _explain(table, words.say("fresh.print", least=least, most=most))
    for key, example in _TEXTS.items():
        _suggest(table, key, words.say(f"fresh.{example}"))
    _suggest(table, "cell", least)
    for name in COLOURS:
        _suggest(table, f"colours.{name}", Theme().colour(name))
    table.add(tomlkit.nl())
    _explain(table, words.say("fresh.pictures"))
    _suggest(table, "cover", "castle.jpg")
    _suggest(table, "figures.knight-red", "anna.jpg")
    _suggest(table, "cards.shield.image", "shield.png")
    return table


def _explain(table: Table | tomlkit.TOMLDocument, text: str) -> None:
    for line in textwrap.wrap(text, _WIDTH):
        table.add(tomlkit.comment(line))


def _suggest(table: Table, key: str, value: str | int) -> None:
    """A setting that takes effect once its `#` is removed."""
    table.add(tomlkit.comment(f"{key} = {tomlkit.item(value).as_string()}"))
