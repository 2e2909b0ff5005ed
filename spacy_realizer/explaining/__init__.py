"""Show why a sentence came out as it did, and what else it could have been."""
