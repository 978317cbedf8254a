"""What the table needs to hear before the first turn, and after the last one of the evening."""

import os

from referee.command_line.launcher import as_launched
from referee.narration import tell_house_rules, tell_position
from referee.paths import quoted_path
from referee.record.open_game import Damage
from referee.record.saved_games import games_folder
from referee.session import Session
from referee.spec import SEATS, HouseRules
from referee.spec.deck import PILES, deck
from referee.terminal.display.screen import Screen
from referee.terminal.input_queue import InputQueue
from referee.terminal.masking import HIDDEN, masked
from referee.terminal.prompts import Prompter


def tell_opening(queue: InputQueue) -> None:
    """A game that goes on is told in few enough lines for a screen of 80 by 24."""
    session, screen = queue.session, queue.screen
    header, words, seen = session.header, screen.words, session.view(last_turns=0)
    screen.tell(["", words.say("log.opening", board=header.spec.name, seats=header.seats)])
    if seen.can_undo or seen.turn:
        screen.say("brief.standing", number=seen.turn)
        screen.tell(f"  {line}" for line in tell_position(session.position(), words))
    else:
        _tell_set_up(session, screen)
    # A custom board's record does not say which of its rules were printed.
    printed = header.spec.rules if header.spec.shipped else HouseRules()
    for sentence in tell_house_rules(header.rules, words, printed):
        screen.say("brief.house-rule", sentence=sentence)
    if header.bots:
        screen.say("brief.bots", count=len(header.bots), seats=tuple(header.bots))
    if header.bots and not header.deals:
        screen.say("brief.face-down")
    if (lone := session.lone_seat) and header.deals:
        cards = session.position(lone).hands[header.seats.index(lone)]
        screen.tell([screen.text("hand.cards", seat=lone, cards=cards)] * bool(cards))
    if seen.can_redo:
        screen.say("brief.redo")
    if session.file:
        screen.say("brief.saved", file=session.file.path)
    if session.file and session.file.damage:
        tell_damage(session.file.damage, session, screen)
    elif not seen.turn:
        screen.say("brief.disputes")
        if header.rolls:
            screen.say("brief.rolled-for")
        elif queue.position.awaits == "roll" and not queue.awaits_bot:
            screen.say("brief.one-line", example=Prompter(queue).example())


def tell_damage(damage: Damage, session: Session, screen: Screen) -> None:
    problem = damage.problem
    if "word" in problem.facts and HIDDEN in masked(damage.bad_line, session.header):
        screen.tell([problem.located(screen.text("file.secret-word"))], "bold")
    else:
        screen.complain(problem)
    key, copy = "file.damaged" if damage.opened else "file.ruined", os.path.basename(damage.copy)
    screen.warn(key, copy=copy, line=problem.line, count=damage.lines_left_out)


def tell_packing(session: Session, screen: Screen) -> None:
    position = session.position()
    screen.tell([""])
    if position.winner is None:
        paper = not session.header.deals and (any(position.hands) or position.lost)
        screen.say("brief.pack-cards" if paper else "brief.pack")
    if session.file:
        path = session.file.path
        key = (
            "resume" if os.path.dirname(os.path.realpath(path)) == games_folder() else "resume-file"
        )
        call = as_launched(f"reditum-referee play {quoted_path(path)}")
        screen.say(f"brief.{key if position.winner is None else 'finished'}", file=path, call=call)


def _tell_set_up(session: Session, screen: Screen) -> None:
    header = session.header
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
        if header.rules.start == "cards":
            steps.append(screen.text("brief.shields"))
            piles[PILES[0]] -= players
        steps.append(screen.text("brief.piles", **piles))
        for seat, hand in zip(header.seats, session.position().hands, strict=True):
            # The first card of a starting hand is the shield.
            if count := len(hand[1:]):
                steps.append(screen.text("brief.draws", seat=seat, count=count))
    screen.say("brief.set-up")
    screen.tell(f"  {step}" for step in steps)
