"""A report as JSON, and back."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from referee.bots import LEVELS
from referee.errors import Problem, Unreadable
from referee.simulation.estimates import Estimate
from referee.simulation.report import Figures, Report, Run, figure_names, is_share
from referee.simulation.trial import GAMES, TURN_CAPS
from referee.spec import SEATS, Board, HouseRules
from referee.spec.deck import PILE_OF
from referee.spec.house_rules import CHOICES
from referee.spec.maps import board_of
from referee.spec.reading import MAX_NAME
from referee.typed_text import decode, excerpt, read_bytes
from referee.words import languages

FORMAT = 1
MAX_BYTES = 4 * 1024 * 1024
_EXAMPLES = ("shortest", "typical", "longest")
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
        "figures": _figures_data(run.figures),
        "differences": _figures_data(run.differences),
        "lengths": run.lengths,
        "examples": run.examples,
        "visits": run.visits,
        "fights": run.fights,
        "reached": run.reached,
        **({"names": run.names} if run.names else {}),
    }


def _figures_data(figures: Figures) -> dict[str, object]:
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
    if len(nodes) not in (1, 2):
        raise root["runs"].fault()
    runs = tuple(_run(node, compared=node is not nodes[0]) for node in nodes)
    if runs[0].bots.keys() != runs[-1].bots.keys():
        raise nodes[-1]["bots"].fault()
    games, turn_cap = root["games"].whole(*GAMES), root["turn_cap"].whole(*TURN_CAPS)
    return Report(games, root["seed"].whole(), turn_cap, runs)


class _Node:
    """A JSON value that knows its path, so that a message can name it."""

    def __init__(self, value: Any, path: str) -> None:
        self.value = value
        self.path = path

    def __getitem__(self, key: str) -> "_Node":
        node = _Node(self._expect(dict).get(key), f"{self.path}.{excerpt(key)}".lstrip("."))
        if node.value is None:
            raise node.fault()
        return node

    def optional(self, key: str) -> "_Node":
        """A table that a file of this format need not have."""
        return self[key] if key in self else _Node({}, key)

    def __contains__(self, key: str) -> bool:
        return key in self._expect(dict)

    def names(self, accepted: Collection[str]) -> list[str]:
        for name in self._expect(dict):
            if name not in accepted:
                raise self[name].fault()
        return list(self.value)

    def listed(self) -> list["_Node"]:
        return [_Node(item, f"{self.path}[{at}]") for at, item in enumerate(self._expect(list))]

    def text(self) -> str:
        return str(self._expect(str))

    def number(self, least: float, most: float) -> float:
        if type(self.value) not in (int, float) or not least <= self.value <= most:
            raise self.fault()
        return float(self.value)

    def whole(self, least: int = 0, most: int = _HUGE) -> int:
        if self.number(least, most) % 1:
            raise self.fault()
        return int(self.value)

    def counts(self, accepted: Collection[str]) -> dict[str, int]:
        return {name: self[name].whole() for name in self.names(accepted)}

    def fault(self) -> Unreadable:
        return Unreadable("simulation.damaged", key=self.path)

    def _expect(self, kind: type) -> Any:
        if not isinstance(self.value, kind):
            raise self.fault()
        return self.value


def _run(node: _Node, compared: bool) -> Run:
    board, bots = _board(node["map"]), _bots(node["bots"])
    lengths = node["lengths"].counts({str(turns + 1) for turns in range(TURN_CAPS[1])})
    if not any(lengths.values()):
        raise node["lengths"].fault()
    return Run(
        node["board"].text()[:MAX_NAME],
        board,
        _rules(node["rules"]),
        bots,
        _figures(node["figures"], bots, signed=False),
        _figures(node["differences"], bots, signed=True) if compared else {},
        {int(turns): games for turns, games in lengths.items()},
        {kind: node["examples"][kind].whole() for kind in _EXAMPLES},
        node["visits"].counts(board.steps),
        node["fights"].counts(board.fields),
        node.optional("reached").counts(board.fields),
        _names(node.optional("names")),
    )


def _names(node: _Node) -> dict[str, dict[str, str]]:
    """Those in a language that is not installed are left out."""
    return {
        key: {code: node[key][code].text()[:MAX_NAME] for code in languages() if code in node[key]}
        for key in node.names((*PILE_OF, *SEATS))
    }


def _board(node: _Node) -> Board:
    try:
        return board_of([row.text() for row in node.listed()])
    except Problem:
        raise node.fault() from None


def _bots(node: _Node) -> dict[str, str]:
    bots = {seat: node[seat].text() for seat in node.names(SEATS)}
    if len(bots) < 2 or not set(bots.values()) <= set(LEVELS):
        raise node.fault()
    return bots


def _rules(node: _Node) -> HouseRules:
    rules = HouseRules()
    for name in node.names(CHOICES):
        try:
            rules = rules.with_rule(name, node[name].value)
        except Problem:
            raise node[name].fault() from None
    return rules


def _figures(node: _Node, bots: Mapping[str, str], signed: bool) -> Figures:
    def estimate(group: str, name: str) -> Estimate:
        # The interval of a difference can reach a little past what the difference itself can be.
        most = (1 + signed) if is_share(group, name) else _HUGE
        parts = node[group][name]
        found = Estimate(*(parts[part].number(-most * signed, most) for part in Estimate._fields))
        if not found.low <= found.value <= found.high:
            raise parts.fault()
        return found

    groups = figure_names(bots)
    dragons = node.optional("dragons")
    groups["dragons"] = tuple(name for name in groups["dragons"] if name in dragons)
    return {
        group: {name: estimate(group, name) for name in names} for group, names in groups.items()
    }
