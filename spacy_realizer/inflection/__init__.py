"""Inflection: gives each word its form and letter case."""
