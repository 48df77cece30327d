"""Train `svm` and `neural`."""

import zlib
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import torch

from classla_coref.console import progress, track
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.features.encoding import Encoding
from classla_coref.features.pairwise import RULED_OUT
from classla_coref.languages.grammar import Grammar
from classla_coref.models.encoder import Encoder, EncoderSettings
from classla_coref.models.ranker import Ranker
from classla_coref.training.calibration import best_scale, score_documents
from classla_coref.training.checkpoint import Checkpoint
from classla_coref.training.corpus import Versions
from classla_coref.training.examples import NO_TYPE, Lesson, lessons
from classla_coref.training.network import Schedule, fit_network
from classla_coref.training.svm import comparisons, fit_svm

SVM_SIZES = {"width": 96, "pair_width": 64}
SVM_SCHEDULE = Schedule(epochs=8, rate=4e-3, weight_decay=0.1, excerpts=2)
NEURAL_SIZES = {"width": 320, "pair_width": 160}
NEURAL_SCHEDULE = Schedule(epochs=12, rate=1e-3, weight_decay=0.1, adapter_rate=7e-4)
SVM_MEMBERS = 3  # from different seeds; their mean is about a point better than any one
SVM_SHARE = 0.4  # in `neural`, whose own network leans on the encoder and neglects the features
FEWEST_STEPS = 300  # a small corpus gets more epochs


def prepare_lessons(corpus: list[Versions], grammar: Grammar) -> list[Lesson]:
    return [lesson for versions in track(corpus, "Finding mentions") for lesson in lessons(versions, grammar)]


def train_feature_map(
    labelled: list[Lesson], extra: list[Lesson], epochs: int | None = None, without: Collection[str] = (), seed: int = 0
) -> Ranker:
    """A member of `svm` less its SVM."""
    ranker = _untrained(labelled + extra, SVM_SIZES, None, without, seed)
    _fit(ranker, labelled, extra, replace(_schedule(SVM_SCHEDULE, labelled, epochs), seed=seed + 1), None)
    return ranker


def train_svm_member(
    labelled: list[Lesson],
    extra: list[Lesson],
    epochs: int | None = None,
    without: Collection[str] = (),
    seed: int = 0,
) -> Ranker:
    ranker = train_feature_map(labelled, extra, epochs, without, seed)
    fit_svm(ranker, comparisons(ranker, [example for lesson in labelled + extra for example in lesson]))
    return ranker


def train_svm(labelled: list[Lesson], extra: list[Lesson], epochs: int | None = None) -> Ranker:
    ranker, *others = (train_svm_member(labelled, extra, epochs, seed=seed) for seed in range(SVM_MEMBERS))
    ranker.companions = others
    ranker.weigh(1 / SVM_MEMBERS, 1 / SVM_MEMBERS)
    return ranker


def add_svm(neural: Ranker, svm: Ranker, dev: list[Document], grammar: Grammar) -> None:
    """Average the two models' log odds."""
    for ranker, share in (neural, 1 - SVM_SHARE), (svm, SVM_SHARE):
        ranker.weigh(share * best_scale(score_documents(ranker, dev, grammar)), share)
    neural.companions, svm.companions = [svm, *svm.companions], []


def load_encoder(name: str) -> Encoder:
    return Encoder(EncoderSettings(name), use_gpu=True)


def train_neural(
    labelled: list[Lesson], extra: list[Lesson], encoder: Encoder, folder: Path, epochs: int | None = None
) -> tuple[Ranker, Checkpoint]:
    """The checkpoint stays until the caller has saved the model."""
    ranker = _untrained(labelled + extra, NEURAL_SIZES, encoder, ())
    schedule = _schedule(NEURAL_SCHEDULE, labelled, epochs)
    data = [
        zlib.crc32(lesson.given.document.text.encode() + lesson.given.entities.tobytes()) for lesson in labelled + extra
    ]
    sizes = ranker.encoding.single_size, ranker.encoding.pair_size
    checkpoint = Checkpoint(folder, repr((encoder.settings, schedule, sizes, data)))
    _fit(ranker, labelled, extra, schedule, checkpoint)
    return ranker, checkpoint


def _schedule(default: Schedule, labelled: list[Lesson], epochs: int | None) -> Schedule:
    return replace(default, epochs=epochs or max(default.epochs, FEWEST_STEPS // len(labelled)))


def _untrained(
    all_lessons: list[Lesson], sizes: dict[str, int], encoder: Encoder | None, without: Collection[str], seed: int = 0
) -> Ranker:
    examples = [(str(number), example) for number, lesson in enumerate(all_lessons) for example in lesson]
    if not any(example.is_right.any() for _, example in examples):
        raise CorefError("the training files have no two mentions of one entity to learn from")
    columns = ((name, example.columns, example.pair_columns) for name, example in examples)
    encoding = Encoding.fit(columns, {RULED_OUT, *without})
    torch.manual_seed(seed)
    ranker = Ranker(encoding, **sizes, encoder=encoder)
    ranker.knows_types = any((example.types != NO_TYPE).any() for _, example in examples)
    return ranker


def _fit(
    ranker: Ranker, labelled: list[Lesson], extra: list[Lesson], schedule: Schedule, checkpoint: Checkpoint | None
) -> None:
    with progress("Training", 100) as advance:
        shown = 0
        for done, total in fit_network(ranker, labelled, extra, schedule, checkpoint):
            advance(100 * done // total - shown)
            shown = 100 * done // total
