"""Adapters between trees and files or Docs. Source indices stay in here."""
