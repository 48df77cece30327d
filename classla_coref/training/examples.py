"""Documents as a ranker trains on them: through the steps of prediction, with the right answers beside."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from classla_coref.document import TYPES, Document
from classla_coref.features.encoding import Encoding
from classla_coref.features.pairwise import PairFeatures
from classla_coref.features.single import Columns, single_features
from classla_coref.features.vectors import word_vectors
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable, find_markables
from classla_coref.pairs import Pairs, candidate_pairs
from classla_coref.training.corpus import Versions, excerpts, pieces
from classla_coref.training.labels import coreferent, entity_labels, labelled_markables

NO_TYPE = -100  # which torch's cross-entropy skips


@dataclass
class Example:
    document: Document
    markables: list[Markable]
    pairs: Pairs
    entities: np.ndarray  # [markables]
    types: np.ndarray  # [markables]
    vector_rows: np.ndarray
    columns: Columns
    pair_columns: dict[str, np.ndarray]

    @classmethod
    def of(cls, document: Document, grammar: Grammar, markables: list[Markable], labelled: list[Markable]) -> Example:
        pairs = candidate_pairs(markables)
        entities = entity_labels(document, markables, labelled)
        types = np.array([*(_type_code(entity.type) for entity in document.entities), NO_TYPE])[entities]
        pair_columns = {name: column.astype(np.uint8) for name, column in PairFeatures(markables)(pairs).items()}
        columns = single_features(markables, grammar)
        return cls(document, markables, pairs, entities, types, word_vectors().rows(markables), columns, pair_columns)

    @property
    def is_right(self) -> np.ndarray:
        return coreferent(self.entities, self.pairs)

    def encoded(self, encoding: Encoding) -> tuple[np.ndarray, np.ndarray]:
        return encoding.single(self.columns), encoding.pair(self.pair_columns)


@dataclass
class Lesson:
    """One stretch of text: with detected mentions under each of its trees, and with its labelled mentions."""

    detected: list[Example]
    given: Example
    excerpts: list[Example]

    def __iter__(self) -> Iterator[Example]:
        return iter((*self.detected, self.given))


def _type_code(label: str | None) -> int:
    return NO_TYPE if not label else TYPES.index(label if label in TYPES else "thing")


def lessons(versions: Versions, grammar: Grammar) -> Iterator[Lesson]:
    for documents in zip(*map(pieces, versions), strict=True):
        detected = []
        for document in documents:
            labelled = labelled_markables(document, grammar)
            if len(markables := find_markables(document, grammar)) > 1:
                detected.append(Example.of(document, grammar, markables, labelled))
        if detected:
            given = Example.of(document, grammar, labelled, labelled) if len(labelled) > 1 else detected[-1]
            yield Lesson(detected, given, list(_short_examples(document, grammar)))


def _short_examples(document: Document, grammar: Grammar) -> Iterator[Example]:
    for excerpt in excerpts(document):
        if len(markables := find_markables(excerpt, grammar)) > 1:
            yield Example.of(excerpt, grammar, markables, labelled_markables(excerpt, grammar))
