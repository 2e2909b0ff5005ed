"""The spaCy components: thin adapters between Docs and the stages."""
