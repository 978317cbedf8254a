"""A position in words and as JSON: what stands where, what is due, and what was refused."""

from referee.errors import Problem, Refusal
from referee.rules import Action, Position, legal_actions, public_action, view
from referee.rules.attacks import defence
from referee.rules.cards import pile_due
from referee.rules.knights import steps_allowed
from referee.rules.position import FIGURES
from referee.spec.deck import PILES
from referee.words import Words

_MOST_PLACES = 24


def tell_position(position: Position, words: Words) -> list[str]:
    """Where each figure stands and how many cards lie where, without naming any card."""
    position = view(position)
    seats = position.game.seats
    lines = [
        words.say(
            "standing.player" if knight else "standing.out",
            seat=seat,
            knight=knight,
            dragon=dragon,
            hand=tell_hand(hand, words),
        )
        for seat, knight, dragon, hand in zip(
            seats, position.knights, position.dragons, position.hands, strict=True
        )
    ]
    if position.carrier is None:
        treasure = words.say("standing.treasure", place=position.treasure)
    else:
        treasure = words.say("standing.carrier", seat=seats[position.carrier])
    lines.append(f"{words.say('standing.wizard', place=position.wizard)} {treasure}")
    lines.append(words.say("standing.piles", **dict(zip(PILES, position.piles, strict=True))))
    if position.in_play:
        lines.append(words.say("standing.in-play", cards=position.in_play))
    return lines


def tell_hand(backs: tuple[str, ...], words: Words) -> str:
    """How many cards of each colour, from a hand in a `view`."""
    counts = [
        words.say("standing.cards", count=backs.count(pile), pile=pile)
        for pile in PILES
        if pile in backs
    ]
    return words.join(counts) or words.say("standing.no-cards")


def status_json(position: Position) -> dict[str, object]:
    """The position for programs. Unlike the sentences, it shows named cards."""
    seats = position.game.seats
    over = position.winner is not None
    return {
        "turn": None if over else seats[position.turn],
        "awaits": position.awaits,
        "actor": None if over else seats[position.actor],
        "knights": dict(zip(seats, position.knights, strict=True)),
        "dragons": dict(zip(seats, position.dragons, strict=True)),
        "wizard": position.wizard,
        "treasure": position.treasure if position.carrier is None else seats[position.carrier],
        "hands": dict(zip(seats, map(list, position.hands), strict=True)),
        "piles": dict(zip(PILES, position.piles, strict=True)),
        "winner": None if position.winner is None else seats[position.winner],
    }


def explain(problem: Problem, words: Words) -> str:
    """The whole message for a problem: its cause and, for a refusal, what is legal instead."""
    if problem.names:
        words = words.naming(problem.names)
    if problem.own_names:
        words = words.renaming(problem.own_names)
    lines = [problem.cause(words)]
    if isinstance(problem, Refusal) and problem.position is not None:
        lines.append(legal_instead(problem.position, words))
    if problem.afterword:
        lines.append(words.say(problem.afterword))
    return "\n".join(lines)


def tell_action(action: Action, words: Words) -> str:
    """The action as it is typed in the reader's language, with hidden cards left unnamed."""
    typed = words.entry("input")
    statement = str(public_action(action)).split()
    return " ".join(typed[word][0] if word in typed else word for word in statement)


def what_is_due(position: Position, words: Words) -> str:
    """One sentence on who must act next, and how."""
    awaits: str = position.awaits
    facts: dict[str, object] = {}
    if awaits == "knight":
        facts["count"] = steps_allowed(position)
    elif awaits == "monster" and any(move.verb == "wizard" for move in legal_actions(position)):
        awaits = "monster-or-wizard"
    elif awaits == "defence":
        facts["cards"] = defence(position)
    elif awaits == "draw":
        facts["pile"] = pile_due(position)
    return words.say(f"due.{awaits}", seat=position.game.seats[position.actor], **facts)


def legal_instead(position: Position, words: Words) -> str:
    """What is due, and the choices that everyone can see."""
    sentences = [what_is_due(position, words)]
    actions = legal_actions(view(position))
    for figure in FIGURES:
        ends = [action.args[-1] for action in actions if action.verb == figure]
        places = [place for place in dict.fromkeys(ends) if place != "stay"]
        if ends:
            key = f"legal.{figure}-or-stay" if "stay" in ends else f"legal.{figure}"
            more = ["..."] * (len(places) > _MOST_PLACES)
            sentences.append(words.say(key, places=places[:_MOST_PLACES] + more))
    if position.awaits.endswith("roll"):
        sentences.append(words.say("legal.roll"))
    elif position.awaits == "defence":
        typed = (words.entry(f"input.{card}")[0] for card in defence(position))
        sentences.append(words.say("legal.defence", cards=" ".join(typed)))
    elif position.awaits == "draw":
        sentences.append(words.say("legal.draw"))
    return " ".join(sentences)
