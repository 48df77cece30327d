"""The metrics. Each returns counts, which are summed over documents and divided once."""

from collections import Counter
from dataclasses import dataclass

from classla_coref.evaluation.assignment import best_matching
from classla_coref.evaluation.matching import Alignment

Counts = tuple[float, float, float, float]  # recall's numerator and denominator, then precision's


@dataclass
class Overlap:
    """All that the metrics need: the entities' sizes, and how many mentions each pair of entities shares."""

    key_sizes: list[int]
    response_sizes: list[int]
    shared: Counter[tuple[int, int]]

    @classmethod
    def of(cls, alignment: Alignment) -> Overlap:
        keys, responses = alignment.key_entities, alignment.response_entities
        number = {mention: number for number, entity in enumerate(responses) for mention in entity}
        pairs = alignment.pairs
        shared = Counter((at, number[pairs[m]]) for at, entity in enumerate(keys) for m in entity if m in pairs)
        return cls([len(entity) for entity in keys], [len(entity) for entity in responses], shared)

    def swapped(self) -> Overlap:
        return Overlap(self.response_sizes, self.key_sizes, Counter({(r, k): n for (k, r), n in self.shared.items()}))


def _links(size: int) -> int:
    return size * (size - 1) // 2


def _muc(overlap: Overlap) -> tuple[float, float]:
    return sum(n - 1 for n in overlap.shared.values()), sum(size - 1 for size in overlap.key_sizes)


def _b_cubed(overlap: Overlap) -> tuple[float, float]:
    return sum(n * n / overlap.key_sizes[k] for (k, _), n in overlap.shared.items()), sum(overlap.key_sizes)


def _lea(overlap: Overlap) -> tuple[float, float]:
    found = 0.0
    for (k, r), n in overlap.shared.items():
        size = overlap.key_sizes[k]
        # A singleton's one link is to itself.
        found += size * _links(n) / _links(size) if size > 1 else overlap.response_sizes[r] == 1
    return found, sum(overlap.key_sizes)


def _ceaf(similarity: dict[tuple[int, int], float], key_total: int, response_total: int) -> Counts:
    best = sum(similarity[pair] for pair in best_matching(similarity))
    return best, key_total, best, response_total


def _blanc(overlap: Overlap) -> tuple[Counts, Counts]:
    """Over the pairs of mentions that corefer, and over those that do not."""
    by_key: Counter[int] = Counter()
    by_response: Counter[int] = Counter()
    for (k, r), n in overlap.shared.items():
        by_key[k] += n
        by_response[r] += n
    both = sum(map(_links, overlap.shared.values()))
    either = sum(map(_links, by_key.values())) + sum(map(_links, by_response.values())) - both
    neither = _links(by_key.total()) - either
    key, response = sum(map(_links, overlap.key_sizes)), sum(map(_links, overlap.response_sizes))
    key_apart, response_apart = _links(sum(overlap.key_sizes)) - key, _links(sum(overlap.response_sizes)) - response
    return (both, key, both, response), (neither, key_apart, neither, response_apart)


def count(overlap: Overlap) -> dict[str, Counts]:
    keys, responses, shared, swapped = overlap.key_sizes, overlap.response_sizes, overlap.shared, overlap.swapped()
    dice = {(k, r): 2 * n / (keys[k] + responses[r]) for (k, r), n in shared.items()}
    together, apart = _blanc(overlap)
    return {
        "muc": (*_muc(overlap), *_muc(swapped)),
        "bcub": (*_b_cubed(overlap), *_b_cubed(swapped)),
        "ceafe": _ceaf(dice, len(keys), len(responses)),
        "ceafm": _ceaf(dict(shared), sum(keys), sum(responses)),
        "blanc_together": together,
        "blanc_apart": apart,
        "lea": (*_lea(overlap), *_lea(swapped)),
        "mentions": (shared.total(), sum(keys), shared.total(), sum(responses)),
    }


def rates(counts: Counts) -> tuple[float, float, float]:
    """Recall, precision and F1."""
    recall = counts[0] / counts[1] if counts[1] else 0.0
    precision = counts[2] / counts[3] if counts[3] else 0.0
    return recall, precision, 2 * recall * precision / (recall + precision) if recall + precision else 0.0


def blanc_rates(together: Counts, apart: Counts) -> tuple[float, float, float]:
    """The mean over the kinds of pair that the key has."""
    parts = [rates(counts) for counts in (together, apart) if counts[1]] or [(0.0, 0.0, 0.0)]
    recall, precision, f1 = (sum(values) / len(parts) for values in zip(*parts, strict=True))
    return recall, precision, f1
