"""A review: the graph of everyone's chances, and the moments that decided the game."""

from htpy import Element, Node, div, g, h3, li, line, ol, p, polyline, small, span, svg, text

from reditum_web.screens.widgets import Screen
from referee.review import Review
from referee.review.telling import tell_heading, tell_limits, tell_no_mistake, tell_why
from referee.spec import SEATS

_DASHES = dict(zip(SEATS, (None, "9 6", "1 6", "12 6 1 6"), strict=True))
"""So that no line depends on its colour."""


def told_review(screen: Screen, review: Review) -> Node:
    words = screen.words
    if not review.turns:
        return p[words.say("review.no-turns")]
    moments = []
    for moment in review.moments:
        heading, why = tell_heading(moment, words), " ".join(tell_why(moment, words))
        moments.append(li(class_=["turn", moment.seat])[h3[heading], p[why]])
    return [
        p[words.say("review.chances")],
        _graph(screen, review),
        div(".row")[(_sample(screen, seat) for seat in review.seats)],
        ol(".turns")[moments],
        (p[note] for note in tell_no_mistake(review, words)),
        (small[note] for note in tell_limits(review, words)),
    ]


def _graph(screen: Screen, review: Review) -> Element:
    chances = [review.turns[0].before, *(turn.after for turn in review.turns)]
    count = len(review.turns)

    def curve(player: int, seat: str) -> Element:
        points = " ".join(f"{x},{100 * (1 - now[player]):.1f}" for x, now in enumerate(chances))
        return polyline(points=points, class_=seat, stroke_dasharray=_DASHES[seat])

    def upright(turn: int) -> Element:
        x = f"{100 * turn / count:.1f}%"
        return g[
            line(".moment", x1=x, x2=x, y1="0", y2="100%"),
            text(x=x, y="100%", dy="1.1em", text_anchor="middle")[turn],
        ]

    def level(share: float) -> list[Element]:
        y = f"{1 - share:.0%}"
        label = text(x="-4", y=y, dy="0.3em", text_anchor="end")[screen.words.percent(share)]
        return [line(x1="0", x2="100%", y1=y, y2=y), label]

    return svg(".graph", role="img", aria_label=screen.words.say("review.chances"))[
        map(level, (0, 0.5, 1)),
        map(upright, dict.fromkeys(moment.turn for moment in review.moments)),
        svg(viewBox=f"0 0 {count} 100", preserveAspectRatio="none", overflow="visible")[
            (curve(*one) for one in enumerate(review.seats))
        ],
        line("#cursor", y1="0", y2="100%", x1="100%", x2="100%"),
    ]


def _sample(screen: Screen, seat: str) -> Element:
    stroke = line(x1="2", x2="100%", y1="50%", y2="50%", stroke_dasharray=_DASHES[seat])
    return span(class_=seat)[svg(".sample", aria_hidden="true")[stroke], screen.name(seat)]
