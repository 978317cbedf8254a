"""The whole story, the review, and both as a file."""

from htpy import Element, Node, p

from reditum_web.screens.icons import icon
from reditum_web.screens.replay import replay_page
from reditum_web.screens.review import told_review
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener
from referee.review import Review, review_steps


def story(visit: Visit) -> Dialog:
    parts = visit.view.log()[::-1]
    body: Node = [turn_list(visit, parts), _download(visit)]
    return Dialog(visit.say("menu.story"), body if parts else p[visit.words.say("review.no-turns")])


def review(visit: Visit) -> Dialog:
    return Dialog(visit.say("menu.review"), [told_review(visit, _review(visit)), _download(visit)])


def replay(visit: Visit) -> Download:
    page = replay_page(visit.view, _review(visit), visit.words.language)
    return Download("reditum.html", page, "text/html")


def _review(visit: Visit) -> Review:
    """Of the game as it stood when it was asked for, or a running game would never get one."""
    key = (visit.room.saved.game, visit.text("state") or visit.view.state)
    return visit.result("review", key, lambda: review_steps(visit.view.game()))


def _download(visit: Visit) -> Element:
    return opener("replay")[icon("story"), visit.say("menu.replay")]
