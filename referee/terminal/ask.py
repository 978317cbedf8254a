"""The prompt for disputes, which needs no game."""

from contextlib import suppress

from referee.disputes import answer, topic_words
from referee.rules import Position
from referee.spec import HouseRules, Spec, load_spec
from referee.terminal.display.screen import AskAgain, Screen
from referee.terminal.display.terminal import Prompt
from referee.terminal.tokens import session_word, starting_with
from referee.words import printable


def answer_disputes(
    screen: Screen, spec: Spec, rules: HouseRules, position: Position | None = None
) -> None:
    """Answers questions until `quit`, Ctrl-C or the end of the input."""

    def complete(text: str) -> list[str]:
        begun = text.rpartition(" ")[2]
        commands = map(screen.typed, ("way", "fight", "rules", "board", "quit"))
        return starting_with(begun, [*commands, *topic_words(screen.words)]) if begun else []

    line = screen.typed("help")
    with suppress(EOFError, KeyboardInterrupt):
        while session_word(line) != "quit":
            with screen.complaining():
                command, _, board = line.partition(" ")
                if session_word(command) == "board" and len(board.split()) == 1:
                    spec = load_spec(board.strip())
                    rules, position, line = spec.rules, None, screen.typed("help")
                if session_word(line) == "help":
                    screen.say("disputes.board", board=spec.name)
                    screen.tell(screen.words.lines("table.disputes.help"))
                elif line:
                    screen.page(answer(line, spec, rules, screen.words, position=position).lines)
            try:
                label = f"{screen.text('disputes.prompt')}> "
                line = screen.read(Prompt(label, mask=printable, complete=complete))
            except AskAgain:
                line = screen.typed("help")
