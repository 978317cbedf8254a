"""Looking back at a game: its story, its review, and the replay, which is both in one HTML file."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from htpy import Node, button, div, h1, h2, input, li, ol, p, section
from markupsafe import Markup

from reditum_web import PAGE_FOLDER, WORDS_FOLDER
from reditum_web.art import Art, fonts_css
from reditum_web.places import Figure
from reditum_web.screens.review import told_review
from reditum_web.screens.story import told_turn, turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, Screen, icon, lines
from referee.narration import tell_opening, tell_position
from referee.review import Review, review_steps, sum_up, tell_summary
from referee.table import View
from referee.words import Words

_MODULE_SYNTAX = re.compile(r"^(import .*|export )", re.MULTILINE)


def story(visit: Visit) -> Dialog:
    parts = visit.view.log()[::-1]
    body: Node = [turn_list(visit, parts), visit.tile("replay")]
    return Dialog(visit.say("menu.story"), body if parts else p[visit.words.say("review.no-turns")])


def review(visit: Visit) -> Dialog:
    body = [told_review(visit, _review(visit)), visit.tile("replay")]
    return Dialog(visit.say("menu.review"), body)


def replay(visit: Visit) -> Download:
    page = replay_page(visit.view, _review(visit), visit.words.language)
    return Download("reditum-replay.html", page, "text/html")


def _review(visit: Visit) -> Review:
    """Of the game as it stood when it was asked for, or a running game would never get one."""
    key = (visit.room.saved.game, visit.text("state") or visit.view.state)
    return visit.result("review", key, lambda: review_steps(visit.view.game()))


def replay_page(view: View, review: Review, language: str) -> bytes:
    """It shows what the whole table knows, so an unfinished game keeps its secrets.

    Without scripts it shows the last position.
    """
    header = view.header
    art = Art(header.spec._replace(rules=header.rules), language)
    screen = Screen(header.words(Words(language, folder=WORDS_FOLDER)), art)
    frames = list(_frames(screen, view))
    panel = Markup(div("#panel.stack")[_panel(screen, view, review, len(frames) - 1)])
    code = _MODULE_SYNTAX.sub("", _read("figures.js", "replay.js"))
    styles = _read("look.css", "board.css", "replay.css") + art.colours()
    standing = " ".join(tell_position(view.public_position, screen.words))
    page = Markup(_read("replay.html")).format(
        language=language,
        title=f"{art.title}: {screen.say('resume.players', seats=header.seats)}",
        css=Markup(fonts_css(frozenset(panel.unescape())) + styles),
        shape=screen.places.shape,
        ground=_embedded(art, "board", alt=standing),
        figures=Markup().join(_standing(art, *one) for one in enumerate(frames[-1], 1)),
        panel=panel,
        frames=Markup(_packed(frames)),
        code=Markup(code),
        digest=base64.b64encode(hashlib.sha256(code.encode()).digest()).decode(),
    )
    return page.encode(errors="replace")


def _panel(screen: Screen, view: View, review: Review, last: int) -> Node:
    words = screen.words
    opening = " ".join(tell_opening(view.header, words))
    told: dict[int, list[Node]] = {0: [p[opening]]}
    for turn, parts in groupby(view.log(), key=lambda part: part.turn):
        told.setdefault(turn, []).extend(told_turn(screen, part, links=False) for part in parts)
    steps = div(".row")[
        button("#back", aria_label=screen.say("replay.back"))[icon("back")],
        input("#slider", type="range", min=0, max=last, aria_label=screen.say("replay.turn")),
        button("#forward.main", aria_label=screen.say("replay.forward"))[icon("forward")],
    ]
    return [
        section("#steps.paper.stack", hidden=True)[steps, div("#now", aria_live="polite")],
        section(".paper.stack")[
            h1(".ribbon")[screen.art.title], lines(tell_summary(sum_up(view.game()), words))
        ],
        section(".paper.stack")[h2[screen.say("menu.review")], told_review(screen, review)],
        section(".paper.stack")[
            h2[screen.say("menu.story")],
            ol(".turns")[(li(id=f"turn-{turn}")[nodes] for turn, nodes in told.items())],
        ],
    ]


def _frames(screen: Screen, view: View) -> Iterator[list[Figure]]:
    """The figures before the first turn, and after each."""
    game = view.game()
    for turn in range(game.turn + 1):
        entries = (game.entries[index] for index in game.indexes_of(turn))
        events = [event for entry in entries for event in entry.ruling.events]
        yield list(screen.places.figures(game.after_turn(turn).position, events))


def _packed(frames: list[list[Figure]]) -> str:
    """Most figures stand as in the turn before, so each stance is written once."""
    numbers: dict[str, int] = {}
    indexes = []
    for frame in frames:
        indexes.append([numbers.setdefault(json.dumps(one), len(numbers)) for one in frame])
    stances = [json.loads(stance) for stance in numbers]
    return json.dumps({"frames": indexes, "stances": stances}, separators=(",", ":"))


def _standing(art: Art, depth: int, figure: Figure) -> Markup:
    place = "left:{x}%;top:{y}%;width:{width}%".format(**figure)
    return _embedded(art, figure["id"], id=figure["id"], alt="", style=f"{place};z-index:{depth}")


def _embedded(art: Art, name: str, **attributes: str) -> Markup:
    """Base64, or escaping every quote, would make the picture a third larger."""
    data = quote(art.svg(name).replace(b'"', b"'"), safe=" '<>=/:;,(){}+")
    others = Markup(" ").join(Markup('{}="{}"').format(*pair) for pair in attributes.items())
    return Markup(f'<img src="data:image/svg+xml,{data}" {others}>')


def _read(*names: str) -> str:
    return "".join(Path(PAGE_FOLDER, name).read_text("utf-8") for name in names)
