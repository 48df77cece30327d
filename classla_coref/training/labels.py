"""Tell which labelled entity each markable belongs to."""

from collections import defaultdict

import numpy as np

from classla_coref.document import Document
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable, find_markables
from classla_coref.pairs import Pairs

NO_ENTITY = -1


def labelled_markables(document: Document, grammar: Grammar) -> list[Markable]:
    return find_markables(document, grammar, given=[m for entity in document.entities for m in entity.mentions])


def coreferent(entities: np.ndarray, pairs: Pairs) -> np.ndarray:
    """[pairs] whether the two belong to one entity."""
    return (entities[pairs.anaphor] != NO_ENTITY) & (entities[pairs.anaphor] == entities[pairs.antecedent])


def entity_labels(document: Document, markables: list[Markable], labelled: list[Markable]) -> np.ndarray:
    """Each markable's index in `document.entities`. A labelled mention goes to the likest markable with its head."""
    owners = {mention: number for number, entity in enumerate(document.entities) for mention in entity.mentions}
    by_head = defaultdict(list)
    for index, markable in enumerate(markables):
        by_head[markable.position, markable.kind == "zero"].append(index)
    matches = [
        (abs(markables[index].start - gold.start) + abs(markables[index].end - gold.end), index, number)
        for number, gold in enumerate(labelled)
        for index in by_head[gold.position, gold.kind == "zero"]
    ]
    labels = np.full(len(markables), NO_ENTITY)
    placed = set()
    for _, index, number in sorted(matches):
        mention = labelled[number].given
        if mention and labels[index] == NO_ENTITY and number not in placed:
            labels[index] = owners[mention]
            placed.add(number)
    return labels
