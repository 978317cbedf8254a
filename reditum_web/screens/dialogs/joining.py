"""The code with which phones join, and the choice of language."""

from htpy import Element, Node, div, p, small, span
from markupsafe import Markup

from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, bullets, folded, opener, sender, target
from referee.words import languages


def join(visit: Visit) -> Dialog:
    visit.require_host()
    room, title = visit.room, visit.say("join.title")
    if room.network is None:
        return Dialog(title, p[visit.say("join.needs-server")])
    if not room.network.is_open:
        return Dialog(title, p[room.network.as_launched(visit.say("join.needs-lan"))])
    addresses = room.network.addresses()
    if not addresses:
        return Dialog(title, p[visit.say("join.no-network")], 2000)
    ip = visit.text("ip") if visit.text("ip") in addresses else next(iter(addresses))
    shared = visit.text("shared") or None
    others = (
        opener(target("join", ip=one, shared=shared), aria_pressed=str(one == ip).lower())[
            one, small[adapter]
        ]
        for one, adapter in addresses.items()
    )
    address = room.address(ip, is_host=bool(shared))
    about = [
        p[visit.say("join.scan-shared" if shared else "join.scan")],
        p(".address")[address],
        p[icon("phone"), " ", visit.say("join.guests", count=len(room.guests))],
    ]
    switch = opener(target("join", ip=ip, shared=None if shared else 1))
    checks = bullets(visit.words.lines("web.join.checks"))
    body: list[Node] = [
        div(".code")[_qr_code(visit, address), div(".stack")[about]],
        len(addresses) > 1 and [p[visit.say("join.addresses")], div(".row")[others]],
        switch[visit.say("join.for-phones" if shared else "join.for-shared")],
        folded(visit.say("join.nobody"), checks, is_open=True),
    ]
    return Dialog(title, body, "changes")


def _qr_code(visit: Visit, address: str) -> Element:
    import segno  # Only the server has it.

    code = Markup(segno.make_qr(address).svg_inline(omitsize=True))
    return span(role="img", aria_label=visit.say("join.code"))[code]


def language_buttons(visit: Visit) -> Node:
    return [
        sender(target("language", language=language), lang=language)[
            icon("language"), visit.words.speaking(language).say("web.language")
        ]
        for language in languages()
        if language != visit.words.language
    ]
