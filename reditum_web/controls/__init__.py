"""What the page may ask for by name: actions change something, and dialogs only show."""

from collections.abc import Callable
from typing import TypeAlias

from reditum_web.controls import correcting, entering, seating, starting, undoing
from reditum_web.screens.dialogs import advice, asking, cards, games, joining, looking_back, menus
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download

Handler: TypeAlias = Callable[[Visit], Dialog | Download | None]

ACTIONS: dict[str, Handler] = {
    "enter": entering.enter,
    "tap": entering.tap,
    "name": entering.name_card,
    "undo": undoing.undo,
    "redo": undoing.redo,
    "put": correcting.put,
    "set-hand": correcting.set_hand,
    "set-turn": correcting.set_turn,
    "sit": seating.sit,
    "stand": seating.stand,
    "bot": seating.seat_bot,
    "show": starting.show,
    "start": starting.start,
    "upload": starting.upload,
    "resume": starting.resume,
    "rematch": starting.rematch,
}
DIALOGS: dict[str, Handler] = {
    "menu": menus.menu,
    "player": menus.player,
    "correct": menus.correct,
    "hand": cards.hand,
    "hints": advice.hints,
    "odds": advice.odds,
    "ask": asking.ask,
    "join": joining.join,
    "new": games.new_game,
    "resume": games.saved,
    "story": looking_back.story,
    "review": looking_back.review,
    "replay": looking_back.replay,
    "scores": looking_back.scores,
}
HANDLERS = {f"do/{name}": handler for name, handler in ACTIONS.items()} | {
    f"dialog/{name}": handler for name, handler in DIALOGS.items()
}
