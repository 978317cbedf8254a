"""The numbered moves of a position, and the cards that anyone can see a player might hold."""

from referee.rules import STAY, Action, Position, apply, legal_actions, view
from referee.rules.monsters import WIZARD_ROLL
from referee.rules.position import FIGURES
from referee.spec import OUTSIDE
from referee.words import Words


def moves(position: Position) -> list[Action]:
    """Empty while a die is due, so that a number is never both a die and a choice."""
    return [action for action in legal_actions(view(position)) if action.verb in FIGURES]


def possible_cards(position: Position) -> list[Action]:
    return [action for action in legal_actions(view(position)) if action.verb == "play"]


def label(position: Position, move: Action, words: Words) -> str:
    """Where the move ends, and whatever tells it from another that ends there."""
    end = move.args[-1]
    if move.args == STAY:
        return words.say("table.move.stay")
    after = apply(view(position), move).position
    notes = {
        "back": move.verb == "knight" and end == position.knights[position.turn],
        "treasure": after.carrier != position.carrier,
        "duel": after.awaits == "duel-roll",
        "attack": after.awaits == "save-roll",
        "card": after.awaits == "draw",
        "wins": end == OUTSIDE,
    }
    told = [words.say(f"table.move.{note}") for note, true in notes.items() if true]
    either = move.verb != "knight" and position.roll == WIZARD_ROLL
    place = words.say(f"table.move.{move.verb if either else 'place'}", place=end)
    return f"{place} ({', '.join(told)})" if told else place


def marks(position: Position) -> dict[str, int]:
    """The number of a move to each reachable place; outside goes by the seat of the exit."""
    exits = {field: seat for seat, field in position.game.board.entrances.items()}
    found: dict[str, int] = {}
    for number, move in enumerate(moves(position), 1):
        if move.args[-1] == OUTSIDE:
            found[exits[(position.knights[position.turn], *move.args)[-2] or ""]] = number
        elif move.args != STAY:
            found.setdefault(move.args[-1], number)
    return found
