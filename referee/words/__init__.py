"""Everything that players read, from one folder of TOML files per language."""

from referee.words.catalogue import Words, languages, printable
from referee.words.system import system_language

__all__ = ["Words", "languages", "printable", "system_language"]
