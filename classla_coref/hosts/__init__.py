"""The libraries that call the resolver, classla and Stanza: their Documents in, chains out."""

from classla_coref.hosts.reading import to_document

__all__ = ["to_document"]
