"""Ordering: gives each tree a permutation."""

DEFAULT_BEAM_WIDTH = 2
