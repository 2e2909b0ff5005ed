"""One grammar for French, Italian, Portuguese and Spanish, with a table for each in lang/."""
