"""`check`: is this spec a playable, printable board?"""

from collections.abc import Iterator
from typing import Annotated

import typer

from reditum_print.checks import check_printing, look_warnings, map_warnings
from reditum_print.commands.options import chosen, tracing_text, warn
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import usual_text
from reditum_print.sheets.printer import PAPERS, Printer
from reditum_print.sheets.tiling import tile_board
from referee.errors import Problem
from referee.narration import tell_house_rules
from referee.spec.deck import CARDS, PILES
from referee.words import Words, languages


def check(
    context: typer.Context, board: Annotated[str, typer.Argument(metavar="NAME|PATH")]
) -> None:
    with chosen(context) as choices:
        edition = choices.edition
    spec, words = edition.spec, edition.words
    others = [
        choices._replace(language=code).edition for code in languages() if code != words.language
    ]
    for one in (edition, *others):
        if problem := _unprintable(one, edition, board):
            raise problem
    for warning in (*map_warnings(spec.board), *look_warnings(spec.look)):
        warn(warning.at(board), words)
    for one in (edition, *others):
        problem = _unprintable(one._replace(size="pocket"), edition, board)
        if problem and problem.key != "pocket.too-large":
            warn(Problem("check.pocket", cause=problem.cause(words)).at(board, problem.line), words)
            break
    print(*_summary(edition), sep="\n")
    for card, parts in spec.look.cards.items():
        if parts.keys() & {"line", "text"}:
            effect = " ".join(usual_text(edition, card).split())
            print(words.say("check.own-text", card=card, effect=effect))


def _unprintable(edition: Edition, readers: Edition, path: str) -> Problem | None:
    """What stops the edition from being printed, with its piece named as the reader knows it."""
    try:
        with tracing_text(edition.spec, path):
            check_printing(edition)
    except Problem as problem:
        names = zip(_piece_names(edition.catalogue), _piece_names(readers.catalogue), strict=True)
        if "piece" in problem.facts:
            piece = str(problem.facts["piece"])
            problem.facts["piece"] = dict(names).get(piece, piece)
        return problem
    return None


def _piece_names(words: Words) -> list[str]:
    cards = [words.say("piece.card", card=card) for card in CARDS]
    return [*cards, words.say("piece.board-title"), words.say("part.first")]


def _summary(edition: Edition) -> Iterator[str]:
    spec, board, words = edition.spec, edition.spec.board, edition.words
    width, height, _ = board_picture(edition)
    dots = {pile: list(board.dots.values()).count(pile) for pile in PILES}
    steps = [f"{words.say(f'colour.{seat}')} {n}" for seat, n in board.steps_to_centre().items()]
    tiles = {paper: tile_board(width, height, Printer(paper)).tiles for paper in PAPERS}
    sheets = [words.say("check.sheets", count=len(tiles[paper]), paper=paper) for paper in tiles]
    yield words.say("check.good", name=spec.name)
    yield words.say("check.map", fields=len(board.fields), passages=len(board.passages), **dots)
    yield words.say("check.steps", steps=steps)
    yield words.say("check.size", width=round(width), height=round(height), sheets=sheets)
    for sentence in tell_house_rules(spec.rules, words):
        yield words.say("log.house-rule", sentence=sentence)
