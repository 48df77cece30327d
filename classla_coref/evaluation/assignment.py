"""The best one-to-one matching, for mentions and for CEAF's entities."""

from collections import defaultdict
from collections.abc import Iterator

lazy import numpy as np
lazy from scipy.optimize import linear_sum_assignment
lazy from scipy.sparse import csr_matrix, hstack, identity
lazy from scipy.sparse.csgraph import min_weight_full_bipartite_matching

Pair = tuple[int, int]

_DENSE_CELLS = 1_000_000


def best_matching(weights: dict[Pair, float]) -> list[Pair]:
    """The pairs, each row and column at most once, with the greatest sum of (positive) weights."""
    chosen: list[Pair] = []
    for pairs in _components(weights):
        rows, columns = sorted({row for row, _ in pairs}), sorted({column for _, column in pairs})
        if len(rows) == 1 or len(columns) == 1:
            chosen.append(max(sorted(pairs), key=weights.__getitem__))
        else:
            chosen += _solve({pair: weights[pair] for pair in pairs}, rows, columns)
    return chosen


def _components(weights: dict[Pair, float]) -> Iterator[list[Pair]]:
    columns_of: dict[int, list[int]] = defaultdict(list)
    rows_of: dict[int, list[int]] = defaultdict(list)
    for row, column in weights:
        columns_of[row].append(column)
        rows_of[column].append(row)
    for start in list(columns_of):
        pairs, waiting = [], [start]
        while waiting:
            row = waiting.pop()
            for column in columns_of.pop(row, ()):
                pairs.append((row, column))
                waiting += rows_of.pop(column, ())
        if pairs:
            yield pairs


def _solve(weights: dict[Pair, float], rows: list[int], columns: list[int]) -> list[Pair]:
    pairs, values = np.array(list(weights)), np.array(list(weights.values()), dtype=float)
    places = np.searchsorted(rows, pairs[:, 0]), np.searchsorted(columns, pairs[:, 1])
    if len(rows) * len(columns) <= _DENSE_CELLS:
        matrix = np.zeros((len(rows), len(columns)))
        matrix[places] = values
        matched = linear_sum_assignment(-matrix)
    else:
        # This solver matches every row, so each gets a spare column; whole numbers keep rounding from stalling it.
        gains = csr_matrix((np.rint(values * 1e7) + 1, places))
        matched = min_weight_full_bipartite_matching(hstack([gains, identity(len(rows))]).tocsr(), maximize=True)
    found = ((rows[row], columns[column]) for row, column in zip(*matched, strict=True) if column < len(columns))
    return [pair for pair in found if pair in weights]
