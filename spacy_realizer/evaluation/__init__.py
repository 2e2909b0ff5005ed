"""Metrics, and the protocol that scores a realizer blind."""
