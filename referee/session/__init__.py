"""One game in progress: questions, undo and late changes. It knows no files and no people."""
