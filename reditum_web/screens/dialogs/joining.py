"""The code with which phones join, and the choice of language."""

from htpy import Element, Node, details, div, li, p, path, small, summary, svg, ul

from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, opener, sender, target
from referee.words import languages

_QUIET_ZONE = 4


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
    return Dialog(
        title,
        [
            div(".code")[
                qr_code(address, visit.say("join.code")),
                div(".stack")[
                    p[visit.say("join.scan-shared" if shared else "join.scan")],
                    p(".address")[address],
                    p[icon("phone"), " ", visit.say("join.guests", count=len(room.guests))],
                ],
            ],
            len(addresses) > 1 and [p[visit.say("join.addresses")], div(".row")[others]],
            opener(target("join", ip=ip, shared=None if shared else 1))[
                visit.say("join.for-phones" if shared else "join.for-shared")
            ],
            _checks(visit),
        ],
        "changes",
    )


def _checks(visit: Visit) -> Node:
    checks = (li[check] for check in visit.words.lines("web.join.checks"))
    return details(open=True)[summary[visit.say("join.nobody")], ul(".bullets")[checks]]


def qr_code(text: str, label: str) -> Element:
    import segno  # Only the server has it.

    rows = segno.make(text, micro=False).matrix
    size = len(rows) + 2 * _QUIET_ZONE
    dark = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for x, is_dark in enumerate(row, _QUIET_ZONE)
        if is_dark
    )
    return svg(viewBox=f"0 0 {size} {size}", role="img", aria_label=label)[path(d=dark)]


def language_buttons(visit: Visit) -> Node:
    return [
        sender(target("language", language=language), lang=language)[
            icon("language"), visit.words.speaking(language).say("web.language")
        ]
        for language in languages()
        if language != visit.words.language
    ]
