import json
import re
from functools import cache
from itertools import combinations

import pytest

from reditum_print.art.theme import lightness
from reditum_print.charts.heat_map import heat_map
from reditum_print.charts.page import chart_page
from reditum_print.charts.panels import figure_table
from reditum_print.drawing.shapes import POINT, Box, Rect, Text
from reditum_print.drawing.type import CAP_HEIGHT, left_edge, text_width
from reditum_print.edition import kit_words
from referee.simulation import Trial
from referee.simulation.report_file import parse_report, report_json
from referee.simulation.workers import run_trial
from referee.spec import HouseRules, load_spec
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map
from referee.spec.maps import MapLine, parse_map
from tests.referee.simulation.trials import compared, setup, single


def one_turn():
    return run_trial(Trial((setup(players=2),), 1, 1, turn_cap=1), cores=1)


@cache
def everything_at_once():
    board = parse_map([MapLine(row, 1) for row in fresh_map(15, 1)])
    spec = load_spec("quick")._replace(name="Wide " * 16, board=board, shipped=False)
    rules = HouseRules(*(choices[-1] for choices in CHOICES.values()))
    setups = (setup(level="random")._replace(spec=spec, rules=rules), setup()._replace(rules=rules))
    return run_trial(Trial(setups, 2, 2**64 - 1, turn_cap=3000), cores=1)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("report", [single, compared, one_turn, everything_at_once])
def test_no_text_touches_another_or_leaves_the_page(report, paper, language):
    page = chart_page(report(), kit_words(language), paper)
    (group,) = page.shapes
    boxes = []
    for text in (shape for shape in group.shapes if isinstance(shape, Text)):
        width, height = text_width(text.text, text.size, text.face), text.size * POINT * CAP_HEIGHT
        boxes.append((text.text, Box(left_edge(text), text.y - height, width, height)))
        assert 6 < group.x + group.scale * left_edge(text) < page.width - 6 - group.scale * width
        assert group.y + group.scale * text.y < page.height - 6
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == []


def test_bars_are_as_long_as_their_figures():
    shapes = figure_table(single(), "seat_wins", Box(0, 0, 90, 40), kit_words("en"))
    widths = [shape.box.width for shape in shapes if isinstance(shape, Rect)]
    shares = [share.value for share in single().runs[0].figures["seat_wins"].values()]
    assert [width / sum(widths) for width in widths] == pytest.approx(shares)


def test_the_busiest_field_is_the_darkest_and_lies_where_it_does_on_the_board():
    board = load_spec("quick").board
    shapes = heat_map(board, {"F1": 4, "B7": 1}, 4, "", Box(0, 0, 76.4, 85.4), kit_words("en"))
    fields = [shape for shape in shapes if isinstance(shape, Rect) and shape.box.width > 9]
    hottest, next_hottest = sorted(
        fields[: len(board.fields)], key=lambda r: lightness(r.paint.fill)
    )[:2]
    assert hottest.box == pytest.approx((53.2, 3.2, 10, 10))
    assert next_hottest.box == pytest.approx((13.2, 63.2, 10, 10))


@pytest.mark.parametrize("figure", [0, 5e-324, 1e-308, 1e-9, 1])
@pytest.mark.parametrize("count", [0, 10**20])
def test_any_figures_that_a_report_may_hold_are_drawn_on_the_page(figure, count):
    data = json.loads(report_json(compared()))
    for run in data["runs"]:
        for group in (*run["figures"].values(), *run["differences"].values()):
            group.update(dict.fromkeys(group, dict.fromkeys(("value", "low", "high"), figure)))
        run["visits"] = dict.fromkeys(run["visits"], count)
        run["lengths"] = {"1": count, "2": 1}
    page = chart_page(parse_report(json.dumps(data)), kit_words("en"))
    assert not re.search(r"\b(inf|nan)\b", repr(page))
    bars = [shape.box for shape in page.shapes[0].shapes if isinstance(shape, Rect)]
    assert all(0 <= bar.x <= bar.x + bar.width <= page.width for bar in bars)
