"""`run.py app`: the page with no server, as one file and as a site."""

import hashlib
import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from reditum_print.writers.png import raster
from reditum_web.art import Art
from reditum_web.standalone.document import MANIFEST, data_url, document
from reditum_web.standalone.parts import FOLDER, worker_parts
from referee.own_files import check_replaceable
from referee.safe_files import reporting, writable_folder, write_together
from referee.spec import load_spec

_TABLE_COLOUR = "#2f4358"


def app(
    context: typer.Context, out: Annotated[str, typer.Option(metavar="DIR")] = "output/app"
) -> None:
    print(context.obj.say("web.build.working"), flush=True)
    file, site = Path(out, "reditum.html").absolute(), Path(out, "site").absolute()
    check_replaceable({str(file): b"", str(site / "index.html"): b""})
    writable_folder(str(site))
    parts = worker_parts()
    inline = {name: (data_url(data), len(data)) for name, data in parts.items()}
    files = {site / name: data for name, data in site_files(parts).items()}
    files[file] = document(inline, is_site=False)
    write_together({str(path): data for path, data in files.items()})
    for path in set(site.glob("reditum-*.bin")) - files.keys():
        with reporting(str(path)):
            path.unlink()
    megabytes = context.obj.number(len(files[file]) / 1e6, 1)
    print(context.obj.say("web.build.done", file=file, megabytes=megabytes, site=site))


def site_files(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """A part is named by its content, so that no cache can mix two versions."""
    names = {name: f"reditum-{_digest(data)}.bin" for name, data in parts.items()}
    files = {names[name]: data for name, data in parts.items()}
    files |= {f"reditum-{size}.png": _icon(size) for size in (192, 512)}
    files[MANIFEST] = (FOLDER / MANIFEST).read_bytes()
    addresses = {name: (names[name], len(data)) for name, data in parts.items()}
    files["index.html"] = document(addresses, is_site=True)
    release = {"version": _digest(files["index.html"]), "files": list(files)}
    worker = (FOLDER / "service-worker.js").read_text(encoding="utf-8")
    files["reditum-offline.js"] = f"const RELEASE = {json.dumps(release)};\n{worker}".encode()
    return files


def _icon(size: int) -> bytes:
    """The chest, small enough for any shape that a home screen cuts it to."""
    chest = Art(load_spec("standard"), "en").pictures["chest"]()
    drawn = raster(chest, 0.66 * size / max(chest.width, chest.height), see_through=True)
    icon, file = Image.new("RGB", (size, size), _TABLE_COLOUR), io.BytesIO()
    icon.paste(drawn, ((size - drawn.width) // 2, (size - drawn.height) // 2), drawn)
    icon.save(file, "PNG")
    return file.getvalue()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
