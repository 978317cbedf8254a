"""Places the pieces on paper."""
