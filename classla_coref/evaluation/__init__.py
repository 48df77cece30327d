"""Scoring a response against a key: pair the documents, align their mentions, count, and divide once."""

from classla_coref.evaluation.documents import pair_documents
from classla_coref.evaluation.matching import MATCHES, Alignment, align
from classla_coref.evaluation.mistakes import Mistake, mistakes
from classla_coref.evaluation.scores import METRICS, score, summarise

__all__ = ["MATCHES", "METRICS", "Alignment", "Mistake", "align", "mistakes", "pair_documents", "score", "summarise"]
