"""CoNLL-U, and the files of the shared tasks."""
