"""The session in a terminal. A line becomes tokens, those become actions, and the table rules."""
