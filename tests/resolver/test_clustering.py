"""Clustering, on link probabilities that the test sets."""

import numpy as np
from support import case

from classla_coref import languages
from classla_coref.clustering import cluster
from classla_coref.document import TYPES
from classla_coref.mentions import find_markables
from classla_coref.pairs import candidate_pairs


def clustered(name, links, min_score=0.0):
    document = case(name)
    markables = find_markables(document, languages.get("hr").grammar)
    texts = [document.mention_text(markable.mention()) for markable in markables]
    pairs = candidate_pairs(markables)
    scores = np.array(
        [links.get((texts[i], texts[j]), 0.0) for i, j in zip(pairs.anaphor, pairs.antecedent, strict=True)]
    )
    assert np.count_nonzero(scores) == len(links)
    all_persons = np.eye(len(TYPES))[[0] * len(markables)]
    clusters = cluster(markables, pairs, scores, all_persons, min_score)
    return [{texts[member] for member in found.members} for found in clusters if len(found.members) > 1]


def test_one_bad_link_does_not_fuse_two_people():
    links = {("Marko Horvat", "Ivan Horvat"): 0.99, ("Horvat", "Marko Horvat"): 0.9}
    assert clustered("namesakes", links) == [{"Marko Horvat", "Horvat"}]


def test_links_to_one_entity_add_up():
    links = {("Horvat", "Marko Horvat"): 0.9, ("kasni", "Horvat"): 0.3, ("kasni", "Marko Horvat"): 0.3}
    links["kasni", "Ivan Horvat"] = 0.35
    assert clustered("namesakes", links) == [{"Marko Horvat", "Horvat", "kasni"}]


def test_weak_links_are_dropped():
    assert clustered("namesakes", {("Horvat", "Marko Horvat"): 0.4}) == []
    assert clustered("namesakes", {("Horvat", "Marko Horvat"): 0.7}, min_score=0.8) == []


def test_stated_links_need_no_score():
    assert clustered("legal", {}) == [{"Zakon o radu", "Zakon", "5. Zakona"}, {"Okr. Ivan Horvat", "I. H."}]
