"""The pieces in the formats of print services and virtual tabletops."""
