"""Facts of single languages, in one folder for each."""
