"""Fit a ranker's probabilities and its eagerness to link, on development data."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from sklearn.linear_model import LogisticRegression

from classla_coref import evaluation
from classla_coref.clustering import Cluster
from classla_coref.document import KINDS, Document
from classla_coref.entities import build_entities
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import find_markables
from classla_coref.models.base import Scores
from classla_coref.models.ranker import Calibration, Ranker, log_odds
from classla_coref.training.examples import Example
from classla_coref.training.labels import NO_ENTITY, labelled_markables

# Kinds share a setting, and the steps are wide, since a development set is small.
KIND_GROUPS = (("name", "noun", "coordination"), ("pronoun", "possessive", "reflexive", "relative", "zero"))
EAGERNESS = (-0.5, 0.0, 0.5, 1.0, 1.5)
FEWEST_LINKS = 10  # right and wrong ones each, to fit a curve to


@dataclass
class Scored:
    example: Example
    margins: np.ndarray
    types: torch.Tensor

    def decode(self, ranker: Ranker) -> tuple[list[Cluster], Scores]:
        markables, pairs = self.example.markables, self.example.pairs
        scores = ranker.to_scores(markables, pairs, self.margins, self.types)
        return ranker.decode(markables, pairs, scores, 0.0), scores


def score_documents(ranker: Ranker, documents: list[Document], grammar: Grammar, given: bool = False) -> list[Scored]:
    scored = []
    for document in documents:
        labelled = labelled_markables(document, grammar)
        if markables := labelled if given else find_markables(document, grammar):
            example = Example.of(document, grammar, markables, labelled)
            scored.append(Scored(example, *ranker.margins(document, grammar, markables, example.pairs)))
    return scored


def conll_f1(ranker: Ranker, scored: list[Scored]) -> float:
    keys = [item.example.document for item in scored]
    responses = [
        replace(key, entities=build_entities(item.example.markables, *item.decode(ranker), "none"))
        for key, item in zip(keys, scored, strict=True)
    ]
    return evaluation.score(keys, responses)["conll"]


def calibrate(ranker: Ranker, documents: list[Document], grammar: Grammar) -> float:
    """Returns the CoNLL F1 that the chosen settings reach on these documents."""
    scored = score_documents(ranker, documents, grammar)
    calibration = ranker.calibration = Calibration()
    calibration.scale = best_scale(scored)
    for kinds in KIND_GROUPS:
        results = {}
        for value in sorted(EAGERNESS, key=abs):
            calibration.eagerness |= dict.fromkeys(kinds, value)
            results[value] = conll_f1(ranker, scored)
        best = max(results, key=results.__getitem__)
        calibration.eagerness |= dict.fromkeys(kinds, best)
    calibration.platt = _platt(ranker, scored)
    return results[best]


def best_scale(scored: list[Scored]) -> float:
    """The factor that turns margins into log odds."""
    return round(float(minimize_scalar(_surprise, bounds=(0.2, 8), args=(scored,)).x), 3)


def _surprise(scale: float, scored: list[Scored]) -> float:
    """The negative log likelihood of the right choices."""
    total = 0.0
    for item in scored:
        markables, pairs, is_right = item.example.markables, item.example.pairs, item.example.is_right
        links = Calibration(scale).distribution(markables, pairs, item.margins)
        new = 1 - np.bincount(pairs.anaphor, links, len(markables))
        is_anaphoric = np.bincount(pairs.anaphor, is_right, len(markables)) > 0
        right = np.where(is_anaphoric, np.bincount(pairs.anaphor, links * is_right, len(markables)), new)
        total -= np.log(right.clip(1e-6)).sum()
    return total


def link_outcomes(ranker: Ranker, scored: list[Scored]) -> dict[str, list[tuple[float, bool]]]:
    """By kind, each link's probability and whether it is right: whether the antecedent is of the same entity."""
    outcomes = defaultdict(list)
    for item in scored:
        entities = item.example.entities
        for cluster in item.decode(ranker)[0]:
            for anaphor, link in cluster.links.items():
                is_right = entities[anaphor] != NO_ENTITY and entities[anaphor] == entities[link.antecedent]
                outcomes[item.example.markables[anaphor].kind].append((link.probability, bool(is_right)))
    return outcomes


def _platt(ranker: Ranker, scored: list[Scored]) -> dict[str, list[float]]:
    """A curve for each kind that has enough links; the others share one."""
    outcomes = link_outcomes(ranker, scored)
    everything = [outcome for found in outcomes.values() for outcome in found]
    curves = {}
    for kind in KINDS:
        for found in (outcomes[kind], everything):
            right = [is_right for _, is_right in found]
            if FEWEST_LINKS <= sum(right) <= len(right) - FEWEST_LINKS:
                curve = LogisticRegression().fit([[log_odds(share)] for share, _ in found], right)
                curves[kind] = [round(float(curve.coef_[0, 0]), 3), round(float(curve.intercept_[0]), 3)]
                break
    return curves
