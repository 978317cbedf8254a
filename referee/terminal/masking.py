"""Keeps the name of a drawn or held card off the screen.

The rule: at the question of a draw, and after `draw`, `y`, `s` or `hand` (even mistyped), every
word that is not understood or could begin a card's name shows as `***`. A line that begins with a
command or a question word is spoken openly, and shows as it is.
"""

from referee.record.header import Header
from referee.record.own_words import to_keywords
from referee.record.vocabulary import spellings
from referee.spec.deck import CARDS
from referee.terminal.tokens import ANSWERS, END, Token, phrases, starting_with, tokens
from referee.typed_text import closest, fold
from referee.words import Words, languages, printable

HIDDEN = "***"
_BEFORE_A_CARD = ("draw", "hand")


def masked(line: str, header: Header | None, drawing: bool = False) -> str:
    """What the screen may show of a line. Several hidden words in a row show as one."""
    if header is None:
        return printable(line)
    text = to_keywords(line, header.spec)
    found = list(tokens(text, header))
    if not found or _is_open(found, text):
        return printable(line)
    own = (name for card in CARDS for name in header.spec.look.names.get(card, {}).values())
    cards = [*spellings(CARDS), *own]
    shown, done, secret = "", 0, drawing
    for token in found:
        answers = token is found[0] and token.word
        may_be_card = starting_with(token.text, cards) and token.text != "-" and not answers
        if secret and (may_be_card or not (token.known or token.names_place)):
            gap = text[done : token.start]
            shown += gap + HIDDEN if gap.strip() or not shown else ""
            done = token.start + len(token.text)
        elif token.text == END or token.key == "play":
            secret = False
        else:
            secret = secret or _precedes_card(token)
    return printable(shown + text[done:] if shown else line)


def _is_open(found: list[Token], text: str) -> bool:
    first = found[0]
    finished = len(text) > first.start + len(first.text)
    command = first.word not in (None, *ANSWERS) or [t.key for t in found[:2]] == ["set", "rule"]
    return finished and (command or fold(first.text) in phrases("question-words"))


def _precedes_card(token: Token) -> bool:
    if token.known:
        return token.key in _BEFORE_A_CARD or token.word in ("yes", "secret")
    usual = (Words(one).entry(f"input.{key}")[0] for one in languages() for key in _BEFORE_A_CARD)
    return len(token.text) > 3 and closest(token.text, usual) is not None
