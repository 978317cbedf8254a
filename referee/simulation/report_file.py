"""A report as JSON, and back."""

import json
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from referee.errors import Problem, Unreadable
from referee.record.header import BOT_LEVELS
from referee.simulation.estimates import Estimate
from referee.simulation.figures import figure_names, is_share
from referee.simulation.trial import GAMES, TURN_CAPS, Figures, Report, Run
from referee.spec import SEATS, HouseRules
from referee.spec.deck import PILE_OF
from referee.spec.house_rules import CHOICES
from referee.spec.maps import board_of
from referee.spec.reading import MAX_NAME
from referee.typed_text import decode, excerpt, read_bytes
from referee.words import languages

FORMAT = 1
MAX_BYTES = 4 * 1024 * 1024
_HUGE = 10**20


def report_json(report: Report) -> str:
    """In ASCII, which every shell's `>` leaves readable."""
    runs = [run_data(run) for run in report.runs]
    return json.dumps({"format": FORMAT, **report._asdict(), "runs": runs})


def run_data(run: Run) -> dict[str, object]:
    return {
        "board": run.name,
        "map": run.board.drawing,
        "rules": run.rules.by_name(),
        "bots": run.bots,
        "figures": _rounded(run.figures),
        "differences": _rounded(run.differences),
        "lengths": run.lengths,
        "examples": run.examples,
        "visits": run.visits,
        "fights": run.fights,
        "reached": run.reached,
        **({"names": run.names} if run.names else {}),
    }


def _rounded(figures: Figures) -> dict[str, object]:
    return {
        group: {
            name: {part: round(float(number), 6) for part, number in estimate._asdict().items()}
            for name, estimate in estimates.items()
        }
        for group, estimates in figures.items()
    }


def load_report(path: str) -> Report:
    try:
        return parse_report(decode(read_bytes(path, MAX_BYTES)))
    except Problem as problem:
        raise problem.at(path) from None


def parse_report(text: str) -> Report:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable("simulation.not-json").at(line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Unreadable("simulation.not-json") from None
    if not isinstance(data, dict) or "format" not in data:
        raise Unreadable("simulation.not-a-report")
    root = _Node(data, "")
    if (version := root["format"].whole(1)) > FORMAT:
        raise Unreadable("simulation.newer", found=version, known=FORMAT)
    nodes = root["runs"].listed()
    root["runs"].check(len(nodes) in (1, 2))
    runs = tuple(_run(node, compared=node is not nodes[0]) for node in nodes)
    same_seats = runs[0].bots.keys() == runs[-1].bots.keys()
    nodes[-1]["bots"].check(same_seats)
    games, turn_cap = root["games"].whole(*GAMES), root["turn_cap"].whole(*TURN_CAPS)
    return Report(games, root["seed"].whole(), turn_cap, runs)


class _Node:
    """A JSON value that knows its path, so that a message can name it."""

    def __init__(self, value: Any, path: str) -> None:
        self.value = value
        self.path = path

    def fault(self) -> Unreadable:
        return Unreadable("simulation.damaged", key=self.path)

    def check(self, holds: bool) -> None:
        if not holds:
            raise self.fault()

    def __contains__(self, key: str) -> bool:
        self.check(isinstance(self.value, dict))
        return key in self.value

    def __getitem__(self, key: str) -> "_Node":
        value = self.value[key] if key in self else None
        node = _Node(value, f"{self.path}.{excerpt(key)}".lstrip("."))
        node.check(value is not None)
        return node

    def optional(self, key: str) -> "_Node":
        """A table that a file of this format need not have."""
        return self[key] if key in self else _Node({}, key)

    def items(self, accepted: Collection[str]) -> Iterator[tuple[str, "_Node"]]:
        self.check(isinstance(self.value, dict))
        for key in self.value:
            self[key].check(key in accepted)
            yield key, self[key]

    def listed(self) -> list["_Node"]:
        self.check(isinstance(self.value, list))
        return [_Node(item, f"{self.path}[{at}]") for at, item in enumerate(self.value)]

    def text(self) -> str:
        self.check(isinstance(self.value, str))
        return str(self.value)

    def number(self, least: float, most: float) -> float:
        self.check(type(self.value) in (int, float) and least <= self.value <= most)
        return float(self.value)

    def whole(self, least: int = 0, most: int = _HUGE) -> int:
        self.check(self.number(least, most).is_integer())
        return int(self.value)

    def counts(self, accepted: Collection[str]) -> dict[str, int]:
        return {key: node.whole() for key, node in self.items(accepted)}


def _run(node: _Node, compared: bool) -> Run:
    try:
        board = board_of([row.text() for row in node["map"].listed()])
    except Problem:
        raise node["map"].fault() from None
    rules = HouseRules()
    for name, value in node["rules"].items(CHOICES):
        try:
            rules = rules.with_rule(name, value.value)
        except Problem:
            raise value.fault() from None
    bots = {seat: level.text() for seat, level in node["bots"].items(SEATS)}
    node["bots"].check(len(bots) > 1 and set(bots.values()) <= set(BOT_LEVELS))
    lengths = node["lengths"].counts({str(turns + 1) for turns in range(TURN_CAPS[1])})
    node["lengths"].check(any(lengths.values()))
    # Names in a language that is not installed are left out.
    names = {
        key: {code: own[code].text()[:MAX_NAME] for code in languages() if code in own}
        for key, own in node.optional("names").items((*PILE_OF, *SEATS))
    }
    return Run(
        node["board"].text()[:MAX_NAME],
        board,
        rules,
        bots,
        _figures(node["figures"], bots, signed=False),
        _figures(node["differences"], bots, signed=True) if compared else {},
        {int(turns): games for turns, games in lengths.items()},
        {kind: node["examples"][kind].whole() for kind in ("shortest", "typical", "longest")},
        node["visits"].counts(board.steps),
        node["fights"].counts(board.fields),
        node.optional("reached").counts(board.fields),
        names,
    )


def _figures(node: _Node, seats: Iterable[str], signed: bool) -> Figures:
    def estimate(group: str, name: str) -> Estimate:
        # The interval of a difference can reach a little past what the difference itself can be.
        most = (1 + signed) if is_share(group, name) else _HUGE
        parts = node[group][name]
        found = Estimate(*(parts[part].number(-most * signed, most) for part in Estimate._fields))
        parts.check(found.low <= found.value <= found.high)
        return found

    groups = figure_names(seats)
    groups["dragons"] = [name for name in groups["dragons"] if name in node.optional("dragons")]
    return {group: {name: estimate(group, name) for name in groups[group]} for group in groups}
