"""A request to the Print or Make screen, what its device has chosen, and the buttons for that."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from htpy import Element, Node, b, button, div, h1, header, p, small, span

from reditum_print.edition import kit_words
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import group, icon, sender, target
from reditum_web.workshop.drafts import Draft, Drafts
from referee.errors import Problem
from referee.spec import Spec

_LONGEST_CHOICE = 80


class HostVisit(Visit):
    @property
    def language(self) -> str:
        return self.device.language

    def remember(self, name: str, value: str) -> None:
        self.memory[f"workshop.{name}"] = value

    def remembered(self, name: str) -> str:
        return self.memory.get(f"workshop.{name}", "")

    def choose(self) -> None:
        """Any value is remembered, since `chosen` checks it."""
        name, value = self.text("name"), self.text("value")
        self.require(name.isalpha() and len(name + value) <= _LONGEST_CHOICE, "unreadable")
        self.remember(name, value)

    def chosen(self, name: str, accepted: Collection[str]) -> str:
        """What this device has chosen, or else the first of the accepted values."""
        value = self.remembered(name)
        return value if value in accepted else next(iter(accepted))

    @property
    def drafts(self) -> Drafts:
        return Drafts(self.room)

    @cached_property
    def draft(self) -> Draft:
        """The one that the request names, or else the one that this device works on."""
        key = self.text("draft") if "draft" in self.fields else self.remembered("draft")
        if draft := self.drafts.get(key):
            return draft
        raise Problem("web.make.gone")

    @cached_property
    def boards(self) -> dict[str, Spec]:
        return self.room.boards()

    def change(self, changed: Callable[[str], str]) -> None:
        """Change the draft's text, as a part of the request's `step`."""
        self.draft.change(changed, self.text("step"))

    def worded(self, problem: Problem) -> Problem:
        """The problem, or for one of the print kit's, one that the page's words can tell."""
        topic = problem.key.partition(".")[0]
        if topic in ("pocket", "box"):  # Their own words name the command's options.
            return Problem(f"web.print.no-{topic}")
        if topic not in ("type", "picture"):
            return problem
        words = kit_words(self.language).renaming(self.words.own_names)
        return Problem("web.print.problem", cause=problem.cause(words))

    def switch(self, name: str, style: str | None = None) -> Element:
        """A button that turns a choice on and off."""
        is_on = bool(self.remembered(name))
        where = target("choose", name=name, value="" if is_on else "on")
        return entry(where, style, id=name, aria_pressed=str(is_on).lower())

    def top_bar(self, back: str, title: Node, *more: Node) -> Element:
        leave = sender(back, aria_label=self.say("make.back"))[icon("back")]
        return header(".top")[leave, h1[title], more]


def host_visit(visit: Visit) -> HostVisit:
    """With the usual names and pictures, whatever game is open."""
    return HostVisit(**vars(visit.without_game()))


def entry(where: str, style: str | None = None, **attributes: str | bool) -> Element:
    """A button that sends one of the workshop's entries, even while another is under way."""
    return button(type="button", class_=style, data_queue=f"workshop/{where}", **attributes)


def option(name: str, value: str, is_chosen: bool) -> Element:
    """A button that chooses a value, which is remembered for this device."""
    where = target("choose", name=name, value=value)
    return entry(where, id=f"{name}-{value}", aria_pressed=str(is_chosen).lower())


def options(name: str, title: str, choices: Mapping[str, Node], chosen: object) -> Element:
    buttons = [option(name, value, value == str(chosen))[choices[value]] for value in choices]
    return group(title, div[buttons], style=f"options of-{name}")


def caption(title: str, about: str | None = None) -> Element:
    return span[b[title], about and [" ", small[about]]]


def fault(sentence: str) -> Element:
    return p(".fault")[icon("warning"), span[sentence]]
