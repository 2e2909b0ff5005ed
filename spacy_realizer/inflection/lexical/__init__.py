"""Inflector.v1 and v2: a lexicon proposes forms, and their context chooses."""
