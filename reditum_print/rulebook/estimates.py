"""For whom the game is, and how long it takes. Both are estimates, not results of playtests."""

from statistics import fmean

from reditum_print.edition import Edition
from referee.spec.house_rules import minutes_for

_AGE = 7
"""A player has to read the cards, and to keep them secret."""
_TURNS_A_STEP = {"out": 1.25, "home": 1.4}
"""A player's turns for each step from his gate to the centre, by what a dragon does to its victim.

They fit the median games of `casual` bots, who play like a family, on the shipped boards.
"""


def playing_minutes(edition: Edition, players: int) -> int:
    spec = edition.spec
    steps = fmean(spec.board.steps_to_centre().values())
    return minutes_for(players * steps * _TURNS_A_STEP[spec.rules.dragon_victim])


def age_and_time(edition: Edition) -> str:
    """The time runs from that of two players to that of all whom the kit is for."""
    minutes = sorted({playing_minutes(edition, players) for players in (2, edition.players)})
    return edition.say("teach.age-and-time", age=_AGE, minutes="–".join(map(str, minutes)))
