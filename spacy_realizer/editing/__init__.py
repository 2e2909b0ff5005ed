"""Change a parse, and get a grammatical sentence back."""
