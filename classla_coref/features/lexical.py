"""How alike the words of two phrases are. Only pairs that share a word or an acronym are compared in full."""

import numpy as np
from rapidfuzz import fuzz, process

from classla_coref.mentions import Markable
from classla_coref.pairs import KEY_LENGTH, Pairs

NAMES = ("head match", "name match", "modifier match", "acronym match", "determiner and match", "name inside")


def lexical_features(markables: list[Markable], texts: list[str], pairs: Pairs) -> dict[str, np.ndarray]:
    """Zero stands for a pair that was not compared."""
    table = np.zeros((len(NAMES) + 1, len(pairs)), dtype=np.int16)
    compared = np.flatnonzero(pairs.shares_key)
    if len(compared):
        later, earlier = pairs.anaphor[compared].tolist(), pairs.antecedent[compared].tolist()
        rows = [_compare(markables[i], markables[j]) for i, j in zip(later, earlier, strict=True)]
        table[:-1, compared] = np.array(rows).T
        ratios = process.cpdist([texts[i] for i in later], [texts[j] for j in earlier], scorer=fuzz.ratio)
        table[-1, compared] = 1 + np.maximum(ratios - 30, 0) // 10
    return dict(zip((*NAMES, "string similarity"), table, strict=True))


def _compare(later: Markable, earlier: Markable) -> tuple[int, ...]:
    is_same_start = later.stem[:KEY_LENGTH] == earlier.stem[:KEY_LENGTH]
    head = 4 if later.lemma == earlier.lemma else 3 if later.stem == earlier.stem else 1 + is_same_start
    modifiers = _overlap(later.modifiers, earlier.modifiers)
    acronym = 0
    if later.acronym and later.acronym == earlier.acronym:
        acronym = 1 + later.is_acronym + 2 * earlier.is_acronym
    is_determined = later.tree.tags[later.start] == "DET"
    inside = 1 + (earlier.closing_name in later.names) + 2 * (later.closing_name in earlier.names)
    inside += 4 * (later.stem in earlier.modifiers) + 8 * (earlier.stem in later.modifiers)
    return head, _name_match(later.names, earlier.names), modifiers, acronym, modifiers + 9 * is_determined, inside


def _name_match(later: tuple[str, ...], earlier: tuple[str, ...]) -> int:
    if not later or not earlier:
        return 1 + bool(later) + 2 * bool(earlier)
    if later == earlier:
        return 4 if len(later) == 1 else 5
    if later[-1] == earlier[-1]:
        return 6 if len(later) == 1 else 7 if len(earlier) == 1 else 8
    if later[0] == earlier[0]:
        return 9 if len(later) == 1 else 10 if len(earlier) == 1 else 11
    if fuzz.ratio(later[-1], earlier[-1]) > 80:
        return 12
    return 14 if set(later).isdisjoint(earlier) else 13


def _overlap(later: frozenset[str], earlier: frozenset[str]) -> int:
    if not later or not earlier:
        return 1 + bool(later) + 2 * bool(earlier)
    if later == earlier:
        return 4
    if later < earlier:
        return 5
    if later > earlier:
        return 6
    return 8 if later.isdisjoint(earlier) else 7
