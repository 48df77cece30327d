"""Build entities from scored pairs: easy links first, and never a merge of entities that conflict."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from classla_coref.document import TYPES
from classla_coref.mentions import Markable
from classla_coref.pairs import Pairs

NEGLIGIBLE = 0.02  # a link below this is not worth adding up
PERSON = TYPES.index("person")
SAME_NAME = 80  # fuzzy ratio of two stems


class Link(NamedTuple):
    antecedent: int
    probability: float


@dataclass(eq=False, slots=True)
class Cluster:
    members: list[int]  # indices of markables
    links: dict[int, Link] = field(default_factory=dict)  # by anaphor; the member that began it has none
    names: frozenset[str] = frozenset()  # of a person
    gender: str = ""
    participant: str = ""
    voices: set[tuple[int, str]] = field(default_factory=set)  # the quotations in which it is `ja` or `ti`

    def conflicts_with(self, other: Cluster) -> bool:
        if self.participant and other.participant:
            return self.participant != other.participant
        if self.gender and other.gender and self.gender != other.gender:
            return True
        if self.names and other.names and not (_within(self.names, other.names) or _within(other.names, self.names)):
            return True
        fewer, more = (
            (self.voices, other.voices) if len(self.voices) < len(other.voices) else (other.voices, self.voices)
        )
        return any((quote, "1" if person == "2" else "2") in more for quote, person in fewer)


def _within(part: frozenset[str], whole: frozenset[str]) -> bool:
    return part <= whole or all(any(_same_name(name, other) for other in whole) for name in part)


def _same_name(name: str, other: str) -> bool:
    if "." in name or "." in other:
        return name[0] == other[0]
    return name == other or fuzz.ratio(name, other) > SAME_NAME


class Clusters:
    """Each markable's cluster so far."""

    def __init__(self, markables: list[Markable], is_person: list[bool] | None = None) -> None:
        self._markables = markables
        self._is_person = is_person or [False] * len(markables)
        self._of: list[Cluster | None] = [None] * len(markables)

    def of(self, index: int) -> Cluster:
        found = self._of[index]
        if found is None:
            markable = self._markables[index]
            found = self._of[index] = Cluster([index], participant=markable.participant)
            if markable.names and self._is_person[index] and not markable.is_acronym:
                found.names, found.gender = frozenset(markable.names), markable.natural_gender
            elif markable.quote and markable.person in ("1", "2") and markable.number == "Sing":
                found.voices.add((markable.quote, markable.person))
        return found

    def join(self, anaphor: int, antecedent: int, probability: float) -> None:
        kept, gone = self.of(antecedent), self.of(anaphor)
        if kept is gone:
            return
        if len(kept.members) < len(gone.members):
            kept, gone = gone, kept
        for member in gone.members:
            self._of[member] = kept
        kept.members += gone.members
        kept.links |= gone.links
        kept.links.setdefault(anaphor, Link(antecedent, probability))
        kept.names |= gone.names
        kept.voices |= gone.voices
        kept.gender = kept.gender or gone.gender
        kept.participant = kept.participant or gone.participant

    def all(self) -> list[Cluster]:
        return list(dict.fromkeys(found or Cluster([index]) for index, found in enumerate(self._of)))


def cluster(
    markables: list[Markable],
    pairs: Pairs,
    links: np.ndarray,
    types: np.ndarray | None,
    min_score: float,
    calibrate: Callable[[Markable, float], float] = lambda markable, probability: probability,
) -> list[Cluster]:
    """An anaphor joins the entity whose mentions together are likelier than any other, and than starting a new one."""
    clusters = Clusters(markables, None if types is None else (types[:, PERSON] > 0.5).tolist())
    stated = _join_stated(markables, clusters)
    new = 1 - np.bincount(pairs.anaphor, links, len(markables))
    worthwhile = np.flatnonzero((links > NEGLIGIBLE) & (new[pairs.anaphor] < 0.5))
    worthwhile = worthwhile[np.argsort(-links[worthwhile], kind="stable")]
    options: dict[int, list[tuple[int, float]]] = {}  # anaphors come in the order of their best link
    for anaphor, antecedent, probability in zip(
        pairs.anaphor[worthwhile].tolist(),
        pairs.antecedent[worthwhile].tolist(),
        links[worthwhile].tolist(),
        strict=True,
    ):
        options.setdefault(anaphor, []).append((antecedent, probability))
    for anaphor, candidates in options.items():
        if anaphor in stated:
            continue
        own = clusters.of(anaphor)
        totals: dict[Cluster, float] = {}
        likeliest: dict[Cluster, int] = {}
        for antecedent, probability in candidates:
            entity = clusters.of(antecedent)
            likeliest.setdefault(entity, antecedent)
            totals[entity] = totals.get(entity, 0.0) + probability
        for entity in sorted(totals, key=totals.__getitem__, reverse=True):
            if totals[entity] <= new[anaphor] or entity is own:
                break
            if not own.conflicts_with(entity):
                probability = calibrate(markables[anaphor], min(totals[entity], 1.0))
                if probability >= min_score:
                    clusters.join(anaphor, likeliest[entity], probability)
                break
    return clusters.all()


def _join_stated(markables: list[Markable], clusters: Clusters) -> set[int]:
    """Join what the text itself states, by speakers' labels and defined terms. Returns the anaphors."""
    first: dict[str, int] = {}
    joined = set()
    for index, markable in enumerate(markables):
        if key := markable.participant or markable.term:
            antecedent = first.setdefault(key, index)
            if antecedent != index:
                clusters.join(index, antecedent, 1.0)
                joined.add(index)
    return joined
