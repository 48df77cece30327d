"""Describe markables and their pairs by categories, and encode these as arrays."""
