"""Whole paradigms, learned from a lexicon: its regular classes, and the words that break them."""
