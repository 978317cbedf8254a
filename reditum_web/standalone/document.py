"""The page as one HTML document: its styles, its scripts as one, and its first screen."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from htpy import Element, div, fragment, link, meta, p, progress, script, style
from markupsafe import Markup

from reditum_web import PAGE_FOLDER, WORDS_FOLDER
from reditum_web.standalone.parts import FOLDER
from reditum_web.standalone.runner import Runner
from referee.words import Words
from referee.words.catalogue import shipped_languages

MANIFEST = "reditum.webmanifest"

_LINKED = re.compile(r'\s*<(?:link rel="stylesheet" href|script type="module" src)="page/(.+?)".*')
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)
_ASSET = re.compile(r'(?:src|href)="([^"#:]+)"')


def document(parts: Mapping[str, tuple[str, int]], is_site: bool) -> bytes:
    """`parts` gives the address and the size of each of the worker's parts."""
    page = _source("index.html")
    linked = _LINKED.findall(page)
    css = "".join(_source(name) for name in (*linked, "standalone.css") if name.endswith(".css"))
    modules = [name for name in linked if name.endswith(".js")]
    codes = (_source("old-browser.js"), bundle([*modules, "backups.js"]))
    own = "'self'" if is_site else ""
    policy = (
        f"default-src 'none'; script-src {' '.join(map(_hash, codes))} data: 'wasm-unsafe-eval'; "
        f"style-src {_hash(css)} blob:; img-src blob: {own}; font-src data:; "
        f"worker-src blob: {own}; connect-src data: {own}; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )
    head = [
        meta(name="generator", content="Reditum"),
        meta(http_equiv="Content-Security-Policy", content=policy),
        is_site and link(rel="manifest", href=MANIFEST),
        is_site and link(rel="apple-touch-icon", href="reditum-192.png"),
        style[Markup(css)],
    ]
    top = [
        div("#too-old.paper.stack")[_in_each_language("too-old")],
        script[Markup(codes[0])],
        progress("#starting", max=1, hidden=True),
        div("#keeping"),
    ]
    # The parts come last, so that the first screen shows while a large file is still being read.
    end = [
        _data("first-screens", _first_screens()),
        _data("worker", bundle(["worker.js"])),
        script[Markup(codes[1])],
        _data("parts", parts),
    ]
    page = _LINKED.sub("", page).replace("</head>", f"{fragment[head]}</head>")
    page = page.replace("<body>", f"<body>{fragment[top]}")
    return page.replace("</body>", f"{fragment[end]}</body>").encode()


def bundle(names: Iterable[str]) -> str:
    """These modules and all that they import as one script: a file may not load modules."""
    done: dict[str, str] = {}

    def add(name: str) -> str:
        variable = "$" + re.sub(r"\W", "_", name)
        if name not in done:
            code = _IMPORT.sub(lambda it: f"const {it[1] or '{}'} = {add(it[2])};", _source(name))
            exports, code = ", ".join(_EXPORT.findall(code)), _EXPORT.sub("", code)
            done[name] = f"const {variable} = (() => {{\n{code}return {{ {exports} }};\n}})();\n"
        return variable

    for name in names:
        add(name)
    return f'"use strict";\n{{\n{"".join(done.values())}}}\n'


def data_url(data: bytes, kind: str = "application/gzip") -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _source(name: str) -> str:
    """Our own `transport.js` takes the place of the server's."""
    file = FOLDER / name if (FOLDER / name).exists() else Path(PAGE_FOLDER, name)
    return file.read_text(encoding="utf-8")


def _first_screens() -> dict[str, object]:
    """Each language's first view and its gzipped assets, which show before Python has started."""
    views, names = {}, {}
    contents: dict[str, int] = {}
    for language in shipped_languages():
        runner = Runner(language)
        runner.start()
        views[language] = view = json.loads(runner.view() or "")
        view["starting"] = runner.say("keeping.starting")
        for name in ("icon.svg", *_ASSET.findall("".join(view["parts"].values()))):
            data, kind = runner.asset(name)
            names[name] = contents.setdefault(
                data_url(gzip.compress(data, mtime=0), kind), len(contents)
            )
    return {"views": views, "names": names, "contents": list(contents)}


def _in_each_language(key: str) -> list[Element]:
    all_words = (Words(language, folder=WORDS_FOLDER) for language in shipped_languages())
    return [p(lang=words.language)[words.say(f"web.keeping.{key}")] for words in all_words]


def _data(name: str, value: object) -> Element:
    text = re.sub(r"<(?=[/!]|script)", r"\\u003c", json.dumps(value), flags=re.IGNORECASE)
    return script(f"#{name}", type="application/json")[Markup(text)]


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
