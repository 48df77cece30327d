"""One training run, from files to a model folder."""

from pathlib import Path

from classla_coref import languages
from classla_coref.models import storage
from classla_coref.training import rankers
from classla_coref.training.baseline import BaselineTrainer
from classla_coref.training.calibration import calibrate
from classla_coref.training.corpus import Data

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"


def train(model: str, data: Data, folder: Path, encoder_name: str | None = None, epochs: int | None = None) -> None:
    grammar = languages.get(data.lang).grammar
    # What may fail comes before what takes long.
    folder.mkdir(parents=True, exist_ok=True)
    encoder = rankers.load_encoder(encoder_name or DEFAULT_ENCODER) if model == "neural" else None
    dev = data.read_dev()
    corpus = data.read(data.train)
    if model == "baseline":
        baseline = BaselineTrainer([versions[-1] for versions in corpus], data.lang).train(dev)
        storage.save(folder, model, data.lang, *baseline.stored())
        return
    labelled = rankers.prepare_lessons(corpus, grammar)
    extra = rankers.prepare_lessons(data.read(data.extra, reparse=False), grammar)
    checkpoint = None
    if encoder:
        ranker, checkpoint = rankers.train_neural(labelled, extra, encoder, folder, epochs)
        rankers.add_svm(ranker, rankers.train_svm(labelled, extra), dev, grammar)
    else:
        ranker = rankers.train_svm(labelled, extra, epochs)
    calibrate(ranker, dev, grammar)
    storage.save(folder, model, data.lang, *ranker.stored())
    if checkpoint:
        checkpoint.remove()
