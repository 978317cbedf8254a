"""What comes after a move (3.4), and how turns, players and games end."""

from referee.rules.draft import Draft, State, replaced
from referee.rules.hands import pile_size
from referee.rules.position import Arrival, Figure
from referee.rules.treasure import settle_treasure


def pile_at(state: State, figure: Figure, place: str) -> str | None:
    """The pile that a figure draws from on arriving, unless it gives nothing (8.1)."""
    pile = state.game.board.dots.get(place)
    if (
        pile
        and pile_size(state, pile)
        and (figure == "knight" or state.game.rules.draws != "knight")
    ):
        return pile
    return None


def knights_on(draft: Draft, field: str) -> tuple[int, ...]:
    """The other players' knights there, in turn order after the player on turn."""
    others = draft.game.others[draft.turn]
    return tuple(player for player in others if draft.knights[player] == field)


def offer_draw(draft: Draft, figure: Figure, place: str) -> None:
    if place in draft.game.board.dots and pile_at(draft, figure, place):
        draft.awaits, draft.actor = "draw", draft.turn
        draft.arrival = Arrival(figure, place)
    else:
        finish_move(draft, figure)


def finish_move(draft: Draft, figure: Figure) -> None:
    draft.arrival = None
    if figure == "knight":
        draft.awaits, draft.actor = "monster", draft.turn
    else:
        pass_turn(draft)


def pass_turn(draft: Draft) -> None:
    for player in draft.game.others[draft.turn]:
        if draft.knights[player] is not None:
            return begin_turn(draft, player)
    begin_turn(draft, draft.turn)


def begin_turn(draft: Draft, player: int) -> None:
    draft.turn = draft.actor = player
    draft.awaits = "roll"
    draft.roll = 0
    draft.in_play = ()


def send_home(draft: Draft, player: int) -> str:
    """Being put on a field is not arriving there (4.4)."""
    entrance = draft.game.entrances[player]
    draft.knights = replaced(draft.knights, player, entrance)
    return entrance


def knock_out(draft: Draft, player: int) -> None:
    """His cards leave the game with him (5.4)."""
    draft.knights = replaced(draft.knights, player, None)
    draft.lost = tuple(sorted(draft.lost + draft.hands[player]))
    draft.hands = replaced(draft.hands, player, ())


def settle(draft: Draft) -> bool:
    """Hand out the treasure after knights have fallen, and tell whether the game goes on."""
    settle_treasure(draft)
    if draft.game.rules.last_knight == "wins":
        left = [player for player, place in enumerate(draft.knights) if place]
        if len(left) == 1:
            draft.note("last-knight", "9", left[0])
            win(draft, left[0])
    return draft.winner is None


def win(draft: Draft, player: int) -> None:
    begin_turn(draft, player)
    draft.awaits, draft.arrival, draft.winner = "nothing", None, player
