"""Train `baseline`."""

import warnings
from collections.abc import Collection

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.svm import LinearSVC

from classla_coref import languages
from classla_coref.console import track
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.features.encoding import Encoding
from classla_coref.mentions import Markable
from classla_coref.models import baseline
from classla_coref.models.baseline import Baseline, Classifier
from classla_coref.training.corpus import pieces
from classla_coref.training.labels import NO_ENTITY, coreferent
from classla_coref.training.scoring import evaluate

C_GRID = [2.0**power for power in range(-5, 21)]
WINDOWS = (1, 2, 3, 5, 10, 30)
FOLDS = 5
CROSS_VALIDATED_PAIRS = 4000
CROSS_VALIDATED_WINDOW = 30
MOST_PAIRS = 300_000
MODES = ("extracted", "labelled")

Examples = tuple[sparse.csr_matrix, np.ndarray]


class BaselineTrainer:
    def __init__(self, documents: list[Document], lang: str, without: Collection[str] = ()) -> None:
        self.lang, self.without = lang, without
        documents = [piece for document in documents for piece in pieces(document)]
        self._phrases = {mode: [self._labelled_phrases(document, mode) for document in documents] for mode in MODES}
        columns = (baseline.word_features(markables) for markables, _ in self._phrases["extracted"])
        self.encoding = Encoding.fit(((str(n), found, {}) for n, found in enumerate(columns)), without, rarest=1)

    def _labelled_phrases(self, document: Document, mode: str) -> tuple[list[Markable], np.ndarray]:
        """The labelled mentions, joined by the extracted phrases if asked, and each one's entity."""
        owners = {mention: number for number, entity in enumerate(document.entities) for mention in entity.mentions}
        mentions = list(owners)
        if mode == "extracted":
            mentions = [mention for mention in mentions if not mention.is_zero]
            taken = {mention.nodes for mention in mentions}
            mentions += [phrase for phrase in baseline.extract_phrases(document) if phrase.nodes not in taken]
        markables = baseline.phrase_markables(document, languages.get(self.lang).grammar, mentions)
        return markables, np.array([owners.get(m.given, NO_ENTITY) if m.given else NO_ENTITY for m in markables])

    def examples(self, mode: str, window: int, most: int = MOST_PAIRS, encoding: Encoding | None = None) -> Examples:
        """Every pair within an entity is positive, and the other pairs within the window are negative."""
        matrices, labels = [], []
        for markables, entities in self._phrases[mode]:
            if len(markables) < 2:
                continue
            every = baseline.filtered(markables, *np.tril_indices(len(markables), -1))
            pairs = every.select(coreferent(entities, every) | (every.anaphor - every.antecedent <= window))
            matrices.append(baseline.pair_matrix(encoding or self.encoding, markables, pairs, self.without))
            labels.append(coreferent(entities, pairs))
        truth = np.concatenate([np.zeros(0, dtype=bool), *labels])
        sample = np.random.default_rng(0).permutation(len(truth))[:most]
        _require_both_kinds(truth[sample], 1)
        return sparse.vstack(matrices, format="csr")[sample], truth[sample]

    def cross_validate(self, mode: str) -> dict[float, float]:
        """Pair accuracy for each C."""
        matrix, truth = self.examples(mode, CROSS_VALIDATED_WINDOW, CROSS_VALIDATED_PAIRS)
        _require_both_kinds(truth, FOLDS)
        matrix = matrix[:, np.unique(matrix.indices)]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            return {
                c: float(cross_val_score(_svm(c), matrix, truth, cv=StratifiedKFold(FOLDS)).mean())
                for c in track(C_GRID, "Searching for C")
            }

    def classifier(self, mode: str, window: int, c: float) -> Classifier:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            svm = _svm(c).fit(*self.examples(mode, window))
        return Classifier(window, c, np.r_[svm.coef_[0], svm.intercept_])

    def train(self, dev: list[Document]) -> Baseline:
        """C comes from cross-validation, and the window from the development data."""
        model = Baseline(self.encoding, {})
        for mode in MODES:
            accuracies = self.cross_validate(mode)
            c = max(accuracies, key=accuracies.__getitem__)
            results = []
            for window in track(WINDOWS, "Choosing the window"):
                model.classifiers[mode] = classifier = self.classifier(mode, window, c)
                results.append((evaluate(model, dev, self.lang, gold_mentions=mode == "labelled")["conll"], classifier))
            model.classifiers[mode] = max(results, key=lambda result: result[0])[1]
        return model

    def train_like(self, other: Baseline) -> Baseline:
        """With another model's windows and C."""
        return Baseline(
            self.encoding,
            {mode: self.classifier(mode, found.window, found.c) for mode, found in other.classifiers.items()},
        )


def _require_both_kinds(truth: np.ndarray, fewest: int) -> None:
    if not fewest <= truth.sum() <= len(truth) - fewest:
        raise CorefError(
            f"the files have too few pairs of mentions: {fewest} that corefer and {fewest} that do not are needed"
        )


def _svm(c: float) -> LinearSVC:
    return LinearSVC(C=c, dual=False, tol=1e-3, max_iter=100)
