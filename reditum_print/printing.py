"""All that can be printed or exported, for the commands and the page alike.

Nothing here touches a file. Only `Kit.files`, and a rasteriser that the caller brings, need
pypdfium2.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from reditum_print.drawing.shapes import Picture, Rasteriser
from reditum_print.edition import Edition, Ink, Size, kit_words
from reditum_print.kit import Kit, document, in_ink
from reditum_print.sheets.box_sheets import box_pages
from reditum_print.sheets.duplex_test import duplex_test_pages
from reditum_print.sheets.printer import MARGINS, Backs, Flip, Join, Paper, Printer
from reditum_print.sheets.tiling import poster_page
from reditum_print.spares import Spares
from reditum_print.writers.pdf import Document
from referee.own_files import MARK
from referee.spec import HouseRules, Spec, load_spec
from referee.zip_files import zipped

Export: TypeAlias = Literal["gamecrafter", "mpc", "cards-pdf", "vtt", "png"]

MOST_COPIES = 12
_LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)
"""By the Unicode CLDR."""


def paper_for(country: str) -> Paper:
    """The usual paper where the two-letter code of the country is this."""
    return "letter" if country.upper() in _LETTER_COUNTRIES else "a4"


class Choices(NamedTuple):
    """Everything that decides what is printed."""

    spec: Spec
    language: str = "en"
    players: int = 4
    size: Size = "full"
    ink: Ink = "full"
    young_children: bool = False
    """Adds the house rule by which a dragon puts nobody out."""
    copies: int = 1
    paper: Paper = "a4"
    backs: Backs = "fold"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)
    margin: float = MARGINS[0]
    join: Join = "overlap"

    @property
    def edition(self) -> Edition:
        """Its spec has the house rules that are printed."""
        spec = self.spec
        if self.young_children:
            spec = spec._replace(rules=spec.rules.with_rule("dragon-victim", "home"))
        words = kit_words(self.language)
        return Edition(spec, words, self.players, self.ink, self.size, self.copies)

    @property
    def printer(self) -> Printer:
        printer = Printer(self.paper, self.margin, self.backs, join=self.join)
        if self.backs == "duplex":
            return printer._replace(flip=self.flip, offset=self.offset)
        return printer

    @property
    def name(self) -> str:
        """All that makes this kit differ from another, such as `standard-de-a4`."""
        spec = self.edition.spec
        printer, usual = self.printer, Printer()
        usual_rules = load_spec(spec.name).rules if spec.shipped else HouseRules()
        parts = [_board_name(spec), self.language, self.paper]
        parts += ["pocket"] * (self.size == "pocket")
        parts += ["hinge"] * (self.join == "hinge")
        parts += [f"{self.players}-players"] * (self.players != 4)
        parts += [f"{self.copies}-copies"] * (self.copies != 1)
        parts += [f"{name}-{value}" for name, value in spec.rules.changes(usual_rules).items()]
        parts += [f"margin-{self.margin:g}"] * (self.margin != usual.margin)
        parts += [f"backs-{self.backs}"] * (self.backs != usual.backs)
        parts += [f"flip-{printer.flip}"] * (printer.flip != usual.flip)
        parts += ["offset{:+g}{:+g}".format(*printer.offset)] * any(printer.offset)
        parts += {"full": [], "low": ["low-ink"], "lines": ["line-art"]}[self.ink]
        return "-".join(parts)


class Printout(NamedTuple):
    """The laid-out pages of one PDF file."""

    file_name: str
    document: Document


def lay_out(choices: Choices) -> Kit:
    return Kit(choices.edition, choices.printer)


def box_printout(choices: Choices, stack: float | None = None) -> Printout:
    """`stack` is the measured height of all cards, in millimetres."""
    pages = box_pages(choices.edition, choices.printer, stack)
    return Printout("box.pdf", document(choices.edition, "box", pages))


def spare_pieces(choices: Choices) -> Spares:
    """The names, labels and pictures of all that can be printed again."""
    return Spares(choices.edition, choices.printer)


def spares_printout(choices: Choices, pieces: Sequence[str]) -> Printout:
    spares = spare_pieces(choices)
    names = [spares.find(piece) for piece in pieces]
    return Printout(f"reprint-{'-'.join(names)[:80]}.pdf", spares.document(names))


def poster_printout(choices: Choices) -> Printout:
    page = poster_page(choices.edition, choices.printer)
    return Printout("poster.pdf", document(choices.edition, "board", [page]))


def duplex_test_printout(language: str, paper: Paper, flip: Flip) -> Printout:
    words = kit_words(language)
    title = f"Reditum: {words.say('duplex-test.title')}"
    made = Document(duplex_test_pages(Printer(paper), words), title, language, flip=flip)
    return Printout(f"duplex-test-{language}-{paper}-{flip}.pdf", made)


def export_files(choices: Choices, target: Export, rasterise: Rasteriser) -> dict[str, bytes]:
    """By their names. The last is the one to open first."""
    from reditum_print.export import pictures, print_services, vtt

    edition = choices.edition

    def draw(picture: Picture, pixels_per_mm: float, see_through: bool) -> bytes:
        return rasterise(in_ink(edition, picture), pixels_per_mm, see_through)

    match target:
        case "gamecrafter":
            return print_services.gamecrafter_files(edition, draw)
        case "mpc":
            return print_services.mpc_files(edition, draw)
        case "cards-pdf":
            return print_services.cards_pdf_files(edition)
        case "vtt":
            return {"reditum.vtt": vtt.vtt_file(edition, draw)}
        case "png":
            return pictures.tabletop_files(edition, draw)


def export_pictures(choices: Choices, target: Export) -> list[tuple[Picture, float, bool]]:
    """The arguments of each call that `export_files` makes to its rasteriser, in order."""
    calls = []

    def note(picture: Picture, pixels_per_mm: float, see_through: bool) -> bytes:
        calls.append((picture, pixels_per_mm, see_through))
        return b""

    export_files(choices, target, note)
    return calls


def export_download(choices: Choices, target: Export, pngs: Sequence[bytes]) -> tuple[str, bytes]:
    """One file and its name, from a PNG file for each of the `export_pictures`."""
    remaining = iter(pngs)
    files = export_files(choices, target, lambda *_: next(remaining))
    if len(files) == 1:
        return files.popitem()
    return f"reditum-{target}.zip", zipped(files, compressed=True, comment=MARK)


def _board_name(spec: Spec) -> str:
    """Two specs may have one name, so that of an own board ends in a checksum."""
    if spec.shipped:
        return spec.name
    plain = "-".join(re.findall(r"\w+", spec.name.lower()))[:40].strip("-") or "board"
    pictures = {subject: file.name for subject, file in spec.look.pictures.items()}
    contents = repr((spec.name, spec.board.drawing, spec.look._asdict() | {"pictures": pictures}))
    return f"{plain}-{zlib.crc32(contents.encode()):08x}"
