"""Which actions a position allows, and what each leads to."""

from collections.abc import Callable

from referee.errors import Refusal
from referee.rules.actions import DRAW, PASS, PIPS, ROLLS, Action
from referee.rules.attacks import defence, defence_rule, defend, roll_to_save, take_blow
from referee.rules.cards import card_plays, decline_draw, draw, play
from referee.rules.corrections import correct, names_winner
from referee.rules.draft import Draft
from referee.rules.duels import roll_in_duel
from referee.rules.events import Ruling
from referee.rules.knights import knight_moves, move_knight, must_move, roll_to_move
from referee.rules.monsters import monster_moves, move_dragon, move_wizard
from referee.rules.position import Awaits, Position
from referee.spec.deck import CARDS

_ANSWERS: dict[Awaits, dict[str, Callable[[Draft, tuple[str, ...]], None]]] = {
    "roll": {"roll": roll_to_move, "play": play, "set": correct},
    "knight": {"knight": move_knight, "play": play},
    "duel-roll": {"roll": roll_in_duel, "play": play},
    "monster": {"dragon": move_dragon, "wizard": move_wizard, "play": play},
    "save-roll": {"roll": roll_to_save},
    "defence": {"play": defend, "pass": take_blow},
    "draw": {"draw": draw, "pass": decline_draw},
    "nothing": {},
}


def legal_actions(position: Position) -> tuple[Action, ...]:
    """One action for each distinct outcome: draws unnamed, cards singly but for a defence."""
    awaits = position.awaits
    if awaits == "knight":
        actions = knight_moves(position)
    elif awaits == "monster":
        actions = monster_moves(position)
    elif awaits == "roll" or (awaits == "duel-roll" and position.actor == position.turn):
        actions = ROLLS
    elif awaits == "draw":
        return (DRAW, PASS)
    elif awaits == "defence":
        return (Action("play", defence(position)), PASS)
    else:
        return () if awaits == "nothing" else ROLLS
    return actions + card_plays(position) if position.hands[position.turn] else actions


def apply(position: Position, action: Action) -> Ruling:
    """The ruling on an action, or a `Refusal` that names the rule it breaks."""
    verb, args = action
    try:
        answer = _ANSWERS[position.awaits].get(verb)
        if answer is None:
            if position.winner is not None or not names_winner(action):
                raise _out_of_order(position, action)
            answer = correct
        if not _well_formed(verb, args):
            raise Refusal("refusal.malformed", "3.1", verb=verb)
        draft = Draft(position, action)
        answer(draft, args)
    except Refusal as refusal:
        refusal.position = position
        raise
    return draft.freeze()


def _well_formed(verb: str, args: tuple[str, ...]) -> bool:
    """A record's statements always are, but a bot may build any action."""
    if verb == "roll":
        return args in PIPS
    if verb == "knight" or verb == "set":
        return len(args) > 0
    if verb == "dragon" or verb == "wizard":
        return len(args) == 1
    if verb == "play":
        return len(args) > 0 and set(args) <= CARDS.keys()
    return len(args) <= (verb == "draw")


def _out_of_order(position: Position, action: Action) -> Refusal:
    awaits, verb = position.awaits, action.verb
    if awaits == "nothing":
        return Refusal("refusal.game-over", "2.3")
    if verb == "play":
        return Refusal("refusal.card-not-now", "8.3")
    if verb == "set" and action.args[:1] == ("rule",):
        return Refusal("refusal.rule-not-now", "10.5")
    if position.arrival is None:
        rule = "3.1"
    else:
        rule = {"draw": "8.1", "duel-roll": "4.2"}.get(awaits) or defence_rule(position)
    if verb == "set":
        return Refusal("refusal.set-not-now", rule)
    if awaits == "knight" and verb == "pass":
        if must_move(position):
            return Refusal("refusal.carrier-must-move", "9")
        return Refusal("refusal.pass-not-stay", "3.3")
    if position.arrival is None and verb in ("draw", "pass"):
        return Refusal("refusal.no-draw", "8.1")
    return Refusal(f"refusal.first-{awaits}", rule)
