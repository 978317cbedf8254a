import random
import tomllib

import pytest

from referee.spec import HouseRules, load_spec, parse_spec
from referee.spec.picture_files import Crop
from referee.spec.writing import new_text, with_map, with_picture, with_rules, with_values

QUICK, LAIR = load_spec("quick"), load_spec("lair")
STYLES = {
    "bare": "",
    "dotted": """[print] # one
colours.red = "#f48fb1" # two
title = "A"
cards.speed.title = "Carpet"
# three
colours.wall = "#111111"
cards.speed.line = "fast"
cards.exit.title.de = "Tür"
""",
    "tables": """[print.cards.speed] # one
title = "Carpet" # two
[rules]
# three
Schatz = "zur-mitte"
[print.Colours]
RED = "#f48fb1"
[print]
title = { en = "A", de = "B" }
""",
    "only below": "# one\n[print.cards.speed]\n# two\ntitle = 'Carpet'\n# three\n",
    "inline": 'print = { cards = { speed = { title = "Carpet" } } } # one\n# two\n# three',
    "top": 'print.title = "A" # one\nrules.speed = 3 # two\nprint.seats.red = "Fox"\n# three\n',
    "curly": "[print] # one\ntitle = “A” # two\n# three\n",
}
TEXTS = [
    "title",
    "author",
    "seats.red",
    "seats.white",
    "piles.blue",
    *(f"cards.{card}.{part}" for card in ("speed", "exit", "blank") for part in ("title", "text")),
]


def flat(table, path=""):
    found = {}
    for key, value in table.items():
        here = path + key.lower()
        is_table = isinstance(value, dict) and not {"en", "de"} & value.keys()
        found |= flat(value, f"{here}.") if is_table else {here: value}
    return found


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", range(6))
def test_a_change_touches_nothing_else_however_the_spec_is_written(style, seed):
    rng = random.Random(seed)
    text = with_values(f"{QUICK.text}\n{STYLES[style]}", {"name": "own"})
    expected = flat(tomllib.loads(text))
    for _ in range(15):
        key = f"print.{rng.choice(TEXTS)}"
        value = rng.choice(['a "b" \\ #c', "Käthe\n[x]", {"en": "E", "de": "D"}, None])
        text = with_values(text, {key: value})
        expected = {k: v for k, v in (expected | {key: value}).items() if v is not None}
        assert flat(tomllib.loads(text)) == expected
    parse_spec(text)


@pytest.mark.parametrize("style", STYLES)
def test_comments_outlive_a_new_map_rules_and_pictures(style):
    text = f"# top\n{QUICK.text}\n{STYLES[style]}"
    rules = HouseRules(start="cards", speed=4)
    text = with_rules(with_map(text, LAIR.board.drawing), rules)
    text = with_values(text, {"print.colours.red": "#123456", "print.title": "New"})
    text = with_picture(with_picture(text, "cover", "a.jpg"), "speed", "b.jpg", Crop(0, 1, 2))
    spec = parse_spec(text)
    assert (spec.board.drawing, spec.rules) == (LAIR.board.drawing, rules)
    assert spec.look.colours["red"] == "#123456"
    crops = {subject: (file.name, file.crop) for subject, file in spec.look.pictures.items()}
    assert crops == {"cover": ("a.jpg", Crop()), "speed": ("b.jpg", Crop(0, 1, 2))}
    comments = ["# top", *(["# one", "# two", "# three"] if STYLES[style] else [])]
    assert [comment for comment in comments if comment not in text] == []


def test_the_map_stays_readable():
    assert new_text("quick", QUICK.board.drawing).split() == QUICK.text.split()
    assert with_map(QUICK.text, QUICK.board.drawing) == QUICK.text
