"""What every model supplies to the flow: mentions, candidates, scores and a decoder."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from classla_coref.clustering import Cluster, cluster
from classla_coref.document import Document, Mention
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable, find_markables
from classla_coref.pairs import Pairs, candidate_pairs


@dataclass(frozen=True)
class Scores:
    links: np.ndarray  # [pairs] the probability that this candidate is the antecedent
    types: np.ndarray | None = None  # [markables, TYPES] probabilities, from a model that knows types
    referential: np.ndarray | None = None  # [markables] the probability of being a mention at all


class Model(ABC):
    name: str

    def mentions(
        self, document: Document, grammar: Grammar, zeros: bool, given: list[Mention] | None
    ) -> list[Markable]:
        return find_markables(document, grammar, zeros=zeros, given=given)

    def candidates(self, markables: list[Markable]) -> Pairs:
        return candidate_pairs(markables)

    @abstractmethod
    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores: ...

    def decode(self, markables: list[Markable], pairs: Pairs, scores: Scores, min_score: float) -> list[Cluster]:
        """Every markable ends in one cluster, perhaps alone."""
        return cluster(markables, pairs, scores.links, scores.types, min_score)
