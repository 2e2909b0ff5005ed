"""Joining: decides space, glue or fusion for each gap between two words."""
