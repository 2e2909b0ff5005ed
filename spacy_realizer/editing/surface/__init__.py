"""The order, letter case and spacing of an edited sentence."""
