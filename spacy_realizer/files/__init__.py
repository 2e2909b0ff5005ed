"""The user's files. Line numbers and source indices stay in here."""
