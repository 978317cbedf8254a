"""How many taps a turn takes on one shared screen, with printed dice and cards.

Simulated games are entered into the app, and each entry is looked for among the buttons that the
screen shows at that moment. Dismissing what to move is optional, and is not counted.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

from reditum_web.app import App
from reditum_web.room import Device, Room
from reditum_web.screens.visit import Fields
from reditum_web.screens.widgets import target
from referee.bots import make_bot, play_game
from referee.rules import PASS, Action, apply, public_action
from referee.spec import SEATS, load_spec, shipped_boards
from referee.table import HOST, MemoryStore, Table
from referee.table.commands import Enter, Setup, Start

GAMES = 25
_SCREEN = Device("screen", True, "en")


def taps_for(app: App, action: Action) -> int:
    """One for a button in the prompt, and two for one in the dialog of cards."""
    button = f'data-do="{escape(target("enter", action=action))}"'
    view: Any = app.view(_SCREEN)
    shown = view["parts"]["prompt"]
    if button in shown:
        return 1
    assert 'data-open="hand' in shown
    seat = app.room.table.view(HOST).question.seat
    assert button in str(app.request(_SCREEN, "dialog/hand", Fields(seat=[seat]))["dialog"])
    return 2


def entries(table: Table, level: str, seed: int) -> Iterator[Action]:
    """A simulated game as the table enters it: no card is named, and each is played singly."""
    for ruling in play_game(table.view(HOST).header.game(), [make_bot(level)] * len(SEATS), seed):
        action, view = public_action(ruling.action), table.view(HOST)
        if action.verb == "play" and view.question.awaits != "defence":
            yield from (Action("play", (card,)) for card in action.args)
        elif action.verb == "knight":
            after = apply(view.position, action).position
            moves = (move for move, _ in view.question.choices if move.verb == "knight")
            yield next(move for move in moves if apply(view.position, move).position == after)
        elif action.verb != "set":
            yield action
        if table.view(HOST).question.awaits == "defence" != ruling.position.awaits:
            yield PASS


def main() -> None:
    for board in shipped_boards():
        for level in ("racer", "casual"):
            app, taps, turns = App(Room(MemoryStore())), 0, 0
            for seed in range(GAMES):
                app.room.handle(HOST, Start(Setup(SEATS, load_spec(board))))
                for action in entries(app.room.table, level, seed):
                    taps += taps_for(app, action)
                    app.room.handle(HOST, Enter(action))
                turns += app.room.table.view(HOST).turn
            print(f"{board}, {level}: {taps / turns:.2f} taps a turn, over {turns} turns")


if __name__ == "__main__":
    main()
