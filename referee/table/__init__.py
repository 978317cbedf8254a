"""One table behind every front end: who sits where, who may do what, what is next, and saving.

A front end turns its input into `commands`, hands them to `Table.handle`, and shows what
`Table.view` gives it.
"""

from referee.session.late_changes import stage
from referee.session.state import Choice, Question, choice
from referee.table.access import HOST, Viewer
from referee.table.game_file import NotSaved, SavedGame
from referee.table.seating import Seating
from referee.table.starting import USUAL_BOARD, roll_off
from referee.table.store import Changed, MemoryStore, Store
from referee.table.table import Table
from referee.table.views import View

__all__ = [
    "HOST",
    "USUAL_BOARD",
    "Changed",
    "Choice",
    "MemoryStore",
    "NotSaved",
    "Question",
    "SavedGame",
    "Seating",
    "Store",
    "Table",
    "View",
    "Viewer",
    "choice",
    "roll_off",
    "stage",
]
