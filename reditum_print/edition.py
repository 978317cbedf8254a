"""What a kit's pieces depend on. Paper and printer are no part of it."""

import os
from typing import Literal, NamedTuple, TypeAlias

from referee.spec import Spec, load_spec, shipped_boards
from referee.words import Words

Ink: TypeAlias = Literal["full", "low", "lines"]
Size: TypeAlias = Literal["full", "pocket"]

WORDS_FOLDER = os.path.join(os.path.dirname(__file__), "words")


def kit_words(language: str) -> Words:
    return Words(language, folder=WORDS_FOLDER)


class Edition(NamedTuple):
    spec: Spec
    """`spec.rules` are the house rules in force."""
    catalogue: Words
    players: int = 4
    ink: Ink = "full"
    size: Size = "full"
    copies: int = 1
    """More than one makes a class set."""

    @property
    def words(self) -> Words:
        """With the spec's own names for cards, seats and piles."""
        return self.spec.words(self.catalogue)

    @property
    def title(self) -> str:
        return self.spec.look.title.get(self.catalogue.language) or self.say("piece.game")

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(key, **facts)


def own_credit(edition: Edition) -> tuple[str, ...]:
    """Who made the game, and who this board. Empty where our usual credit is true."""
    spec, words = edition.spec, edition.words
    authors = spec.look.author
    if author := authors.get(words.language) or next(filter(None, authors.values()), None):
        board = words.say("credit.author", author=author.removesuffix("."))
    elif not spec.shipped and not _is_our_labyrinth(spec):
        board = words.say("credit.own-labyrinth")
    elif spec.look.pictures:
        board = words.say("credit.own-pictures")
    else:
        return ()
    return words.say("credit.game"), board


def _is_our_labyrinth(spec: Spec) -> bool:
    return any(load_spec(name).board.drawing == spec.board.drawing for name in shipped_boards())
