"""How long the games took, as a histogram."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate, count

from reditum_print.art.outlines import polygon
from reditum_print.art.theme import WHITE, mix
from reditum_print.charts.style import QUIET, RULE, SERIES, below_heading, heading, label, line
from reditum_print.drawing.shapes import Box, Paint, Path, Shape
from referee.simulation import Report
from referee.simulation.wording import show_estimate
from referee.words import Words

_BINS = 40
_SHOWN = 0.995
"""The share of games before the last bin, so that a few endless ones do not squash the rest."""


def length_chart(report: Report, box: Box, words: Words) -> Iterator[Shape]:
    yield from heading(box, words.say("chart.lengths"))
    x, y, width, height = below_heading(box)
    plot = Box(x + 8, y + 2, width - 11, height - 9)
    longest = max(_longest_shown(run.lengths) for run in report.runs)
    step = _round_step(longest / _BINS)
    bins = longest // step + 2
    series = [_shares(run.lengths, step, bins) for run in report.runs]
    top = max(map(max, series))
    outlines = [_outline(shares, plot, top) for shares in series]
    for outline, colour in zip(outlines, SERIES, strict=False):
        yield Path(polygon(outline), Paint(mix(colour, WHITE, 0.7)))
    yield from _axes(plot, bins * step, top, words)
    for outline, colour in zip(outlines, SERIES, strict=False):
        yield line(*outline, colour=colour, width=0.45)
    for index, (run, colour) in enumerate(zip(report.runs, SERIES, strict=False)):
        median = run.figures["game"]["median_turns"]
        at = plot.x + plot.width * min(1, (median.value + 0.5) / (bins * step))
        yield line((at, plot.y), (at, plot.y + plot.height), colour=colour, width=0.4, dashed=True)
        turns = show_estimate("game", "median_turns", median, words)[0]
        right, middle = plot.x + plot.width, box.y + 3
        right -= 25 * (len(report.runs) - 1 - index)
        yield line(
            (right - 21, middle), (right - 17, middle), colour=colour, width=0.4, dashed=True
        )
        yield label(right - 16, middle, words.say("chart.median", turns=turns), colour=QUIET)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _longest_shown(lengths: Mapping[int, int]) -> int:
    ordered = sorted(lengths)
    reached = list(accumulate(lengths[turns] for turns in ordered))
    return next(
        t for t, games in zip(ordered, reached, strict=True) if games >= _SHOWN * reached[-1]
    )


def _shares(lengths: Mapping[int, int], step: int, bins: int) -> list[float]:
    games: Counter[int] = Counter()
    for turns, number in lengths.items():
        games[min(turns // step, bins - 1)] += number
    return [games[index] / games.total() for index in range(bins)]


def _outline(shares: list[float], plot: Box, top: float) -> list[tuple[float, float]]:
    floor, pitch = plot.y + plot.height, plot.width / len(shares)
    steps = [
        (plot.x + (index + side) * pitch, floor - plot.height * share / top)
        for index, share in enumerate(shares)
        for side in (0, 1)
    ]
    return [(plot.x, floor), *steps, (plot.x + plot.width, floor)]


def _axes(plot: Box, turns: int, top: float, words: Words) -> Iterator[Shape]:
    floor, right = plot.y + plot.height, plot.x + plot.width
    for percent in range(0, int(100 * top) + 1, _round_step(100 * top / 5)):
        y = floor - plot.height * percent / 100 / top
        yield line((plot.x, y), (right, y), colour=RULE, width=0.15)
        yield label(plot.x - 1, y, words.say("simulation.percent", number=percent), "end", QUIET)
    for tick in range(0, turns + 1, _round_step(turns / 9)):
        x = plot.x + plot.width * tick / turns
        yield line((x, floor), (x, floor + 0.9), colour=QUIET)
        yield label(x, floor + 2.8, str(tick), "middle", QUIET)
    yield label(plot.x + plot.width / 2, floor + 6, words.say("chart.turns"), "middle", QUIET)
