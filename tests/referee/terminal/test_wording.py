import pytest

from referee.record.vocabulary import keyword
from referee.terminal.tokens import session_word
from referee.words import Words, languages
from tests.referee.terminal.sitting import sit


@pytest.mark.parametrize("language", languages())
def test_no_command_means_two_things_or_hides_a_statement(language):
    for meant, spellings in Words(language).entry("table.word").items():
        assert {session_word(word) for word in spellings} == {meant}
        assert {keyword(word) for word in spellings} <= {
            None,
            "board",
            "map",
            "rule",
            "hand",
            "bot",
            "winner",
        }


@pytest.mark.parametrize("language", languages())
def test_every_command_in_the_help_is_understood(language):
    words = Words(language)
    rows = (row[2:].split("  ")[0] for row in words.entry("table.help") if row.startswith("  "))
    commands = [part.split()[0] for row in rows for part in row.split(", ")]
    refusals = [
        words.say(f"table.{key}", word="\0", typed="\0").partition("?")[2]
        for key in ("unknown-word", "command-alone")
    ]

    def refused(line):
        return any(refusal in sit("", line, language=language).screen for refusal in refusals)

    assert len(commands) > 20
    assert refused("xyzzy")
    assert refused("4 undo")
    assert list(filter(refused, commands)) == []
