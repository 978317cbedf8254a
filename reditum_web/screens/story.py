"""Turns told in sentences, and after them the rules behind them."""

import re
from collections.abc import Iterable, Sequence

from htpy import Element, Node, div, h3, li, ol, p, small

from reditum_web.screens.widgets import Screen, opener, target
from referee.narration import LogPart, citation, tell_event, tell_heading
from referee.narration.events import ROUTINE
from referee.rules import STAY, Action, Event

_CITED_RULE = re.compile(r"(?<=[ (\[])(\d{1,2}\.\d{1,2})(?![\d%])")


def turn_list(screen: Screen, parts: Iterable[LogPart]) -> Element:
    return ol(".turns")[(li[told_turn(screen, part)] for part in parts)]


def told_turn(screen: Screen, part: LogPart, links: bool = True) -> Element:
    sentences = " ".join(tell_event(event, screen.words, cite=False) for event in part.events)
    told = p[sentences, " ", cited_rules(screen, part.events, links)]
    return div(class_=["turn", part.seat])[h3[tell_heading(part, screen.words)], told]


def cited_rules(screen: Screen, events: Sequence[Event], links: bool = True) -> Node:
    """Each rule behind these events, once. With `links`, it is a button that opens the rule."""
    ruled = {event.rule: event for event in events if event.rule and event.kind not in ROUTINE}
    sources = {rule: citation(event, screen.words) for rule, event in ruled.items()}
    return [
        (rule_link(rule, source.strip("[]")) if links else small[source], " ")
        for rule, source in sources.items()
    ]


def told_action(screen: Screen, action: Action) -> str:
    """In a few words, as on a button."""
    verb, args = action
    return screen.say(f"action.{verb}{'-stays' * (args == STAY)}", last=args[-1:], cards=args)


def with_rule_links(text: str) -> Node:
    """Each rule's number that the text cites is a button."""
    parts = _CITED_RULE.split(text)
    return [rule_link(part, part) if index % 2 else part for index, part in enumerate(parts)]


def rule_link(number: str, text: str) -> Element:
    return opener(target("ask", question=number), "rule")[text]
