"""Makes a labyrinth fair."""
