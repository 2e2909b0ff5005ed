"""From a Doc to Trees and back. Token indices stay in here."""
