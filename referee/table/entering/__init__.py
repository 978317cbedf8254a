"""From the question that is due, through a typed line, to actions."""
