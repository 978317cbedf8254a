"""`chart`: the results of a simulation as a page of charts."""

import os
from typing import Annotated

import typer

from reditum_print.charts.page import chart_page
from reditum_print.commands.options import FileOption, PaperOption, chosen_paper
from reditum_print.commands.saving import file_to_write, save_page
from referee.simulation.report_file import load_report
from referee.words import Words


def chart(
    context: typer.Context,
    results: Annotated[str, typer.Argument(metavar="JSON")],
    out: FileOption = None,
    paper: PaperOption = None,
) -> None:
    words: Words = context.obj
    report = load_report(results)
    path = file_to_write(out, f"{os.path.splitext(results)[0]}.pdf", (".pdf", ".svg"))
    page, title = chart_page(report, words, chosen_paper(paper)), words.say("chart.title")
    save_page(path, page, title, words.language)
    print(words.say("built.file", file=path))
