"""`baseline`: the mention-pair SVM of Hanževački (2013)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel
from scipy import sparse
from scipy.special import expit

from classla_coref.clustering import Cluster, Clusters
from classla_coref.document import Document, Mention
from classla_coref.features.encoding import Encoding
from classla_coref.features.single import Columns
from classla_coref.formats.spans import span_head
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable, find_markables
from classla_coref.models.base import Model, Scores
from classla_coref.pairs import Pairs

PHRASE_TAGS = frozenset({"NOUN", "PROPN", "PRON", "DET", "ADJ", "NUM"})
DROPPED_PRONOUNS = frozenset({"Dem", "Ind", "Rel"})
WORDS = 4
EDIT_DISTANCE = "edit distance"
EDIT_SCALE = 10  # brings it near the one-hot features, for the solver's sake
LONGEST_COMPARED = 200  # characters


def extract_phrases(document: Document) -> Iterator[Mention]:
    """Longest runs of nouns, pronouns, adjectives and numerals."""
    for sentence in document.sentences:
        for is_phrase, run in groupby(sentence.words, lambda word: word.upos in PHRASE_TAGS):
            words = list(run)
            last = words[-1]
            if last.upos == "NUM" or not DROPPED_PRONOUNS.isdisjoint(last.features.get("PronType", "").split(",")):
                words.pop()
            if is_phrase and words:
                yield Mention(tuple(words), span_head(words))


def phrase_markables(document: Document, grammar: Grammar, mentions: list[Mention]) -> list[Markable]:
    """In the order of the text, with the gender and number of the first word that has them."""
    markables = find_markables(document, grammar, given=mentions)
    for markable in markables:
        features = markable.tree.features[markable.start : markable.end]
        markable.gender = next((word["Gender"] for word in features if "Gender" in word), "")
        markable.number = next((word["Number"] for word in features if "Number" in word), "")
    return sorted(markables, key=lambda markable: (markable.tree.offset + markable.start, -markable.end))


def filtered(markables: list[Markable], anaphor: np.ndarray, antecedent: np.ndarray) -> Pairs:
    """Gender and number must agree, and two pronouns never pair."""
    is_nominal = np.array([markable.is_nominal for markable in markables], dtype=bool)
    keep = is_nominal[anaphor] | is_nominal[antecedent]
    for values in (np.array([m.gender for m in markables]), np.array([m.number for m in markables])):
        keep &= (values[anaphor] == values[antecedent]) | (values[anaphor] == "") | (values[antecedent] == "")
    return Pairs(anaphor[keep], antecedent[keep], np.zeros(keep.sum(), dtype=bool))


def near_pairs(markables: list[Markable], window: int) -> Pairs:
    anaphor = np.repeat(np.arange(len(markables)), window)
    antecedent = anaphor - np.tile(np.arange(1, window + 1), len(markables))
    return filtered(markables, anaphor[antecedent >= 0], antecedent[antecedent >= 0])


def word_features(markables: list[Markable]) -> Columns:
    columns: Columns = {"gender": [m.gender for m in markables], "number": [m.number for m in markables]}
    for place in range(WORDS):
        words = [m.tree.words[m.start + place] if m.start + place < m.end else None for m in markables]
        columns[f"lemma {place + 1}"] = [word.lemma if word else "" for word in words]
        columns[f"tag {place + 1}"] = [word.xpos or word.upos + word.feats if word else "" for word in words]
        columns[f"relation {place + 1}"] = [word.deprel if word else "" for word in words]
    return columns


def pair_matrix(
    encoding: Encoding, markables: list[Markable], pairs: Pairs, without: Collection[str] = ()
) -> sparse.csr_matrix:
    """One-hot columns for the later mention, then for the earlier less gender and number, then the edit distance."""
    single = encoding.single(word_features(markables))
    of_words = [name not in ("gender", "number") for name in encoding.categories]
    size = encoding.single_size
    columns = np.c_[single[pairs.anaphor], single[pairs.antecedent][:, of_words] + size, np.full(len(pairs), 2 * size)]
    values = np.ones(columns.shape)
    texts = np.array([" ".join(m.tree.forms[m.start : m.end])[:LONGEST_COMPARED] for m in markables], dtype=object)
    # With insertions and deletions only, a substitution costs 2.
    distances = process.cpdist(texts[pairs.anaphor], texts[pairs.antecedent], scorer=Indel.distance)
    values[:, -1] = 0 if EDIT_DISTANCE in without else distances.ravel() / EDIT_SCALE
    starts = np.arange(len(pairs) + 1) * columns.shape[1]
    return sparse.csr_matrix((values.ravel(), columns.ravel(), starts), shape=(len(pairs), 2 * size + 1))


@dataclass
class Classifier:
    window: int  # how many earlier mentions each one is paired with
    c: float
    weights: np.ndarray  # the last is the bias

    def margins(self, matrix: sparse.csr_matrix) -> np.ndarray:
        return matrix @ self.weights[:-1] + self.weights[-1]


class Baseline(Model):
    """As published, labelled mentions have a classifier that was trained on labelled mentions alone."""

    name = "baseline"

    def __init__(self, encoding: Encoding, classifiers: dict[str, Classifier]) -> None:
        self.encoding, self.classifiers = encoding, classifiers

    def mentions(
        self, document: Document, grammar: Grammar, zeros: bool, given: list[Mention] | None
    ) -> list[Markable]:
        markables = phrase_markables(document, grammar, list(extract_phrases(document)) if given is None else given)
        for markable in markables if given is None else ():
            markable.given = None
        return markables

    def _classifier(self, markables: list[Markable]) -> Classifier:
        return self.classifiers["labelled" if markables[0].given else "extracted"]

    def candidates(self, markables: list[Markable]) -> Pairs:
        return near_pairs(markables, self._classifier(markables).window)

    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores:
        return Scores(expit(self._classifier(markables).margins(pair_matrix(self.encoding, markables, pairs))))

    def decode(self, markables: list[Markable], pairs: Pairs, scores: Scores, min_score: float) -> list[Cluster]:
        """The transitive closure of the positive pairs."""
        clusters = Clusters(markables)
        for pair in np.flatnonzero((scores.links > 0.5) & (scores.links >= min_score)):
            clusters.join(int(pairs.anaphor[pair]), int(pairs.antecedent[pair]), round(float(scores.links[pair]), 3))
        return clusters.all()

    def stored(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        settings = {name: {"window": found.window, "c": found.c} for name, found in self.classifiers.items()}
        arrays = {name: found.weights.astype(np.float32) for name, found in self.classifiers.items()}
        return {"classifiers": settings, "features": self.encoding.categories}, arrays

    @classmethod
    def restored(cls, description: dict[str, Any], arrays: dict[str, np.ndarray]) -> Baseline:
        settings = description["classifiers"]
        classifiers = {name: Classifier(**settings[name], weights=arrays[name]) for name in settings}
        return cls(Encoding(description["features"], {}), classifiers)
