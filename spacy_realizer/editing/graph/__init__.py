"""The editable sentence, read from a Doc and written to one. Only this knows annotation schemes."""
