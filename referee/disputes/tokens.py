"""Turns a typed question into tokens, by the `reading` table of the words files."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from referee.typed_text import fold
from referee.words import Words, languages

_FIELD = r"(?:(?!x[1-4]\b)[a-z]\d{1,2}|m)"
_PLACE = re.compile(rf"{_FIELD}(?:[-–/]?{_FIELD})?(?![^\W_])")
_OPTION = r"[^\W\d][\w-]{3,} ?= ?[\w-]+"
_WORD = re.compile(
    rf"(?i){_OPTION}|{_PLACE.pattern}|\d+(?:\.\d+)?|[^\W\d_]+(?:['’´`][^\W\d_]+)?|[-=]*>|\S"
)
_SCORE = re.compile(r"(?<=\b\d) ?[-–:] ?(?=\d\b)")
_INNER_HYPHEN = re.compile(r"(?<=\w)[-–](?=\w)")
_ENDING = re.compile("(ing|ed|e?s|e?t|te|ten|st|e[mn]?)$")
_LONGEST_PHRASE = 7
_SHORTEST_PART = 4

Lexicon = dict[str, str]
"""The meaning of each phrase: one or more of `TAG` or `TAG:VALUE`."""


@dataclass(eq=False)
class Token:
    tag: str
    value: str = ""
    typed: str = ""
    article: bool = False
    """It follows "a" or "eine"."""
    owner: str = ""
    """The person whose die, card, place or dragon it is."""
    copies: int = 1
    doubted: bool = False


def tokens_of(text: str, words: Words, mend: bool) -> Iterator[Token]:
    """Reads in the language that knows most words. What none knows has the tag `unknown`."""
    typed = _split(_SCORE.sub(" vs ", text))
    keys = [_key(word) for word in typed]
    lexicon: Lexicon = {}
    for language in sorted(languages(), key=lambda one: _fit(one, keys, words)):
        lexicon |= _lexicon(language)
    lexicon |= {_phrase(name): f"who:{seat}" for seat, name in words.names.items()}
    start = 0
    while start < len(keys):
        ends = range(min(start + _LONGEST_PHRASE, len(keys)), start, -1)
        end = next((end for end in ends if " ".join(keys[start:end]) in lexicon), start + 1)
        phrase = " ".join(keys[start:end])
        phrase = _mended(phrase, lexicon) if mend else phrase
        for meaning in _meaning(phrase, lexicon).split():
            tag, _, value = meaning.partition(":")
            value += f":{phrase.removesuffix('s')}" if value in ("man", "woman") else ""
            value += "word" if tag == "stop" and phrase.isalpha() else ""
            yield Token(tag, value, " ".join(typed[start:end]))
        start = end


def known_words(words: Words) -> list[str]:
    """The words for cards and figures, of which one may have been meant."""
    table = words.entry("reading").items()
    lists = (phrases for meant, phrases in table if meant.startswith(("card:", "vague", "monster")))
    return [word.strip() for phrases in lists for word in phrases.split(",")]


def _meaning(word: str, lexicon: Lexicon) -> str:
    if word in lexicon:
        return lexicon[word]
    if word.isdecimal():
        return f"number:{int(word)}"
    if _PLACE.fullmatch(word):
        return f"place:{word.replace('/', '-')}"
    if re.fullmatch(_OPTION, word):
        return f"rule:{word}"
    if word.endswith("s") and lexicon.get(word[:-1], "").startswith("who:"):
        return lexicon[word[:-1]].replace("who", "whose", 1)
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        head = lexicon.get(word[:cut]) or lexicon.get(word[:cut].removesuffix("s"), "")
        if head.startswith(("card:", "vague:", "monster:", "layout:")) and word[cut:] in lexicon:
            return f"{head} {lexicon[word[cut:]]}"
    return "unknown"


def _mended(word: str, lexicon: Lexicon) -> str:
    """Mends a slip of the finger or an unlisted ending, if only one meaning lies that close."""
    if len(word) < _SHORTEST_PART or _meaning(word, lexicon) != "unknown":
        return word
    near = {lexicon[known]: known for known in lexicon if _one_slip(word, known)}
    near = near or {lexicon[known]: known for known in lexicon if _same_stem(word, known)}
    return near.popitem()[1] if len(near) == 1 else word


def _same_stem(word: str, known: str) -> bool:
    stem = _ENDING.sub("", word)
    if len(stem) <= _SHORTEST_PART:
        return word == f"{known}s"
    return known.startswith(stem) and stem == _ENDING.sub("", known)


def _one_slip(word: str, known: str) -> bool:
    """Two letters swapped, or one doubled or left out; in a long word, any one wrong letter."""
    if word[0] != known[0] or abs(len(word) - len(known)) > 1:
        return False
    at = next((at for at, letter in enumerate(word) if known[at : at + 1] != letter), len(word))
    ours, theirs = word[at:], known[at:]
    swapped, doubled = ours[1::-1] + ours[2:] == theirs, word[at - 1] + theirs == ours
    clear = len(word) > _SHORTEST_PART or word[at - 1] == theirs[:1]
    wrong = len(known) > 6 and ours[1:] in (theirs, theirs[1:])
    return swapped or doubled or (clear and ours == theirs[1:]) or wrong


def _split(text: str) -> list[str]:
    found = _WORD.finditer(text)
    return [word[0] for word in found if not _INNER_HYPHEN.match(text, word.start())]


def _key(word: str) -> str:
    return re.sub("['’´` ]", "", fold(word)).replace(",", ";") or "'"


def _phrase(text: str) -> str:
    return " ".join(map(_key, _split(text)))


def _fit(language: str, keys: list[str], words: Words) -> tuple[int, bool]:
    return sum(key in _lexicon(language) for key in keys), language == words.language


@cache
def _lexicon(language: str) -> Lexicon:
    table: Mapping[str, str] = Words(language).entry("reading")
    return {_phrase(one): meant for meant, all_ in table.items() for one in all_.split(",")}
