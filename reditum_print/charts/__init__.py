"""The results of a simulation as a page of charts."""
