"""Turn clusters of markables into entities, with a type and a gender."""

from collections import Counter

import numpy as np

from classla_coref.clustering import Cluster
from classla_coref.document import TYPES, Entity, in_order
from classla_coref.mentions import Markable
from classla_coref.mentions.nominals import name_words
from classla_coref.models.base import Scores

NER_TYPES = {
    **dict.fromkeys(("PER", "PERSON", "PERSNAME"), "person"),
    **dict.fromkeys(("ORG", "ORGNAME"), "org"),
    **dict.fromkeys(("LOC", "GPE", "PLACENAME", "GEOGNAME"), "place"),
}
GENDERS = ("Masc", "Fem", "Neut")


def build_entities(markables: list[Markable], clusters: list[Cluster], scores: Scores, singletons: str) -> list[Entity]:
    linked = [cluster for cluster in clusters if len(cluster.members) > 1]
    alone = [
        cluster
        for cluster in (clusters if singletons != "none" else ())
        if len(cluster.members) == 1 and _stands_alone(markables, cluster.members[0], scores, singletons)
    ]
    kept = linked + alone
    dropped = _tidy_spans(markables, [member for cluster in kept for member in cluster.members])
    evidence = _type_evidence(markables, scores)
    entities = []
    for cluster in kept:
        members = [member for member in cluster.members if member not in dropped]
        if len(members) < min(len(cluster.members), 2):
            continue
        own = [markables[member] for member in members]
        links = cluster.links
        entity = Entity([markables[m].mention(links[m].probability if m in links else None) for m in members])
        learned = TYPES[evidence[members].sum(0).argmax()] if evidence is not None else None
        entity.type = _tagged_type(own) or learned
        entity.gender = _gender(own, entity.type)
        entities.append(entity)
    entities = in_order(entities)
    for entity in entities:
        _score_cataphora(entity)
    return entities


def _stands_alone(markables: list[Markable], index: int, scores: Scores, singletons: str) -> bool:
    """Whether a markable that nothing refers to is an entity. A verb with no subject is often just impersonal."""
    markable = markables[index]
    if singletons == "named":
        return markable.kind == "name" or (markable.kind == "possessive" and bool(markable.names))
    return (
        markable.is_nominal
        or markable.given is not None
        or scores.referential is None
        or scores.referential[index] > 0.5
    )


def _tidy_spans(markables: list[Markable], kept: list[int]) -> set[int]:
    """Spans must nest and differ, whatever the tree: trim those that cross, and return those that repeat."""
    found = [index for index in kept if markables[index].kind != "zero" and not markables[index].given]
    found.sort(key=lambda index: (markables[index].tree.offset + markables[index].start, -markables[index].end))
    spans, repeated = set(), set()
    around: list[Markable] = []
    for index in found:
        markable = markables[index]
        while around and (around[-1].tree is not markable.tree or around[-1].end <= markable.start):
            around.pop()
        if around and around[-1].end < markable.end:
            if markable.index >= around[-1].end:
                markable.start = markable.index
                markable.end = markable.index + 1
            else:
                markable.end = around[-1].end
        if markable.end - markable.start > 1:
            around.append(markable)
        span = markable.tree.offset + markable.start, markable.end - markable.start
        if span in spans:
            repeated.add(index)
        spans.add(span)
    return repeated


def _type_evidence(markables: list[Markable], scores: Scores) -> np.ndarray | None:
    if scores.types is None:
        return None
    weights = np.array([1.0 if markable.is_nominal else 0.3 for markable in markables])
    return np.log(scores.types + 1e-3) * weights[:, None]


def _tagged_type(markables: list[Markable]) -> str | None:
    """What the pipeline's named-entity tagger says of the entity's own name."""
    votes = [
        NER_TYPES.get((markable.tree.words[name[-1]].misc.get("NER") or "").rpartition("-")[2].upper())
        for markable in markables
        if markable.kind == "name" and "NER" in markable.head.misc
        for name in [name_words(markable) or [markable.index]]
    ]
    return Counter(votes).most_common(1)[0][0] if votes else None


def _gender(markables: list[Markable], entity_type: str | None) -> str | None:
    """Grammatical gender, except that a person has their own."""
    votes = dict.fromkeys(GENDERS, 0.0)
    for markable in markables:
        if entity_type == "person":
            gender = "Masc" if markable.gender == "MascNeut" else markable.gender
            # Polite `vi` takes the masculine, and the tagger guesses at names.
            weight = 0 if markable.number == "Plur" else 3 if markable.natural_gender else 1 if markable.names else 2
        else:
            gender, weight = markable.gender, 5 if markable.is_nominal else 1
        if gender in votes:
            votes[gender] += weight
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] else None


def _score_cataphora(entity: Entity) -> None:
    """Where the first mention points forward, its link's probability goes to the mention that it points to."""
    first = entity.mentions[0]
    if first.score is not None:
        for mention in entity.mentions:
            if mention.score is None:
                mention.score = first.score
        first.score = None
