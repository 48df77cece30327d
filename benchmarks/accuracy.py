"""Head-match CoNLL F1 of the models and of two trivial resolvers, in the tables of the docs and the model cards.

python benchmarks/accuracy.py compare FILE [--lang hr]   # all side by side, with predicted and with gold mentions
python benchmarks/accuracy.py card MODEL FILE... [--lang hr]   # one model; the first file also by genre and kind
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from classla_coref import evaluation, languages, models
from classla_coref.document import Document
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable
from classla_coref.models.base import Scores
from classla_coref.models.ranker import Ranker
from classla_coref.models.rules import Rules
from classla_coref.pairs import Pairs
from classla_coref.resolver import Resolver
from classla_coref.training.calibration import link_outcomes, score_documents
from classla_coref.training.corpus import read_corpus
from classla_coref.training.scoring import evaluate

SCORE_BANDS = (0.5, 0.7, 0.9)


class AllSingletons(Rules):
    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores:
        return Scores(np.zeros(len(pairs)))


class HeadMatch(Rules):
    """Mentions whose heads have the same lemma corefer."""

    def candidates(self, markables: list[Markable]) -> Pairs:
        latest: dict[str, int] = {}
        found = []
        for index, markable in enumerate(markables):
            if markable.kind != "zero":
                found += [(index, latest[markable.lemma])] if markable.lemma in latest else []
                latest[markable.lemma] = index
        anaphor, antecedent = np.array(found, dtype=np.int64).reshape(-1, 2).T
        return Pairs(anaphor, antecedent, np.ones(len(found), dtype=bool))

    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores:
        for markable in markables:
            markable.names = ()  # so that no conflict of names holds a link back
        return Scores(np.ones(len(pairs)))


def table(header: list[str], rows: list[list[object]]) -> None:
    for cells in header, ["---"] * len(header), *rows:
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells), "|")
    print(flush=True)


def compare(keys: list[Document], lang: str) -> None:
    systems = {"all singletons": AllSingletons(), "head match": HeadMatch()}
    shipped = [name for name in ("baseline", "rules", "svm", "neural") if name in models.available(lang)]
    systems |= {name: models.load(name, lang) for name in shipped}
    for title, is_gold in ("Predicted mentions", False), ("Gold mentions", True):
        rows = []
        for name, model in systems.items():
            result = evaluate(model, keys, lang, gold_mentions=is_gold, singletons=is_gold)
            rows.append(
                [name, *(result[key]["f1"] for key in ("muc", "bcub", "ceafe", "blanc", "lea")), result["conll"]]
            )
        table([title, "MUC", "B³", "CEAF-e", "BLANC", "LEA", "CoNLL"], rows)


def summary(label: str, result: dict[str, Any]) -> list[object]:
    rates = [f"{result[key]['recall']:.1f} / {result[key]['precision']:.1f}" for key in ("muc", "bcub", "ceafe")]
    interval = "–".join(f"{bound:.1f}" for bound in result["conll_interval"] or ())
    return [label, result["documents"], result["conll"], interval, *rates]


def card(model: str, paths: list[Path], lang: str) -> None:
    resolver = Resolver(lang, model=model)
    rows, runs = [], []
    for path in paths:
        corpus = read_corpus([path], lang, reparse=path == paths[0])
        keys = [versions[0] for versions in corpus]
        for suffix, documents in zip(("", ", `--reparse`"), zip(*corpus, strict=True), strict=False):
            responses = [replace(document, entities=resolver.resolve(document)) for document in documents]
            rows.append(summary(f"{path.name}{suffix}", evaluation.score(keys, responses, lang=lang)))
            runs.append(list(zip(keys, responses, strict=True)))
    genres = defaultdict(list)
    for key, response in runs[0]:
        genres[key.sentences[0].comment("meta::genre")].append((key, response))
    for genre in sorted(filter(None, genres)):
        rows.append(
            summary(f"{paths[0].name}, {genre}", evaluation.score(*zip(*genres[genre], strict=True), lang=lang))
        )
    table(["Data", "Documents", "CoNLL F1", "95 % interval", "MUC R / P", "B³ R / P", "CEAF-e R / P"], rows)
    by_kind(evaluation.score(*zip(*runs[0], strict=True), lang=lang))
    if isinstance(resolver.model, Ranker):
        types([evaluation.align(*pair) for pair in runs[0]])
        probabilities(resolver.model, [key for key, _ in runs[0]], resolver.language.grammar)


def by_kind(result: dict[str, Any]) -> None:
    rows = [
        [kind, found["key"], *(found[what][rate] for what in ("mentions", "links") for rate in ("recall", "precision"))]
        for kind, found in result["kinds"].items()
    ]
    table(["Kind", "In the key", "Mention recall", "Mention precision", "Link recall", "Link precision"], rows)


def types(alignments: list[evaluation.Alignment]) -> None:
    """A chain is judged by the key's entity with which it shares most mentions."""
    outcomes = []
    for alignment in alignments:
        owners = {alignment.pairs.get(m): entity for entity in alignment.key.entities for m in entity.mentions}
        for entity in alignment.response.entities:
            shared = Counter(owners[mention] for mention in entity.mentions if mention in owners)
            outcomes += [key.type == entity.type for key, _ in shared.most_common(1) if key.type]
    print(f"Types right: {100 * np.mean(outcomes):.1f} % of {len(outcomes)} chains\n")


def probabilities(ranker: Ranker, keys: list[Document], grammar: Grammar) -> None:
    bands = defaultdict(list)
    for outcomes in link_outcomes(ranker, score_documents(ranker, keys, grammar)).values():
        for probability, is_right in outcomes:
            bands[np.digitize(probability, SCORE_BANDS)].append((probability, is_right))
    rows = [[len(links), *map(float, 100 * np.mean(links, axis=0))] for _, links in sorted(bands.items())]
    table(["Links", "Mean score", "Right"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", choices=("compare", "card"))
    parser.add_argument("arguments", nargs="+")
    parser.add_argument("--lang", default="hr", choices=languages.codes())
    given = parser.parse_args()
    if given.table == "card":
        card(given.arguments[0], list(map(Path, given.arguments[1:])), given.lang)
    else:
        corpus = read_corpus(list(map(Path, given.arguments)), given.lang, reparse=False)
        compare([versions[0] for versions in corpus], given.lang)


if __name__ == "__main__":
    main()
