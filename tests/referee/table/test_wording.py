import pytest

from referee.record.vocabulary import keyword
from referee.table.spelling import session_word
from referee.words import Words, languages
from tests.referee.table.sitting import sit


@pytest.mark.parametrize("language", languages())
def test_no_command_means_two_things_or_hides_a_statement(language):
    for meant, spellings in Words(language).entry("table.word").items():
        assert {session_word(word) for word in spellings} == {meant}
        assert {keyword(word) for word in spellings} <= {None, "board", "map", "rule", "hand"}


@pytest.mark.parametrize("language", languages())
def test_every_command_in_the_help_is_understood(language):
    words = Words(language)
    rows = (row[2:].split("  ")[0] for row in words.entry("table.help") if row.startswith("  "))
    commands = [part.split()[0] for row in rows for part in row.split(", ")]
    unknown = words.say("table.unknown-word", word="\0").partition("?")[2]
    assert len(commands) > 20
    assert unknown in sit("", "xyzzy", language=language).screen
    assert [c for c in commands if unknown in sit("", c, language=language).screen] == []
