"""`new`: a commented spec for a fresh labyrinth."""

import os
import secrets
import textwrap
from typing import Annotated

import typer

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
from referee.spec.writing import new_text
from referee.words import Words

_WIDTH = 79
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
    least, most = CELL_SIZES
    head, mark, drawing = new_text(spec.name, spec.board.drawing).rstrip().partition("map =")
    lines = [
        *_comment(words.say("fresh.origin")),
        f"#   {call}",
        head,
        *(f"# {line}" for line in words.entry("fresh.legend")),
        mark + drawing,
        "",
        *_comment(words.say("fresh.rules")),
        "[rules]",
        *_rules(spec.rules, words),
        "",
        *_comment(words.say("fresh.print", least=least, most=most)),
        "[print]",
        f'# title = "{words.say("fresh.title")}"',
        f'# author = "{words.say("fresh.author")}"',
        f"# cell = {least}",
        *(f'# colours.{name} = "{Theme().colour(name)}"' for name in COLOURS),
        f'# cards.blank.title = "{words.say("fresh.card-title")}"',
        f'# cards.blank.line = "{words.say("fresh.card-line")}"',
        f'# cards.blank.text = "{words.say("fresh.card-text")}"',
        f'# seats.red = "{words.say("fresh.seat")}"',
        f'# piles.yellow = "{words.say("fresh.pile")}"',
        "",
        *_comment(words.say("fresh.pictures")),
        '# cover = "castle.jpg"',
        '# figures.knight-red = "anna.jpg"',
        '# cards.shield.image = "shield.png"',
    ]
    return "\n".join(lines) + "\n"


def _rules(rules: HouseRules, words: Words) -> list[str]:
    lines = []
    for name, usual in HouseRules().by_name().items():
        choices = CHOICES[name]
        if isinstance(usual, int):
            about = tell_house_rule(name, usual + 1, words)
            limits = words.say("fresh.amount", least=choices[0], most=choices[-1], usual=usual)
            lines += ["", *_comment(f"{about} {limits}"), f"# {name} = {usual + 1}"]
        else:
            about = tell_house_rule(name, choices[1], words)
            unused = "" if name in rules.changes() else "# "
            lines += ["", *_comment(about), f'{unused}{name} = "{choices[1]}"']
    return lines


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent="# ", subsequent_indent="# ")
