"""Rules that hold for English alone."""
