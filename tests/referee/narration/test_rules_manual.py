"""docs/rules.md says what the referee says. Run this file as a script to bring it up to date."""

from pathlib import Path

from referee.narration.rule_texts import HOUSE_RULES, RuleTexts, rule_numbers
from referee.rules.cards import CARD_RULES
from referee.spec import HouseRules
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from referee.words import Words

MANUAL = Path(__file__).parents[3] / "docs" / "rules.md"
FIRST_HEADING = "\n## 1 "
WORDS = Words("en")
TEXTS = RuleTexts(WORDS)


def rule(number):
    _, title, parts = TEXTS.rule(number)
    marked = (text if source == "author" else f"*Our ruling: {text}*" for source, text in parts)
    return f"- **{number} {title}.** {' '.join(marked)}"


def deck():
    yield from ("", "| Card | In German | Pile | Rule |", "|---|---|---|---|")
    for card, pile in CARDS.items():
        name, german = (words.say(f"card.{card}.name") for words in (WORDS, Words("de")))
        yield f"| {name} | {german} | {pile} ({WORDS.say(f'deck.{pile}')}) | {CARD_RULES[card]} |"


def house_rules():
    yield TEXTS.rule(HOUSE_RULES).parts[0].text
    yield from ("", "| House rule | Default | Alternative |", "|---|---|---|")
    for (name, values), usual in zip(CHOICES.items(), HouseRules(), strict=True):
        if isinstance(usual, int):
            other = f"`{values[0]}` to `{values[-1]}`"
        else:
            other = f"`{values[1]}`: {TEXTS.sentence(name, values[1])}"
        yield f"| `{name}` | `{usual}`: {TEXTS.sentence(name, usual)} | {other} |"


def manual():
    """Its introduction is written by hand."""
    lines = [MANUAL.read_text("utf-8").partition(FIRST_HEADING)[0].rstrip()]
    for section, title in WORDS.entry("section").items():
        lines += ("", f"## {section} {title}", "")
        lines += house_rules() if section == HOUSE_RULES else map(rule, rule_numbers(section))
        if section == "1":
            lines += deck()
    return "\n".join(lines) + "\n"


def test_the_manual_has_the_referees_rule_texts():
    assert MANUAL.read_text("utf-8") == manual()


if __name__ == "__main__":
    MANUAL.write_text(manual(), "utf-8", newline="\n")
