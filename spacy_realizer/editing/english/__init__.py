"""What English grammar asks of an edit. Each rule is written once, for both schemes."""
