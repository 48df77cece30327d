"""Coreference resolution for Croatian, as a classla processor."""
