"""Taking and dropping the treasure (7)."""

from referee.rules.draft import Draft
from referee.spec import CENTRE


def carry(draft: Draft, player: int, kind: str = "took") -> None:
    if draft.treasure is not None:
        draft.note(kind, "7.1", player, (draft.treasure,))
    draft.treasure, draft.carrier = None, player


def settle_treasure(draft: Draft) -> None:
    """Lying among knights, it goes to the first of them from the player on turn (7.1)."""
    if draft.treasure is not None and draft.treasure in draft.knights:
        for player in (draft.turn, *draft.game.others[draft.turn]):
            if draft.knights[player] == draft.treasure:
                carry(draft, player, "found")
                return


def drop_treasure(draft: Draft, player: int, field: str) -> None:
    """If the falling knight carries it, it stays where he stood (7.2)."""
    if draft.carrier != player:
        return
    if draft.game.rules.treasure == "returns":
        draft.treasure = CENTRE
        draft.note("returned", "9", player, (CENTRE,))
    else:
        draft.treasure = field
        draft.note("dropped", "7.2", player, (field,))
    draft.carrier = None
