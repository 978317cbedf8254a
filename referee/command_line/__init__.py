"""What both programs share: the language, help, errors and exit status of a command."""

from referee.command_line.running import report, run

__all__ = ["report", "run"]
