"""The Reditum referee. `referee.api` is the public Python interface."""
