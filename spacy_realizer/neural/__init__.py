"""What the stages share: their interface, layers, storage and the thinc wrapper."""
