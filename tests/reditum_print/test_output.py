"""The ready-to-print kits in `output/` are what the code draws today."""

from pathlib import Path

import pytest

from tests.reditum_print import pdfs
from tests.reditum_print.kits import kit
from tools.ready_kits import kept_files, ready_kits

OUTPUT = Path(__file__).parents[2] / "output"
READY = {choices.name: choices for choices in ready_kits()}
STALE = "output/ is stale: run python -m tools.ready_kits"


def look_alike(one, other):
    """Another zlib packs the same pages into other bytes, so render those that differ."""
    if one == other:
        return True
    if pdfs.texts(one) != pdfs.texts(other):
        return False
    pages = zip(pdfs.renders(one, per_mm=3), pdfs.renders(other, per_mm=3), strict=True)
    return all(pdfs.difference(*pair, blur=1) <= 2 for pair in pages)


@pytest.mark.parametrize("folder", READY)
def test_ready_kit_is_not_stale(folder):
    for name, fresh in kept_files(READY[folder]).items():
        kept = (OUTPUT / folder / name).read_bytes()
        current = kept == fresh if name.endswith(".svg") else look_alike(kept, fresh)
        assert current, f"{name}: {STALE}"


def test_changed_colour_counts_as_stale_and_changed_packing_does_not():
    tokens = kit()["tokens.pdf"]
    assert look_alike(tokens, tokens + b"\n")
    assert not look_alike(tokens, kit(ink="low")["tokens.pdf"])
