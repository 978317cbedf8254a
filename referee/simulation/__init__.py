"""Measures a board and its house rules by letting bots play them many times."""

from referee.simulation.estimates import Estimate
from referee.simulation.running import Runner, Simulation
from referee.simulation.trial import Figures, Report, Run, Setup, Trial

__all__ = ["Estimate", "Figures", "Report", "Run", "Runner", "Setup", "Simulation", "Trial"]
