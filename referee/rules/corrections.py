"""`set`: the table is right. A correction starts no fight and no draw, but 7.1 applies."""

from referee.errors import Refusal
from referee.rules.actions import Action
from referee.rules.draft import Draft, replaced
from referee.rules.hands import spend, take, unnamed_copies
from referee.rules.position import Game
from referee.rules.treasure import drop_treasure
from referee.rules.turns import begin_turn, knock_out, pass_turn, settle, win
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import CARDS, PILE_OF, deck
from referee.spec.house_rules import rule_name


def names_winner(action: Action) -> bool:
    """The one correction that may come at any point of a turn (10.6)."""
    return action.verb == "set" and action.args[:1] == ("winner",)


def correct(draft: Draft, args: tuple[str, ...]) -> None:
    match args:
        case ("knight", seat, "out"):
            _leave(draft, _player(draft, seat))
        case ("knight", seat, place):
            _put_knight(draft, _player(draft, seat), place)
        case ("dragon", seat, place):
            _put_dragon(draft, _player(draft, seat), place)
        case ("wizard", field):
            draft.wizard = _field(draft, field, "refusal.wizard-on-field", "6.1")
            draft.note("set-wizard", "", draft.turn, (field,))
        case ("treasure", seat) if seat in SEATS:
            _give_treasure(draft, _player_in_game(draft, seat))
        case ("treasure", field):
            draft.treasure = _field(draft, field, "refusal.treasure-on-field", "7.2")
            draft.carrier = None
            draft.note("set-treasure", "", draft.turn, (field,))
        case ("hand", seat, *cards) if set(cards) <= PILE_OF.keys():
            _give_hand(draft, (_player_in_game if cards else _player)(draft, seat), tuple(cards))
        case ("turn", seat):
            begin_turn(draft, _player_in_game(draft, seat))
            draft.note("set-turn", "", draft.turn)
        case ("rule", name, value):
            _change_rule(draft, name, value)
        case ("winner", seat):
            draft.note("set-winner", "10.6", _player(draft, seat))
            return win(draft, _player(draft, seat))
        case _:
            raise Refusal("refusal.malformed", "3.1", verb="set")
    settle(draft)


def _player(draft: Draft, seat: str) -> int:
    if seat not in draft.game.seats:
        raise Refusal("refusal.empty-seat", "2.2", seats=draft.game.seats)
    return draft.game.seats.index(seat)


def _player_in_game(draft: Draft, seat: str) -> int:
    player = _player(draft, seat)
    if draft.knights[player] is None:
        raise Refusal("refusal.is-out", "5.4", seat=seat)
    return player


def _place(draft: Draft, place: str) -> str:
    if place != OUTSIDE and place not in draft.game.board.steps:
        raise Refusal("refusal.no-place", "1.2", place=place)
    return place


def _field(draft: Draft, place: str, key: str, rule: str) -> str:
    if _place(draft, place) not in draft.game.board.fields:
        raise Refusal(key, rule)
    return place


def _put_knight(draft: Draft, player: int, place: str) -> None:
    if _place(draft, place) == OUTSIDE and draft.carrier == player:
        raise Refusal("refusal.carrier-outside", "2.3")
    draft.knights = replaced(draft.knights, player, place)
    draft.note("set-knight", "", player, (place,))


def _put_dragon(draft: Draft, player: int, place: str) -> None:
    if _place(draft, place) == OUTSIDE:
        raise Refusal("refusal.dragon-outside", "5.1")
    draft.dragons = replaced(draft.dragons, player, place)
    draft.note("set-dragon", "", player, (place,))


def _give_treasure(draft: Draft, player: int) -> None:
    if draft.knights[player] == OUTSIDE:
        raise Refusal("refusal.carrier-outside", "2.3")
    draft.treasure, draft.carrier = None, player
    draft.note("set-carrier", "", player)


def _give_hand(draft: Draft, player: int, cards: tuple[str, ...]) -> None:
    too_many = Refusal("refusal.too-many-cards", "1.5")
    if len(cards) > len(deck(len(draft.hands))):
        raise too_many
    before = draft.hands[player]
    spend(draft, player, before)
    for card in cards:
        take(draft, player, card)
    if min(*draft.piles, *(unnamed_copies(draft.hands, draft.lost, card) for card in CARDS)) < 0:
        raise too_many
    # With the same colours as before, it only names cards (10.1), as dealing does.
    naming = sorted(map(PILE_OF.__getitem__, before)) == sorted(map(PILE_OF.__getitem__, cards))
    draft.note("set-hand", "10.1" if naming else "", player, cards=draft.hands[player])


def _change_rule(draft: Draft, name: str, value: str) -> None:
    """It holds from now on, and all that happened before stands (10.5)."""
    game, name = draft.game, rule_name(name)
    if name == "start":
        raise Refusal("refusal.rule-of-set-up", "10.5")
    draft.game = Game(game.board, game.seats, game.rules.with_rule(name, value))
    setting = name, str(draft.game.rules.by_name()[name])
    draft.action = Action("set", ("rule", *setting))
    draft.note("set-rule", "10.5", draft.turn, setting)


def _leave(draft: Draft, player: int) -> None:
    """Out as in 5.4; from a passage, the treasure drops on his entrance field (10.4)."""
    place = draft.knights[player]
    if place is None:
        raise Refusal("refusal.is-out", "5.4", seat=draft.game.seats[player])
    if draft.knights.count(None) == len(draft.knights) - 1:
        raise Refusal("refusal.last-knight", "10.4")
    knock_out(draft, player)
    draft.note("left", "10.4", player)
    on_field = place in draft.game.board.fields
    drop_treasure(draft, player, place if on_field else draft.game.entrances[player])
    if draft.turn == player:
        pass_turn(draft)
