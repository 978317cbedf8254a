"""This game's story and review, the list of saved games, and their scores."""

from typing import Any

from htpy import (
    Element,
    Node,
    b,
    p,
    small,
    span,
    table,
    td,
    th,
    tr,
)

from reditum_web.jobs import in_one_step
from reditum_web.room.boards import key_of
from reditum_web.screens.icons import icon
from reditum_web.screens.replay import replay_page
from reditum_web.screens.review import told_review
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener, sender, target
from referee.review import Review, review_steps, scores_json, standings
from referee.spec.names import shown_term
from referee.table import SavedGame

GAMES_A_PAGE = 30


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


def saved(visit: Visit) -> Dialog:
    """Unfinished games first, a page at a time."""
    games = sorted(_games(visit), key=lambda game: game.winner is not None)
    first = visit.number("first") if "first" in visit.fields else 0
    rows = [_saved(visit, game) for game in games[first : first + GAMES_A_PAGE]]
    left = len(games) - first - GAMES_A_PAGE
    more = opener(target("resume", first=first + GAMES_A_PAGE))[
        visit.say("resume.more", count=left)
    ]
    body = [rows or p[visit.say("resume.none")], left > 0 and more]
    return Dialog(visit.say("menu.resume"), body)


def scores(visit: Visit) -> Dialog:
    words, found = visit.without_game().words, standings(_games(visit))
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


def _games(visit: Visit) -> list[SavedGame]:
    """The open game counts as it was when they were asked for, since bots may be playing."""
    visit.require_host()
    others = (one for one in visit.room.store.listing() if one.name != visit.room.saved.game)
    key = (frozenset(others), visit.text("state") or visit.room.table.state)
    return visit.result("games", key, lambda: in_one_step(visit.room.table.games))


def _saved(visit: Visit, game: SavedGame) -> Element:
    header, winner = game.header, game.winner
    say = header.words(visit.without_game().words).say
    facts = [
        shown_term("board", header.spec.name, visit.words),
        say("web.resume.turn", number=game.turn)
        if winner is None
        else say("web.resume.won", seat=winner),
        game.saved.strftime(say("web.resume.date")),
        *[say("web.resume.damaged", line=game.bad_line)] * bool(game.bad_line),
        *[say("web.resume.outdated")] * game.outdated,
    ]
    return sender(target("resume", game=key_of(game.name)), "line")[
        visit.picture(f"knight-{winner or header.seats[0]}"),
        span[b[say("web.resume.players", seats=header.seats)], small[" · ".join(facts)]],
    ]
