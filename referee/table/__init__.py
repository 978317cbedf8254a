"""One table behind every front end."""
