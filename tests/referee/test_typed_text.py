"""Short files with all sorts of names read the same in each encoding that the docs promise."""

import pytest

from referee.typed_text import decode
from tests.referee.games import ROOT

NAMES = ("Käthe", "Jörg & Söhne", "ÄÖÜß", "Zoë", "„Æsa“ – €", "Ñ", "Łukasz", "Возо", "美咲", "👩‍🎨")
TEXTS = (
    'reditum 1\nboard quick\nplayers red green\nname red "NAME"\n',
    'reditum 1\nboard quick\nplayers red green\nname red "NAME"\n' + "roll 4\nknight stay\n" * 300,
    (ROOT / "layouts" / "quick.toml").read_text("utf-8") + '[print]\ntitle = "NAME"\n',
)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_name_is_never_misread(encoding):
    names = NAMES[:6] if encoding == "cp1252" else NAMES
    texts = [text.replace("NAME", name) + end for text in TEXTS for name in names for end in " \n"]
    texts += [text + "\n" for text in texts]
    assert [text[:90] for text in texts if decode(text.encode(encoding)) != text] == []
