"""The experiments of Hanževački (2013), for `baseline` and `svm`. Each gives a table and a plot."""

import random
from collections import Counter
from collections.abc import Callable

import numpy as np

from classla_coref import evaluation, languages
from classla_coref.console import track
from classla_coref.document import Document, Entity
from classla_coref.models.base import Model
from classla_coref.training.experiments.results import Results
from classla_coref.training.experiments.subjects import Subject
from classla_coref.training.labels import NO_ENTITY, coreferent
from classla_coref.training.scoring import evaluate

SHARES = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1)


def _figures(subject: Subject, model: Model) -> dict[str, float]:
    return {
        "CoNLL F1": evaluate(model, subject.dev, subject.lang)["conll"],
        "CoNLL F1, gold mentions": evaluate(model, subject.dev, subject.lang, gold_mentions=True)["conll"],
        **subject.own_figures(model),
    }


def c_search(subject: Subject) -> Results:
    rows = {f"2^{np.log2(c):.0f}": figures for c, figures in subject.c_search(lambda model: _figures(subject, model))}
    return Results("C", rows, is_curve=True)


def learning_curve(subject: Subject) -> Results:
    order = random.Random(0).sample(range(len(subject.corpus)), len(subject.corpus))
    sizes = sorted({max(1, round(share * len(order))) for share in SHARES})
    rows = {str(size): _figures(subject, subject.train(order[:size])) for size in track(sizes, "Training sizes")}
    return Results("training documents", rows, is_curve=True)


def ablation(subject: Subject) -> Results:
    everything = list(range(len(subject.corpus)))
    settings = {"all features": (), **subject.ablations}
    rows = {name: _figures(subject, subject.train(everything, settings[name])) for name in track(settings, "Ablations")}
    return Results("features", rows, is_curve=False)


def candidates(subject: Subject) -> Results:
    """What mention detection and pair filtering keep, before any scoring."""
    model = subject.untrained()
    rows = {}
    for name, match, is_gold in (
        ("detected, exact", "exact", False),
        ("detected, head", "head", False),
        ("gold", "exact", True),
    ):
        counts: Counter[str] = Counter()
        for key in subject.dev:
            counts.update(_count_kept(model, key, subject.lang, match, is_gold))
        rows[name] = {
            label: round(100 * counts[part] / max(counts[whole], 1), 2)
            for label, part, whole in (
                ("mention recall", "matched", "key mentions"),
                ("mention precision", "matched", "markables"),
                ("pair recall", "true pairs", "key pairs"),
                ("pair precision", "true pairs", "pairs"),
                ("anaphors with a right candidate", "reachable", "anaphors"),
            )
        }
    return Results("mentions", rows, is_curve=False)


def _count_kept(model: Model, key: Document, lang: str, match: str, is_gold: bool) -> dict[str, int]:
    owners = {mention: number for number, entity in enumerate(key.entities) for mention in entity.mentions}
    sizes = np.array([len(entity.mentions) for entity in key.entities])
    counts = {
        "key mentions": len(owners),
        "key pairs": int((sizes * (sizes - 1)).sum()) // 2,
        "anaphors": int((sizes - 1).sum()),
    }
    markables = model.mentions(key, languages.get(lang).grammar, True, list(owners) if is_gold else None)
    if not markables:
        return counts
    mentions = [markable.mention() for markable in markables]
    response = Document(key.sentences, key.text, key.id, [Entity([mention]) for mention in mentions])
    matched = {found: owners[gold] for gold, found in evaluation.align(key, response, match, True).pairs.items()}
    entities = np.array([matched.get(mention, NO_ENTITY) for mention in mentions])
    pairs = model.candidates(markables)
    is_true = coreferent(entities, pairs)
    return counts | {
        "matched": len(matched),
        "markables": len(markables),
        "pairs": len(pairs),
        "true pairs": int(is_true.sum()),
        "reachable": len(np.unique(pairs.anaphor[is_true])),
    }


EXPERIMENTS: dict[str, Callable[[Subject], Results]] = {
    "c-search": c_search,
    "learning-curve": learning_curve,
    "ablation": ablation,
    "candidates": candidates,
}
