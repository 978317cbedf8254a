"""For when the table and the referee disagree."""
