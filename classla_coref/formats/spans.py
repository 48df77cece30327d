"""Mentions as spans: finding their heads, and reshaping them for formats that cannot hold them as they are."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from classla_coref.document import Bridge, Document, Entity, Mention, Node


class HeadlessMention(Mention):
    """A mention whose file names no head: `head` is only a guess, the better for a tree."""

    __slots__ = ()


def span_head(nodes: Sequence[Node]) -> Node:
    """The first word that hangs from outside the span; punctuation and function words only as a last resort."""
    inside = {(node.sentence, node.id) for node in nodes if not node.is_empty}
    roots = [node for node in nodes if not node.is_empty and (node.sentence, node.head) not in inside]
    content = [node for node in roots if node.deprel not in ("punct", "case", "cc", "mark")]
    return (content or roots or nodes)[0]


def span_mention(nodes: Sequence[Node], head: Node | None = None) -> Mention:
    if head is None and len(nodes) > 1:
        return HeadlessMention(tuple(nodes), span_head(nodes))
    return Mention(tuple(nodes), head or nodes[0])


def find_heads(document: Document) -> None:
    """Once the document is parsed, guess again the heads that its file did not name."""
    for entity in document.entities:
        for mention in entity.mentions:
            if isinstance(mention, HeadlessMention):
                mention.head = span_head(mention.nodes)


def has_gap(words: Sequence[Node]) -> bool:
    return any(left.sentence == right.sentence and right.id > left.id + 1 for left, right in pairwise(words))


def runs(places: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken run in rising numbers."""
    found: list[tuple[int, int]] = []
    for place in places:
        if found and found[-1][1] == place - 1:
            found[-1] = found[-1][0], place
        else:
            found.append((place, place))
    return found


def unbroken_words(document: Document, mention: Mention) -> list[Node]:
    """The words of the mention or, if it has gaps, of the part that holds its head."""
    words = document.surface_words(mention)
    if not has_gap(words):
        return words
    head = document.anchor(mention)
    ids = [word.id for word in words if word.sentence == head.sentence]
    first, last = next((run for run in runs(ids) if run[0] <= head.id <= run[1]), (head.id, head.id))
    return document.sentences[head.sentence].words[first - 1 : last]


def reshape(entities: list[Entity], change: Callable[[Entity, Mention], Mention | None]) -> list[Entity]:
    """Copies of the entities, with each mention changed or left out, and with the links that still have both ends."""
    changed = {mention: change(entity, mention) for entity in entities for mention in entity.mentions}
    copies = {
        entity: replace(entity, mentions=mentions)
        for entity in entities
        if (mentions := [new for old in entity.mentions if (new := changed[old])])
    }
    for copy in copies.values():
        copy.split_antecedents = [copies[part] for part in copy.split_antecedents if part in copies]
        copy.bridges = [
            Bridge(copies[bridge.antecedent], bridge.relation, bridge.mention and changed.get(bridge.mention))
            for bridge in copy.bridges
            if bridge.antecedent in copies
        ]
    return list(copies.values())
