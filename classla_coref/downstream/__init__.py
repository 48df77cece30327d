"""What users take away from the chains: names, resolved text and triples."""
