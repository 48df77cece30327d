"""Fit models on labelled corpora, and run experiments on them."""
