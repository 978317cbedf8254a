"""Rebuilds the files that the repository keeps ready."""
