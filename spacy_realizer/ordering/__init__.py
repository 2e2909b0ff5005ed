"""Ordering: gives each tree a permutation."""
