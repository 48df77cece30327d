"""A corpus's scores, from its documents' counts."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

lazy import numpy as np

from classla_coref.document import KINDS, Document
from classla_coref.errors import CorefError
from classla_coref.evaluation import metrics
from classla_coref.evaluation.documents import pair_documents
from classla_coref.evaluation.kinds import UNKNOWN, count_kinds
from classla_coref.evaluation.matching import Alignment, align

METRICS = ("muc", "bcub", "ceafe", "ceafm", "blanc", "lea", "mentions")
RESAMPLES = 2000

_CONLL = ("muc", "bcub", "ceafe")


def score(
    keys: Iterable[Document],
    responses: Iterable[Document],
    match: str = "head",
    singletons: bool = False,
    *,
    lang: str | None = None,
) -> dict[str, Any]:
    """What `classla-coref score --json` prints, in per cent. `lang` serves to tell the kinds that a file lacks."""
    return summarise((align(*pair, match, singletons) for pair in pair_documents(keys, responses)), lang)


def summarise(alignments: Iterable[Alignment], lang: str | None = None) -> dict[str, Any]:
    documents = []
    kinds: Counter[tuple[str, str]] = Counter()
    for alignment in alignments:
        documents.append(metrics.count(metrics.Overlap.of(alignment)))
        kinds.update(count_kinds(alignment, lang))
    if not documents:
        raise CorefError("there are no documents to score")
    totals = {name: tuple(np.sum([counts[name] for counts in documents], axis=0).tolist()) for name in documents[0]}
    rates = {name: metrics.rates(counts) for name, counts in totals.items()}
    rates["blanc"] = metrics.blanc_rates(totals["blanc_together"], totals["blanc_apart"])
    return {
        "conll": _per_cent(sum(rates[name][2] for name in _CONLL) / len(_CONLL)),
        **{name: _named(rates[name]) for name in METRICS},
        "conll_interval": _interval(documents),
        "documents": len(documents),
        "kinds": {kind: _of_kind(kinds, kind) for kind in (*KINDS, UNKNOWN) if any(kind == k for k, _ in +kinds)},
    }


def _interval(documents: list[dict[str, metrics.Counts]]) -> list[float] | None:
    """The middle 95 % of the CoNLL F1 of corpora drawn from these documents, with replacement and a fixed seed."""
    if len(documents) < 2:
        return None
    counts = np.array([[value for name in _CONLL for value in document[name]] for document in documents], dtype=float)
    random = np.random.default_rng(0)
    scores = []
    for _ in range(RESAMPLES):
        times = np.bincount(random.integers(len(counts), size=len(counts)), minlength=len(counts))
        scores.append(sum(metrics.rates(total)[2] for total in (times @ counts).reshape(-1, 4).tolist()) / len(_CONLL))
    return [_per_cent(bound) for bound in np.percentile(scores, [2.5, 97.5]).tolist()]


def _of_kind(counts: Counter[tuple[str, str]], kind: str) -> dict[str, Any]:
    result: dict[str, Any] = {"key": counts[kind, "key mentions"], "response": counts[kind, "response mentions"]}
    for what in ("mentions", "links"):
        right, key, response = (counts[kind, f"{role} {what}"] for role in ("right", "key", "response"))
        result[what] = _named(metrics.rates((right, key, right, response)))
    return result


def _named(rates: tuple[float, float, float]) -> dict[str, float]:
    return dict(zip(("recall", "precision", "f1"), map(_per_cent, rates), strict=True))


def _per_cent(fraction: float) -> float:
    return round(100 * fraction, 2)
