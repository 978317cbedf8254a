"""The standing figures, the flat counters and dice to fold."""

from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import Box, Picture
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.figures import counters, folding_die, standing_figures
from reditum_print.sheets.diagrams import figure_diagram
from reditum_print.sheets.packing import TEXT_WIDTH, Section, packed_pages
from reditum_print.sheets.printer import Printer


def token_pages(edition: Edition, printer: Printer) -> list[Picture]:
    say = edition.words.say
    figures, flat = standing_figures(edition), counters(edition)
    sections = (
        Section(list(figures.values()), say("sheet.figures"), say("sheet.figures-note"), gap=0),
        Section([_how_to_fold(edition)]),
        Section(list(flat.values()), say("sheet.counters"), say("sheet.counters-note"), gap=0),
        Section([folding_die(edition)] * 2, say("sheet.dice"), say("sheet.dice-note")),
    )
    return packed_pages(sections, printer, edition.words, "sheet.tokens")


def loose_pieces(edition: Edition) -> dict[str, Picture]:
    flat = {f"counter-{name}": counter for name, counter in counters(edition).items()}
    return standing_figures(edition) | flat | {"die": folding_die(edition)}


def _how_to_fold(edition: Edition) -> Picture:
    diagram, text = figure_diagram(edition, with_chest=True), edition.words.say("sheet.chest")
    box = Box(diagram.width + 5, 0, TEXT_WIDTH - diagram.width - 5, diagram.height)
    lines = fit_text(text, box, 9, piece=text, colour=INK, anchor="start")
    return Picture(TEXT_WIDTH, diagram.height + 2, (*diagram.shapes, *lines))
