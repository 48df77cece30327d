"""What an experiment needs of the model that it studies."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from functools import cached_property

import numpy as np

from classla_coref import languages
from classla_coref.console import track
from classla_coref.document import Document
from classla_coref.features.encoding import Encoding
from classla_coref.features.groups import FEATURE_GROUPS
from classla_coref.models.base import Model
from classla_coref.models.baseline import EDIT_DISTANCE, WORDS, Baseline
from classla_coref.models.ranker import Ranker
from classla_coref.training import rankers
from classla_coref.training.baseline import BaselineTrainer
from classla_coref.training.calibration import calibrate
from classla_coref.training.corpus import Versions
from classla_coref.training.examples import Lesson, lessons
from classla_coref.training.svm import comparisons, fit_svm

Figures = dict[str, float]


class Subject(ABC):
    ablations: dict[str, Collection[str]]  # the features that each leaves out

    def __init__(self, corpus: list[Versions], dev: list[Document], lang: str, epochs: int | None) -> None:
        self.corpus, self.dev, self.lang, self.epochs = corpus, dev, lang, epochs

    @abstractmethod
    def train(self, documents: list[int], without: Collection[str] = ()) -> Model: ...

    @abstractmethod
    def c_search(self, measure: Callable[[Model], Figures]) -> Iterator[tuple[float, Figures]]: ...

    @abstractmethod
    def untrained(self) -> Model:
        """A model that is good for its mentions and candidates, if not for its scores."""

    def own_figures(self, model: Model) -> Figures:
        return {}


class SvmSubject(Subject):
    """One member stands for all, to save time."""

    ablations = {f"without {group}": features for group, features in FEATURE_GROUPS.items()}  # noqa: RUF012

    @cached_property
    def _lessons(self) -> list[list[Lesson]]:
        return [list(lessons(versions, languages.get(self.lang).grammar)) for versions in self.corpus]

    def train(self, documents: list[int], without: Collection[str] = ()) -> Model:
        chosen = [lesson for number in documents for lesson in self._lessons[number]]
        return self._calibrated(rankers.train_svm_member(chosen, [], self.epochs, without))

    def c_search(self, measure: Callable[[Model], Figures]) -> Iterator[tuple[float, Figures]]:
        labelled = [lesson for found in self._lessons for lesson in found]
        ranker = rankers.train_feature_map(labelled, [], self.epochs)
        differences = comparisons(ranker, [example for lesson in labelled for example in lesson])
        for c in track([2.0**power for power in range(-16, 5, 2)], "Searching for C"):
            fit_svm(ranker, differences, c)
            yield c, measure(self._calibrated(ranker))

    def untrained(self) -> Model:
        return Ranker(Encoding({"kind": []}, {"kinds": 1}), **rankers.SVM_SIZES, encoder=None)

    def _calibrated(self, ranker: Ranker) -> Ranker:
        calibrate(ranker, self.dev, languages.get(self.lang).grammar)
        return ranker


def _words_from(first: int) -> list[str]:
    return [f"{name} {place}" for name in ("lemma", "tag", "relation") for place in range(first, WORDS + 1)]


class BaselineSubject(Subject):
    ablations = {  # noqa: RUF012
        "first 3 words": _words_from(4),
        "first 2 words": _words_from(3),
        "first word": _words_from(2),
        "without relations": [name for name in _words_from(1) if name.startswith("relation")],
        "without edit distance": [EDIT_DISTANCE],
        "without gender and number": ["gender", "number"],
        "without the last two": [EDIT_DISTANCE, "gender", "number"],
    }

    def _trainer(self, documents: Collection[int], without: Collection[str] = ()) -> BaselineTrainer:
        return BaselineTrainer([self.corpus[number][-1] for number in documents], self.lang, without)

    @cached_property
    def _whole(self) -> Baseline:
        return self._trainer(range(len(self.corpus))).train(self.dev)

    def train(self, documents: list[int], without: Collection[str] = ()) -> Model:
        return self._trainer(documents, without).train_like(self._whole)

    def c_search(self, measure: Callable[[Model], Figures]) -> Iterator[tuple[float, Figures]]:
        trainer = self._trainer(range(len(self.corpus)))
        by_mode = {mode: trainer.cross_validate(mode) for mode in ("extracted", "labelled")}
        for c in by_mode["labelled"]:
            yield c, {f"pair accuracy, {mode} mentions": 100 * accuracies[c] for mode, accuracies in by_mode.items()}

    def untrained(self) -> Model:
        return self._whole  # its window is learned

    def own_figures(self, model: Model) -> Figures:
        assert isinstance(model, Baseline)
        classifier = model.classifiers["labelled"]
        matrix, truth = BaselineTrainer(self.dev, self.lang).examples(
            "labelled", classifier.window, encoding=model.encoding
        )
        return {"pair accuracy, gold mentions": 100 * float(np.mean((classifier.margins(matrix) > 0) == truth))}


SUBJECTS: dict[str, Callable[[list[Versions], list[Document], str, int | None], Subject]] = {
    "svm": SvmSubject,
    "baseline": BaselineSubject,
}
