"""Fits the network of the strong bot: `python -m benchmarks.training`."""
