"""The training corpus and its reader."""
