"""Fit the ranking SVM in the space that the network has learned."""

import numpy as np
import torch
from sklearn.svm import LinearSVC

from classla_coref.errors import CorefError
from classla_coref.models.ranker import Ranker
from classla_coref.training.examples import Example

DEFAULT_C = 2.0**-10
WRONG_CANDIDATES = 3  # the best-scoring ones of each anaphor
EASY_MARGIN = 7.0  # a comparison that the network wins by more would not be a support vector


def comparisons(ranker: Ranker, examples: list[Example]) -> np.ndarray:
    """Rows of a right choice less a wrong one. Starting a new entity is the origin; the last column is the bias."""
    return np.concatenate([_compare(ranker, example) for example in examples])


@torch.inference_mode()
def _compare(ranker: Ranker, example: Example) -> np.ndarray:
    categories, pair_categories = example.encoded(ranker.encoding)
    roles = ranker.network.roles(ranker.represent(categories, example.vector_rows, None), None)
    space = ranker.pair_space(roles, example.pairs, pair_categories)
    count = len(example.markables)
    # One more choice for each markable: the new entity.
    points = np.concatenate(
        [np.c_[space.numpy(), np.ones(len(space), np.float32)], np.zeros((1, space.shape[1] + 1), np.float32)]
    )
    point = np.r_[np.arange(len(space)), np.full(count, len(space))]
    anaphor = np.r_[example.pairs.anaphor, np.arange(count)]
    margin = np.r_[ranker.network.link(space)[:, 0].numpy(), np.zeros(count)]
    is_right = np.r_[example.is_right, np.bincount(example.pairs.anaphor, example.is_right, count) == 0]

    order = np.lexsort((-margin, anaphor))
    right, wrong = order[is_right[order]], order[~is_right[order]]
    best_right = right[np.searchsorted(anaphor[right], np.arange(count))]
    wrong = wrong[np.arange(len(wrong)) - np.searchsorted(anaphor[wrong], anaphor[wrong]) < WRONG_CANDIDATES]
    lead = margin[best_right[anaphor[wrong]]] - margin[wrong]
    wrong = wrong[lead <= max(EASY_MARGIN, lead.min(initial=np.inf))]
    return points[point[best_right[anaphor[wrong]]]] - points[point[wrong]]


def fit_svm(ranker: Ranker, differences: np.ndarray, c: float = DEFAULT_C) -> None:
    """Put the SVM's weights in place of the network's last layer."""
    if len(differences) < 2:
        raise CorefError("the training files have too few mentions to learn from")
    signs = np.resize(np.array([1, -1], dtype=np.float32), len(differences))  # an SVM needs two classes
    svm = LinearSVC(C=c, fit_intercept=False, dual=False, tol=1e-3).fit(differences * signs[:, None], signs)
    weights = torch.from_numpy(svm.coef_).float()
    ranker.network.link.load_state_dict({"weight": weights[:, :-1], "bias": weights[:, -1]})
