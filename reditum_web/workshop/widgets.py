"""The small parts that the Print and Make screens share."""

from collections.abc import Mapping
from dataclasses import replace

from htpy import (
    Element,
    Node,
    b,
    button,
    div,
    fieldset,
    h1,
    header,
    legend,
    p,
    path,
    small,
    span,
    svg,
)

from reditum_print.art.own_pictures import picture_pixels
from reditum_print.art.theme import Theme
from reditum_print.edition import kit_words
from reditum_web.art import Asset
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import sender, target
from reditum_web.workshop.assets import offer
from reditum_web.workshop.drafts import Draft, Drafts
from referee.errors import Problem

_SIGNS = {
    "camera": "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
    "check": "M4 13l5 5L20 6",
    "download": "M12 3v12M7 11l5 5 5-5M4 20h16",
    "photo": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
    "printer": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "scales": "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "turn": "M19 13a7 7 0 1 1-4-7.3M13 2l4 4-4 4",
    "upload": "M12 16V4M7 8l5-5 5 5M4 20h16",
    "warning": "M12 3L2 20h20zM12 10v4M12 17v.1",
    "a4": "M6 2h9l4 4v16H6zM15 2v4h4",
    "letter": "M4 3h12l4 4v14H4zM16 3v4h4",
    "a3": "M1 4h22v16H1zM12 4v2M12 9v2M12 14v2",
    "fold": "M12 5L3 7v13l9-2 9 2V7zM12 5v13",
    "duplex": "M8 7h8v11H8zM3 11Q3 2 14 3M12 1l2 2-2 2M21 14q0 9-11 8M12 20l-2 2 2 1.5",
    "separate": "M2 5h8v14H2zM14 5h8v14h-8zM14 10l4-5M14 16l8-9M17 19l5-6",
    "none": "M7 4h11v16H7zM10 9h5M10 13h5",
}


def sign(name: str) -> Element:
    """A line icon that only these screens have."""
    return svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_SIGNS[name])]


def entry(where: str, style: str | None = None, **attributes: str | bool) -> Element:
    """A button that sends one of the workshop's entries, even while another is under way."""
    return button(type="button", class_=style, data_queue=f"workshop/{where}", **attributes)


def option(name: str, value: str, is_chosen: bool) -> Element:
    """A button that chooses a value, which is remembered for this device."""
    where = target("choose", name=name, value=value)
    return entry(where, id=f"{name}-{value}", aria_pressed=str(is_chosen).lower())


def switch(visit: Visit, name: str, style: str | None = None) -> Element:
    """A button that turns a choice on and off."""
    is_on = bool(remembered(visit, name))
    where = target("choose", name=name, value="" if is_on else "on")
    return entry(where, style, id=name, aria_pressed=str(is_on).lower())


def options(name: str, title: str, choices: Mapping[str, Node], chosen: object) -> Element:
    buttons = (option(name, value, value == str(chosen))[face] for value, face in choices.items())
    return fieldset(class_=["options", f"of-{name}"])[legend[title], div[buttons]]


def caption(title: str, about: str | None = None) -> Element:
    return span[b[title], about and [" ", small[about]]]


def fault(sentence: str) -> Element:
    return p(".fault")[sign("warning"), span[sentence]]


def worded(visit: Visit, problem: Problem) -> Problem:
    """The problem, or for one of the print kit's, one that the page's words can tell."""
    topic = problem.key.partition(".")[0]
    if topic in ("pocket", "box"):  # Their own words name the command's options.
        return Problem(f"web.print.no-{topic}")
    if topic not in ("type", "picture"):
        return problem
    words = kit_words(visit.words.language).renaming(visit.words.own_names)
    return Problem("web.print.problem", cause=problem.cause(words))


def chosen(visit: Visit, name: str, accepted: Mapping[str, object] | tuple[str, ...]) -> str:
    """What this device has chosen, or else the first of the accepted values."""
    value = visit.memory.get(f"workshop.{name}", "")
    return value if value in accepted else next(iter(accepted))


def remember(visit: Visit, name: str, value: str) -> None:
    visit.memory[f"workshop.{name}"] = value


def remembered(visit: Visit, name: str) -> str:
    return visit.memory.get(f"workshop.{name}", "")


def top_bar(visit: Visit, back: str, title: Node, *more: Node) -> Element:
    leave = sender(back, aria_label=visit.say("make.back"))[icon("back")]
    return header(".top")[leave, h1[title], more]


def open_draft(visit: Visit, key: str | None = None) -> Draft:
    """The one with this key, or else the one that this device works on."""
    draft = Drafts(visit.room).get(remembered(visit, "draft") if key is None else key)
    if draft is None:
        raise Problem("web.make.gone")
    return draft


def with_own_names(visit: Visit, draft: Draft) -> Visit:
    return replace(visit, words=draft.checked.spec.words(visit.words))


def theme_of(draft: Draft) -> Theme:
    return Theme.of(draft.checked.spec.look.colours, "full")


def source_address(visit: Visit, title: str) -> str:
    """Of a draft's picture as it was added."""
    drafts, kind = Drafts(visit.room), "image/png" if title.endswith(".png") else "image/jpeg"
    return offer(title, lambda: Asset(drafts.load(title) or b"", kind))


def fitting_orders(visit: Visit, draft: Draft) -> list[Element]:
    """Has the browser crop and encode the pictures that are not yet fitted to their pieces."""
    orders = []
    for subject in draft.unfitted():
        width, height = picture_pixels(subject)
        facts = {"draft": draft.key, "piece": subject, "of": draft.fitting(subject)}
        order = div(
            hidden=True,
            data_fit=target("workshop/fitted", **facts),
            data_source=source_address(visit, draft.source(subject) or ""),
            data_crop=" ".join(map(str, draft.files[subject].crop)),
            data_size=f"{width} {height}",
            data_ground=draft.ground(subject),
        )
        orders.append(order)
    return orders
