"""What the table needs to hear before the first turn, and after the last one of the evening."""

import os

from referee.narration import tell_house_rules, tell_position
from referee.spec import SEATS, HouseRules
from referee.spec.deck import PILES, deck
from referee.table.chronicle import turns
from referee.table.display.screen import Screen
from referee.table.entering.questions import show_board
from referee.table.match import Match
from referee.table.opening.shelf import games_folder
from referee.table.saving import Damage
from referee.table.spelling import HIDDEN, masked


def tell_opening(match: Match, screen: Screen) -> None:
    header, words = match.header, screen.words
    screen.tell(["", words.say("log.opening", board=header.spec.name, seats=header.seats)])
    if match.record.entries:
        _tell_standing(match, screen)
    else:
        _tell_set_up(match, screen)
    # A custom board's record does not say which of its rules were printed.
    printed = header.spec.rules if header.spec.shipped else HouseRules()
    for sentence in tell_house_rules(header.rules, words, printed):
        screen.say("brief.house-rule", sentence=sentence)
    if header.bots:
        screen.say("brief.bots", count=len(header.bots), seats=tuple(header.bots))
    if match.file:
        screen.say("brief.saved", file=match.file.path)


def tell_damage(damage: Damage, match: Match, screen: Screen) -> None:
    problem = damage.problem
    if "word" in problem.facts and HIDDEN in masked(damage.bad_line, match.header.spec.board):
        screen.tell([problem.located(screen.text("file.secret-word"))], "yellow")
    else:
        screen.complain(problem)
    key, copy = "file.damaged" if damage.opened else "file.ruined", os.path.basename(damage.copy)
    screen.warn(key, copy=copy, line=problem.line, count=damage.lines_left_out)


def tell_packing(match: Match, screen: Screen) -> None:
    position = match.position
    screen.tell([""])
    if position.winner is None:
        paper = not match.header.deals and (any(position.hands) or position.lost)
        screen.say("brief.pack-cards" if paper else "brief.pack")
    if match.file:
        shelved = os.path.dirname(os.path.abspath(match.file.path)) == games_folder()
        key = "brief.resume" if shelved else "brief.resume-file"
        screen.say(key if position.winner is None else "brief.finished", file=match.file.path)


def _tell_set_up(match: Match, screen: Screen) -> None:
    header = match.header
    players = len(header.seats)
    entrances = [
        screen.text("brief.entrance", seat=seat, place=header.spec.board.entrances[seat])
        for seat in header.seats
    ]
    piles = {pile: len(deck(players, pile)) for pile in PILES}
    steps = [screen.text("brief.knights", entrances=entrances), screen.text("brief.centre")]
    if header.deals:
        steps.append(screen.text("brief.dealt"))
    else:
        if spare := len(SEATS) - players:
            steps.append(screen.text("brief.leave-out", players=players, spare=spare))
        steps.append(screen.text("brief.piles", **piles))
    screen.say("brief.set-up")
    screen.tell(f"  {step}" for step in steps)


def _tell_standing(match: Match, screen: Screen) -> None:
    show_board(screen, match.position)
    screen.say("brief.standing", number=turns(match.record)[-1].number)
    screen.tell(f"  {line}" for line in tell_position(match.position, screen.words))
