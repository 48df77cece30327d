"""Pair filtering: a bounded number of candidate antecedents for each markable."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from classla_coref.mentions import Markable

# How many earlier markables each class of anaphor takes from each pool. The pools are all markables; names, pronouns
# and subjects; names; and the first and second persons.
REACH = {
    "name": (6, 5, 5, 1),
    "noun": (6, 8, 6, 1),
    "third": (22, 14, 4, 2),
    "participant": (6, 8, 4, 12),
    "bound": (16, 6, 0, 0),
}
SAME_KEY_REACH = 5  # the latest markables with the same word, however far back; the first such one is taken too
KEY_LENGTH = 6


@dataclass(frozen=True)
class Pairs:
    """Indices of markables, sorted by anaphor and then from the nearest antecedent to the farthest."""

    anaphor: np.ndarray
    antecedent: np.ndarray
    shares_key: np.ndarray

    def __len__(self) -> int:
        return len(self.anaphor)

    @cached_property
    def ranks(self) -> np.ndarray:
        """Each pair's place among its anaphor's pairs, from 0."""
        return np.arange(len(self)) - np.searchsorted(self.anaphor, self.anaphor)

    def select(self, which: np.ndarray | slice) -> Pairs:
        return Pairs(self.anaphor[which], self.antecedent[which], self.shares_key[which])

    def blocks(self, size: int) -> Iterator[Pairs]:
        """Pieces of about `size` pairs that keep each anaphor's candidates together."""
        cuts = [*np.unique(np.searchsorted(self.anaphor, self.anaphor[::size])), len(self)]
        for start, end in pairwise(cuts):
            yield self.select(slice(start, end))


def anaphor_class(markable: Markable) -> str:
    if markable.is_nominal:
        return "name" if markable.names else "noun"
    if markable.kind == "relative" or not markable.person:
        return "bound"
    return "third" if markable.person == "3" else "participant"


def candidate_pairs(markables: list[Markable]) -> Pairs:
    count = len(markables)
    classes = [anaphor_class(markable) for markable in markables]
    reach = np.array([REACH[name] for name in classes]).reshape(count, 4)
    pools = (
        [True] * count,
        [m.kind == "name" or m.is_subject or (not m.is_nominal and m.kind != "relative") for m in markables],
        [markable.kind == "name" for markable in markables],
        [name == "participant" for name in classes],
    )
    # A pair is one number, so that sorting orders the pairs and brings their repeats together.
    near = [_latest(np.array(pool, dtype=bool), reach[:, column]) for column, pool in enumerate(pools)]
    sharing = np.array(_sharing_a_key(markables), dtype=np.int64)
    speaking = np.array(_speaking(markables), dtype=np.int64)
    codes = np.sort(np.concatenate([np.concatenate([*near, speaking]) * 2 + 1, sharing * 2]))
    codes = codes[np.diff(codes >> 1, prepend=-1) > 0]
    anaphor, distance = np.divmod(codes >> 1, max(count, 1))
    return Pairs(anaphor, anaphor - distance, codes & 1 == 0)


def _latest(pool: np.ndarray, reach: np.ndarray) -> np.ndarray:
    earlier = np.cumsum(pool) - pool
    taken = np.minimum(reach, earlier)
    anaphor = np.repeat(np.arange(len(pool)), taken)
    rank = np.arange(len(anaphor)) - np.repeat(np.cumsum(taken) - taken, taken)
    return anaphor * (len(pool) + 1) - np.flatnonzero(pool)[earlier[anaphor] - 1 - rank]


def _sharing_a_key(markables: list[Markable]) -> list[int]:
    seen: dict[object, list[int]] = defaultdict(list)
    closed_by: dict[str, int] = {}
    codes = []
    for index, markable in enumerate(markables):
        if not markable.is_nominal:
            continue
        keys: list[object] = [markable.stem[:KEY_LENGTH]]
        if markable.names:
            keys += [name[:KEY_LENGTH] for name in markable.names if name != markable.stem]
            if len(markable.names) > 1:
                keys.append(markable.names)  # not crowded out by namesakes
        if markable.modifiers:
            keys.append((markable.stem, markable.modifiers))
        if markable.acronym:
            keys.append(markable.acronym)
        base = index * (len(markables) + 1)
        if markable.names and markable.names[-1] in closed_by:
            codes.append(base - closed_by[markable.names[-1]])
        if markable.closing_name and not markable.names:
            closed_by[markable.closing_name] = index
        for key in keys:
            earlier = seen[key]
            if earlier:
                if earlier[-1] == index:
                    continue
                codes += [base - other for other in earlier[-SAME_KEY_REACH:]]
                codes.append(base - earlier[0])
            earlier.append(index)
    return codes


def _speaking(markables: list[Markable]) -> list[int]:
    places = {markable: index for index, markable in enumerate(markables)}
    return [
        index * (len(markables) + 1) - places[other]
        for index, markable in enumerate(markables)
        if markable.quote and markable.person != "3"
        for other in (markable.speaker, markable.addressee)
        if other and places[other] < index
    ]
