"""The parts that `spacy_realizer.build` makes, and how they become a sentence."""
