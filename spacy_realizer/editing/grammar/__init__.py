"""What an edit does to the rest of a sentence, language by language."""
