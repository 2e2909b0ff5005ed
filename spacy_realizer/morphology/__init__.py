"""What the forms of words depend on in any language: agreement, case and neighbours."""
