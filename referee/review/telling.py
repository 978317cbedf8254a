"""A review in words, as a graph in plain characters, and as JSON."""

from referee.bots.hints.reasons import reasons
from referee.narration import tell_events
from referee.review.chances import NOISE, Moment, PlayedTurn
from referee.review.reviewing import Review, before_move
from referee.rules import STAY, Action
from referee.words import Words

_ROWS = 3
_CELL = " .:"
"""Empty, half full and full."""
_MARGIN = 7
_WIDEST_TURN = 3
_LABEL = 5


def tell_review(review: Review, words: Words, width: int = 79) -> list[str]:
    """Only the graph is fitted to `width`."""
    if not review.turns:
        return [words.say("review.no-turns")]
    lines = [words.say("review.chances"), *_graph(review, words, width), ""]
    for moment in review.moments:
        lines += [tell_heading(moment, words), *(f"  {line}" for line in tell_why(moment, words))]
    return [*lines, *tell_no_mistake(review, words), "", *tell_limits(review, words)]


def review_json(review: Review, words: Words) -> dict[str, object]:
    return {
        "turns": [
            {"turn": turn.number, "seat": turn.seat, "chances": _rounded(review.seats, turn)}
            for turn in review.turns
        ],
        "moments": [
            {
                "turn": moment.turn,
                "seat": moment.seat,
                "kind": moment.kind,
                "swing": round(moment.swing, 4),
                "heading": tell_heading(moment, words),
                "why": " ".join(tell_why(moment, words)),
                "played": list(map(str, moment.played)),
                "better": list(map(str, moment.better)),
            }
            for moment in review.moments
        ],
        "finished": review.finished,
    }


def tell_heading(moment: Moment, words: Words) -> str:
    key = "choice" if moment.kind == "choice" else "good-luck" if moment.swing > 0 else "bad-luck"
    points = round(100 * abs(moment.swing))
    return words.say(f"review.{key}", number=moment.turn, seat=moment.seat, points=points)


def tell_why(moment: Moment, words: Words) -> list[str]:
    """What happened, or the move that was played and the better one."""
    if moment.position is None:
        return [tell_events(moment.events, words)]
    choices = {"played": moment.played, "better": moment.better}
    starts = [(before_move(moment.position, line), line[-1]) for line in choices.values()]
    if moment.played[:-1] == moment.better[:-1]:
        whys = reasons(starts[0][0], [move for _, move in starts], words)
    else:
        whys = [reasons(position, [move], words)[0] for position, move in starts]
    if whys[0] == whys[1]:
        whys[1] = words.say("review.played-out")
    return [
        words.say(f"review.{key}", moves=[_tell_move(one, words) for one in actions], why=why)
        for (key, actions), why in zip(choices.items(), whys, strict=True)
    ]


def tell_no_mistake(review: Review, words: Words) -> list[str]:
    if any(moment.kind == "choice" for moment in review.moments):
        return []
    return [words.say("review.no-mistake" if review.moments else "review.no-moment")]


def tell_limits(review: Review, words: Words) -> list[str]:
    keys = ["estimated"] if review.finished else ["estimated", "unfinished"]
    return [words.say(f"review.{key}", points=round(100 * NOISE)) for key in keys]


def _tell_move(action: Action, words: Words) -> str:
    key = f"{action.verb}-stays" if action.args == STAY else action.verb
    place = action.args[-1] if action.args else None
    return words.say(f"review.move.{key}", place=place, cards=action.args)


def _rounded(seats: tuple[str, ...], turn: PlayedTurn) -> dict[str, float]:
    """The greatest takes up the error of rounding, so that they add up to 1."""
    chances = {seat: round(chance, 4) for seat, chance in zip(seats, turn.after, strict=True)}
    leader = max(chances, key=chances.__getitem__)
    chances[leader] = round(chances[leader] + 1 - sum(chances.values()), 4)
    return chances


def _graph(review: Review, words: Words, width: int) -> list[str]:
    """A strip for each player, over an axis that points at the moments and the last turn."""
    turns, marks = review.turns, [moment.turn for moment in review.moments]
    columns = max(min(width - _MARGIN - _LABEL, _WIDEST_TURN * len(turns)), 1)
    shown = [turns[((column + 1) * len(turns) - 1) // columns] for column in range(columns)]
    lines = []
    for player, seat in enumerate(review.seats):
        lines.append(words.say("review.strip", seat=seat))
        chances = [turn.after[player] for turn in shown]
        # In half cells. Only a player without any chance has none.
        heights = [max(round(chance * 2 * _ROWS), chance > 0) for chance in chances]
        for row in reversed(range(_ROWS)):
            label = {0: words.percent(0), _ROWS - 1: words.percent(1)}.get(row, "")
            cells = (_CELL[min(max(height - 2 * row, 0), 2)] for height in heights)
            lines.append(f"{label:>{_MARGIN - 2}} |{''.join(cells)}".rstrip())
    axis = ""
    for number in sorted({turns[0].number, *marks, turns[-1].number}):
        column = sum(turn.number < number for turn in shown)
        if column >= len(axis):
            axis = f"{axis.ljust(column)}^{number}"
    return [*lines, f"{words.say('review.axis'):>{_MARGIN - 2}}  {axis}"]
