"""Tells how to set a game up or resume it, and how to pack it away."""

import os

from referee.command_line.launcher import as_launched
from referee.file_store import games_folder
from referee.narration import tell_house_rules, tell_position, tell_set_up
from referee.paths import quoted_path
from referee.spec import HouseRules
from referee.table import View
from referee.terminal.display.screen import Screen
from referee.terminal.input_queue import InputQueue
from referee.terminal.prompts import Prompter


def tell_opening(queue: InputQueue) -> None:
    """A game that goes on is told in few enough lines for a screen of 80 by 24."""
    view, screen, words = queue.host.view, queue.screen, queue.screen.words
    header = view.header
    screen.tell(["", words.say("log.opening", board=header.spec.name, seats=header.seats)])
    begun = view.can_undo or view.turn
    screen.say("brief.standing" if begun else "brief.set-up", number=view.turn)
    lines = tell_position(view.position, words) if begun else tell_set_up(header, words)
    screen.tell(f"  {line}" for line in lines)
    # A custom board's record does not say which of its rules were printed.
    printed = header.spec.rules if header.spec.shipped else HouseRules()
    for sentence in tell_house_rules(view.position.game.rules, words, printed):
        screen.say("brief.house-rule", sentence=sentence)
    if header.bots:
        screen.say("brief.bots", count=len(header.bots), seats=tuple(header.bots))
    if view.shown_seat and header.deals:
        cards = view.position.hands[header.seats.index(view.shown_seat)]
        screen.tell([screen.text("hand.cards", seat=view.shown_seat, cards=cards)] * bool(cards))
    if view.can_redo:
        screen.say("brief.redo")
    screen.say("brief.saved", file=view.name)
    tell_damage(view, screen)
    if not view.turn and not view.damage:
        screen.say("brief.disputes")
        if header.rolls:
            screen.say("brief.rolled-for")
        elif view.position.awaits == "roll" and not queue.host.awaits_bot:
            screen.say("brief.one-line", example=Prompter(queue).example())


def tell_damage(view: View, screen: Screen) -> None:
    if damage := view.damage:
        screen.complain(damage.problem)
        key = "file.damaged" if damage.opened else "file.ruined"
        copy = os.path.basename(damage.copy)
        screen.warn(key, copy=copy, line=damage.problem.line, count=damage.lines_left_out)


def tell_packing(view: View, screen: Screen) -> None:
    position, path = view.position, view.name or ""
    screen.tell([""])
    if view.winner:
        return screen.say("brief.finished", file=path)
    paper = not view.header.deals and (any(position.hands) or position.lost)
    screen.say("brief.pack-cards" if paper else "brief.pack")
    if os.path.dirname(os.path.realpath(path)) == games_folder():
        screen.say("brief.resume", file=path)
    else:
        call = as_launched(f"reditum-referee play {quoted_path(path)}")
        screen.say("brief.resume-file", call=call)
