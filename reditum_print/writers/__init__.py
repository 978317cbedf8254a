"""Turns pictures into files."""
