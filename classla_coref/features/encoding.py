"""Number the categories that training saw."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import accumulate, repeat

import numpy as np

from classla_coref.features.single import Columns

RAREST_CATEGORY = 3  # documents that it must occur in
OPEN_CLASS = 100  # a feature with more categories is made of words, and will meet new ones


class Encoding:
    """Each single feature's first number is for the categories that it does not list."""

    def __init__(self, categories: dict[str, list[str | int]], pair_sizes: dict[str, int]) -> None:
        self.categories, self.pair_sizes = categories, pair_sizes
        *starts, self.single_size = accumulate((len(values) + 1 for values in categories.values()), initial=0)
        self.unknown = np.array(starts, dtype=np.int32)
        self.is_open = np.array([len(values) > OPEN_CLASS for values in categories.values()])
        self._numbers = [
            {value: number for number, value in enumerate(values, start + 1)}
            for start, values in zip(starts, categories.values(), strict=True)
        ]
        *starts, self.pair_size = accumulate(pair_sizes.values(), initial=0)
        self._pair_starts = np.array(starts, dtype=np.int16)[:, None]
        self._pair_largest = np.array(list(pair_sizes.values()), dtype=np.int16)[:, None] - 1

    @classmethod
    def fit(
        cls,
        documents: Iterable[tuple[str, Columns, dict[str, np.ndarray]]],
        without: Collection[str] = (),
        rarest: int = RAREST_CATEGORY,
    ) -> Encoding:
        """From each document's id, single features and pair features; versions of one document come together."""
        counts: dict[str, Counter[str | int]] = defaultdict(Counter)
        last_seen: dict[tuple[str, str | int], str] = {}
        sizes: dict[str, int] = defaultdict(int)
        names = set()
        for name, columns, pair_columns in documents:
            names.add(name)
            for feature, column in columns.items():
                new = [value for value in set(column) if last_seen.get((feature, value)) != name]
                last_seen.update({(feature, value): name for value in new})
                counts[feature].update(new)
            for feature, values in pair_columns.items():
                sizes[feature] = max(sizes[feature], int(values.max(initial=0)) + 1)
        rarest = rarest if len(names) > 20 else 1
        categories = {
            feature: sorted((value for value, count in counter.items() if count >= rarest), key=str)
            for feature, counter in counts.items()
            if feature not in without
        }
        return cls(categories, {feature: size for feature, size in sizes.items() if feature not in without})

    def single(self, columns: Columns) -> np.ndarray:
        """[markables, features]"""
        numbers: list[int] = []
        for feature, known, unknown in zip(self.categories, self._numbers, self.unknown.tolist(), strict=True):
            numbers += map(known.get, columns[feature], repeat(unknown))
        return np.fromiter(numbers, np.int32, len(numbers)).reshape(len(self.categories), -1).T.copy()

    def pair(self, columns: dict[str, np.ndarray]) -> np.ndarray:
        """[pairs, features]"""
        table = np.array([columns[feature] for feature in self.pair_sizes], dtype=np.int16)
        return (np.minimum(table, self._pair_largest) + self._pair_starts).T.copy()
