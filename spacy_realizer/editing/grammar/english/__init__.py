"""The grammar of English."""
