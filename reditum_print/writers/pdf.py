"""Pictures as the pages of PDF files.

reportlab's canvas would draw a page anew for each file that holds it, and embed the fonts anew
too, so this fills reportlab's document model with streams that are made once. That model is not
documented, which is why pyproject.toml pins reportlab's minor version (see docs/benchmarks.md).
"""

import hashlib
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from reportlab.pdfbase import pdfdoc

from reditum_print.drawing.shapes import POINT, Bitmap, Picture
from reditum_print.writers.pdf_content import Content, ContentWriter
from reditum_print.writers.pdf_fonts import EmbeddedFont

_CHECKSUM = 4
"""The bytes at the end of a compressed stream that stand for all of it."""
_SIDES = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_RGB = "/ColorSpace/DeviceRGB/BitsPerComponent 8"
_FORM_BOX = "[-9999 -9999 9999 9999]"
"""A form is clipped to its box, and a group's shapes may lie on any side of its origin."""


class Document(NamedTuple):
    pages: Sequence[Picture]
    title: str = "Reditum"
    language: str = "en"
    bookmarks: Sequence[tuple[str, int]] = ()
    """Headings with the pages that they lead to, counted from 0."""
    flip: Literal["long", "short"] | None = None
    """The print dialogue proposes two-sided printing over this edge, or else one-sided."""
    bleed: float = 0
    """How far inside each page its trim box lies, in millimetres."""


_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[float, None, _Result]
"""Long work: it yields its progress from 0 to 1, and returns its result."""


def finished(steps: Steps[_Result]) -> _Result:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: _Result = end.value
            return result


def pdf_steps(document: Document) -> Steps[bytes]:
    yield 0
    return pdf_file(document)


def pdf_bytes(pages: Sequence[Picture]) -> bytes:
    return pdf_file(Document(pages))


def pdf_file(document: Document) -> bytes:
    return pdf_files({"": document})[""]


def pdf_files(documents: Mapping[str, Document]) -> dict[str, bytes]:
    writer = ContentWriter()
    pages = {id(page): page for document in documents.values() for page in document.pages}
    contents = {key: writer.page(page) for key, page in pages.items()}
    fonts = writer.letters.embed()
    forms: dict[str, Content | Bitmap] = {name: bitmap for bitmap, name in writer.bitmaps.items()}
    forms |= writer.forms
    return {
        name: _File(forms, fonts).write(document, contents) for name, document in documents.items()
    }


class _RawObject(pdfdoc.PDFObject):
    """An object given as finished bytes: reportlab is slow to format a kit's thousand streams."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def format(self, document: object) -> bytes:
        return self._data


class _File:
    def __init__(
        self, forms: Mapping[str, Content | Bitmap], fonts: Mapping[str, EmbeddedFont]
    ) -> None:
        self._forms = forms
        self._fonts = fonts
        self._stored: dict[str, str] = {}
        pdf: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        # reportlab seeds the file's ID with SOURCE_DATE_EPOCH; ours follows from the content.
        pdf.signature = hashlib.md5(usedforsecurity=False)
        self._pdf = pdf

    def write(self, document: Document, contents: Mapping[int, Content]) -> bytes:
        pdf = self._pdf
        pages = [self._page(page, contents[id(page)], document.bleed) for page in document.pages]
        pdf.Pages.pages = pages
        pdf.info = _dictionary(Title=pdfdoc.PDFString(document.title), Creator="(Reditum)")
        pdf.Catalog.Lang = pdfdoc.PDFString(document.language)
        pdf.Catalog.Outlines = self._outline(document.bookmarks, pages)
        pdf.Catalog.ViewerPreferences = _dictionary(
            PrintScaling="/None", Duplex=_SIDES[document.flip], DisplayDocTitle="true"
        )
        return bytes(pdf.format())

    def _page(self, picture: Picture, content: Content, bleed: float) -> Any:
        page = _dictionary(
            Type="/Page",
            Parent=self._pdf.Pages,
            MediaBox=_box(picture),
            Resources=self._resources(content),
            Contents=self._stream(content.stream),
        )
        if bleed:
            page["BleedBox"], page["TrimBox"] = _box(picture), _box(picture, bleed)
        return self._pdf.Reference(page)

    def _resources(self, content: Content) -> str:
        forms = "".join(f"/{name} {self._form(name)}" for name in content.forms)
        fonts = "".join(f"/{name} {self._font(name)}" for name in content.fonts)
        return f"<<{forms and f'/XObject<<{forms}>>'}{fonts and f'/Font<<{fonts}>>'}>>"

    def _form(self, name: str) -> str:
        if name not in self._stored:
            form = self._forms[name]
            if isinstance(form, Bitmap):
                self._pdf.signature.update(form.jpeg)
                entries = f"/Subtype/Image/Width {form.width}/Height {form.height}{_RGB}"
                self._stored[name] = self._stream(form.jpeg, entries, "DCTDecode")
            else:
                entries = f"/Subtype/Form/BBox{_FORM_BOX}/Resources{self._resources(form)}"
                self._stored[name] = self._stream(form.stream, entries)
        return self._stored[name]

    def _font(self, name: str) -> str:
        if name not in self._stored:
            font = self._fonts[name]
            file = self._stream(font.file, f"/Length1 {font.file_length}")
            descriptor = self._link(_dictionary(**font.descriptor, FontFile2=file))
            links = {"FontDescriptor": descriptor, "ToUnicode": self._stream(font.to_unicode)}
            self._stored[name] = self._link(_dictionary(**font.entries, **links))
        return self._stored[name]

    def _stream(self, compressed: bytes, entries: str = "", method: str = "FlateDecode") -> str:
        self._pdf.signature.update(compressed[-_CHECKSUM:])
        head = f"<<{entries}/Filter/{method}/Length {len(compressed)}>>".encode("ascii")
        return self._link(_RawObject(b"%b\nstream\n%b\nendstream\n" % (head, compressed)))

    def _link(self, item: Any) -> str:
        return str(self._pdf.Reference(item).format(self._pdf), "ascii")

    def _outline(self, bookmarks: Sequence[tuple[str, int]], pages: Sequence[Any]) -> Any:
        if not bookmarks:
            return None
        root = _dictionary(Type="/Outlines", Count=len(bookmarks))
        marks = [
            _dictionary(Title=pdfdoc.PDFString(title), Dest=pdfdoc.PDFArray([pages[page], "/Fit"]))
            for title, page in bookmarks
        ]
        links = [self._pdf.Reference(mark) for mark in marks]
        root["First"], root["Last"] = links[0], links[-1]
        for at, mark in enumerate(marks):
            mark["Parent"] = self._pdf.Reference(root)
            if at:
                mark["Prev"], marks[at - 1]["Next"] = links[at - 1], links[at]
        return root


def _box(page: Picture, inset: float = 0) -> str:
    edges = (inset, inset, page.width - inset, page.height - inset)
    return f"[{' '.join(f'{edge / POINT:.4f}' if edge else '0' for edge in edges)}]"


def _dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)
