"""`check`: is this spec a playable, printable board?"""

from collections.abc import Iterator
from typing import Annotated

import typer

from reditum_print.checks import check_printing, spec_warnings
from reditum_print.commands.options import opened_edition, warn
from reditum_print.edition import kit_words
from reditum_print.kit import lay_out
from reditum_print.pieces.board import board_picture
from reditum_print.sheets.printer import PAPERS, Printer
from reditum_print.sheets.tiling import tile_board
from referee.errors import Problem
from referee.narration import tell_house_rules
from referee.spec import Board, Spec
from referee.spec.deck import PILES
from referee.words import Words, languages


def check(
    context: typer.Context, board: Annotated[str, typer.Argument(metavar="NAME|PATH")]
) -> None:
    from reditum_print.pieces.cards import usual_text

    words: Words = context.obj
    for language in sorted(languages(), key=lambda language: language != words.language):
        is_own = language == words.language
        with opened_edition(kit_words(language), board, (), "full", quiet=not is_own) as edition:
            check_printing(edition)
    spec, words = edition.spec, edition.spec.words(words)
    for warning in spec_warnings(spec):
        warn(warning.at(board), words)
    if unfit := _pocket_problem(board):
        warn(Problem("check.pocket", cause=unfit.cause(words)).at(board, unfit.line), words)
    print(*_summary(spec, *board_picture(edition)[:2], words), sep="\n")
    for card, parts in spec.look.cards.items():
        if parts.keys() & {"line", "text"}:
            effect = usual_text(edition._replace(catalogue=words), card)
            print(words.say("check.own-text", card=card, effect=" ".join(effect.split())))


def _pocket_problem(board: str) -> Problem | None:
    """Its cards have less room for text."""
    try:
        for language in languages():
            with opened_edition(kit_words(language), board, (), "full", quiet=True) as edition:
                lay_out(edition._replace(size="pocket"), Printer())
    except Problem as problem:
        return None if problem.key == "pocket.too-large" else problem
    return None


def _summary(spec: Spec, width: float, height: float, words: Words) -> Iterator[str]:
    board = spec.board
    dots = {pile: list(board.dots.values()).count(pile) for pile in PILES}
    sheets = [
        words.say(
            "check.sheets", count=len(tile_board(width, height, Printer(paper)).tiles), paper=paper
        )
        for paper in PAPERS
    ]
    yield words.say("check.good", name=spec.name)
    yield words.say("check.map", fields=len(board.fields), passages=len(board.passages), **dots)
    yield words.say("check.steps", steps=_steps(board, words))
    yield words.say("check.size", width=round(width), height=round(height), sheets=sheets)
    for sentence in tell_house_rules(spec.rules, words):
        yield words.say("log.house-rule", sentence=sentence)


def _steps(board: Board, words: Words) -> list[str]:
    return [f"{words.say(f'colour.{seat}')} {n}" for seat, n in board.steps_to_centre().items()]
