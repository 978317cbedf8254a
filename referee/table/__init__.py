"""The referee at the table: the session of `play`, and the single fights of `fight`."""
