"""The whole story, the review, and the scores of all saved games."""

from typing import Any

from htpy import Element, Node, p, small, table, td, th, tr

from reditum_web.jobs import in_one_step
from reditum_web.screens.icons import icon
from reditum_web.screens.replay import replay_page
from reditum_web.screens.review import told_review
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener
from referee.record.saved_games import saved_games
from referee.review import Review, review_game, scores_json, standings


def story(visit: Visit) -> Dialog:
    parts = visit.game.log()[::-1]
    told = turn_list(visit, parts)
    body: Node = [told, _download(visit)] if parts else p[visit.words.say("review.no-turns")]
    return Dialog(visit.say("menu.story"), body)


def review(visit: Visit) -> Dialog:
    return Dialog(visit.say("menu.review"), [told_review(visit, _review(visit)), _download(visit)])


def replay(visit: Visit) -> Download:
    page = replay_page(visit.game.public_record(), _review(visit), visit.words.language)
    return Download("reditum.html", page, "text/html")


def _review(visit: Visit) -> Review:
    """Of the game as it stood when it was asked for, or a running game would never get one."""
    record = visit.game.record
    key = (visit.room.saved.game, visit.text("state") or visit.room.state)
    return visit.result("review", key, lambda: in_one_step(review_game, record))


def _download(visit: Visit) -> Element:
    return opener("replay")[icon("story"), visit.say("menu.replay")]


def scores(visit: Visit) -> Dialog:
    visit.require_host()
    words = visit.without_game().words
    found = standings(saved_games())
    facts: Any = scores_json(found, words)
    *heads, name = words.entry("scores.columns")
    rows = [
        tr[
            th(scope="row")[row["label"]],
            td[row["wins"]],
            td[row["games"]],
            td[words.percent(row["wins"] / row["games"])],
        ]
        for row in facts["players"]
    ]
    body = [
        p[words.say("scores.heading" if rows else "scores.none", count=found.finished)],
        rows and table[tr[(th(scope="col")[head] for head in (name, *heads))], rows],
        found.unfinished > 0 and small[words.say("scores.unfinished", count=found.unfinished)],
    ]
    return Dialog(visit.say("menu.scores"), body)
