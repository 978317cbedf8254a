"""What the page may ask for by name: actions change something, and dialogs only show."""

from collections.abc import Callable
from typing import TypeAlias

from reditum_web.controls import playing, starting
from reditum_web.screens.dialogs import (
    asking,
    cards,
    correcting,
    games,
    joining,
    looking_back,
    menus,
)
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download
from referee.table import commands as do

Handler: TypeAlias = Callable[[Visit], Dialog | Download | None]

ACTIONS: dict[str, Handler] = {
    "enter": playing.enter,
    "tap": playing.tap,
    "name": playing.name_card,
    "undo": playing.undo,
    "redo": lambda visit: playing.give(visit, do.Redo()),
    "correct": playing.correct,
    "put": playing.put,
    "catch-up": playing.catch_up,
    "fix": playing.fix,
    "bring-back": lambda visit: visit.handle(do.BringBack()),
    "dismiss": lambda visit: visit.handle(do.Dismiss(visit.number("number"))),
    "sit": lambda visit: visit.handle(do.Sit(visit.seat())),
    "admit": lambda visit: visit.handle(do.Admit(visit.seat(), "agreed" in visit.fields)),
    "stand": lambda visit: visit.handle(do.Stand(visit.seat())),
    "bot": playing.seat_bot,
    "show": starting.show,
    "start": starting.start,
    "resume": starting.resume,
    "rematch": lambda visit: playing.give(visit, do.Rematch()),
}
DIALOGS: dict[str, Handler] = {
    "menu": menus.menu,
    "player": menus.player,
    "rules": menus.house_rules,
    "winner": menus.winner,
    "correct": correcting.move_figure,
    "catch-up": correcting.catch_up,
    "fix": correcting.fixable,
    "hand": cards.hand,
    "hints": cards.hints,
    "odds": cards.odds,
    "ask": asking.ask,
    "join": joining.join,
    "new": games.new_game,
    "resume": looking_back.saved,
    "scores": looking_back.scores,
    "story": looking_back.story,
    "review": looking_back.review,
    "replay": looking_back.replay,
}
