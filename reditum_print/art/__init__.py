"""The pictures: one theme, the sketches, and the artist who inks and colours them."""
