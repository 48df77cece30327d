"""From entities to CorefUD's brackets."""

import re
from collections import defaultdict
from dataclasses import replace

from classla_coref.document import Document, Entity, Mention, Misc, Node
from classla_coref.formats import attributes
from classla_coref.formats.corefud.fields import ETYPE_OF_TYPE, TYPE_OF_ETYPE
from classla_coref.formats.spans import has_gap, reshape, runs

_ENTITY_ID = re.compile(r"[^-=|()\[\]<>:,\s]+")


def encode(document: Document, prefix: str = "") -> dict[Node, Misc]:
    """The coreference keys of each node that has some. Entities keep their ids, or all get `prefix` + e1, e2..."""
    ids = _entity_ids(document.entities, prefix)
    places: dict[int, dict[Node, int]] = {}
    opening: dict[Node, list[tuple[tuple[int, int], str]]] = defaultdict(list)
    closing: dict[Node, list[tuple[tuple[int, int], str]]] = defaultdict(list)
    single: dict[Node, str] = defaultdict(str)
    count = 0
    for entity in document.entities:
        for mention in entity.mentions:
            fields = _fields(entity, mention)
            for label, first, last in _parts(document, mention, ids[entity], places):
                count += 1
                if first is last:
                    single[first] += f"({label}{fields})"
                else:
                    # The longer opens first and closes last.
                    opening[first].append(((_rank(last), -count), f"({label}{fields}"))
                    closing[last].append(((_rank(first), count), f"{label})"))

    keys: dict[Node, Misc] = {}
    for node in {**opening, **closing, **single}:
        opens, closes, alone = _joined(opening.get(node)), _joined(closing.get(node)), single.get(node, "")
        keys[node] = {"Entity": closes + opens + alone if opens else alone + closes}
    for entity in document.entities:
        if entity.bridges or entity.split_antecedents:
            _add_links(entity, ids, keys)
    return keys


def allowed(entities: list[Entity]) -> tuple[list[Entity], set[str]]:
    """The entities without what CorefUD forbids, and what that was."""
    lost: set[str] = set()
    changed: dict[Mention, Mention | None] = {}
    spans: set[tuple[Node, ...]] = set()
    for entity in entities:
        unended: list[Mention] = []
        for original in entity.mentions:
            mention = original
            if mention.kind == "zero" and not mention.head.is_empty:
                continue  # it only rides on its word
            if mention.nodes[0].sentence != mention.nodes[-1].sentence:
                lost.add("the parts of mentions beyond their sentence")
                nodes = tuple(node for node in mention.nodes if node.sentence == mention.sentence)
                changed[original] = mention = replace(mention, nodes=nodes)
            unended = [other for other in unended if other.nodes[-1].position >= original.nodes[0].position]
            if mention.nodes in spans:
                lost.add("second mentions on one span")
                changed[original] = None
            elif any(_cross(mention, other) for other in unended):
                lost.add("crossing mentions of one entity")
                changed[original] = None
            else:
                spans.add(mention.nodes)
                if len(mention.nodes) > 1:
                    unended.append(mention)
    if changed:
        entities = reshape(entities, lambda entity, mention: changed.get(mention, mention))
    if any(len(entity.split_antecedents) == 1 for entity in entities):
        lost.add("SplitAnte links with one antecedent")
    return entities, lost


def _cross(one: Mention, other: Mention) -> bool:
    if one.nodes[-1].position < other.nodes[0].position or other.nodes[-1].position < one.nodes[0].position:
        return False
    first, second = set(one.nodes), set(other.nodes)
    if first & second and not (first <= second or second <= first):
        return True
    # The parts of two discontinuous mentions can be told apart only if one mention lies in a gap or part of the other.
    return has_gap(one.nodes) and has_gap(other.nodes) and not (_between(one, other) or _between(other, one))


def _between(inner: Mention, outer: Mention) -> bool:
    words = [node.id for node in outer.nodes if not node.is_empty]
    return not any(inner.nodes[0].id <= edge <= inner.nodes[-1].id for run in runs(words) for edge in run)


def _entity_ids(entities: list[Entity], prefix: str) -> dict[Entity, str]:
    own = {entity: entity.id for entity in entities}
    if len(set(own.values())) == len(own) and all(map(_ENTITY_ID.fullmatch, own.values())):
        return own
    return {entity: f"{prefix}e{number}" for number, entity in enumerate(entities, 1)}


def _fields(entity: Entity, mention: Mention) -> str:
    etype = ETYPE_OF_TYPE.get(entity.type, "other") if entity.type else ""
    pairs = attributes.of_mention(mention)
    if mention is entity.mentions[0]:
        # An entity of which we know only what `etype` says comes out as it went in.
        known = attributes.of_entity(entity)
        pairs = pairs if [value for _, value in known] == [TYPE_OF_ETYPE.get(etype, etype)] else known + pairs
    fields = f"-{etype}-{mention.nodes.index(mention.head) + 1}"
    return f"{fields}-{attributes.pack(pairs)}" if pairs else fields


def _parts(
    document: Document, mention: Mention, id: str, places: dict[int, dict[Node, int]]
) -> list[tuple[str, Node, Node]]:
    """The label, first node and last node of each unbroken part."""
    nodes, sentence = mention.nodes, document.sentences[mention.sentence]
    if len(nodes) == 1 or (not sentence.empty_nodes and nodes[-1].id - nodes[0].id == len(nodes) - 1):
        return [(id, nodes[0], nodes[-1])]
    if mention.sentence not in places:
        places[mention.sentence] = {node: place for place, node in enumerate(sentence.nodes)}
    at = {places[mention.sentence][node]: node for node in nodes}
    parts = runs(at)
    return [
        (f"{id}[{number}/{len(parts)}]" if len(parts) > 1 else id, at[first], at[last])
        for number, (first, last) in enumerate(parts, 1)
    ]


def _rank(node: Node) -> int:
    return node.id << 20 | node.empty_index


def _joined(brackets: list[tuple[tuple[int, int], str]] | None) -> str:
    return "".join(text for _, text in sorted(brackets, reverse=True)) if brackets else ""


def _add_links(entity: Entity, ids: dict[Entity, str], keys: dict[Node, Misc]) -> None:
    first = entity.mentions[0]
    links = [
        ("Bridge", bridge.mention or first, bridge.antecedent, re.sub("[^a-z]", "", bridge.relation.lower()))
        for bridge in entity.bridges
    ]
    if len(entity.split_antecedents) > 1:
        links += [("SplitAnte", first, part, "") for part in entity.split_antecedents]
    written = set()
    for key, mention, antecedent, relation in links:
        node = mention.nodes[0]
        if antecedent in ids and antecedent is not entity and (key, node, antecedent) not in written:
            written.add((key, node, antecedent))
            link = f"{ids[antecedent]}<{ids[entity]}" + (f":{relation}" if relation else "")
            keys[node][key] = f"{keys[node][key]},{link}" if key in keys[node] else link
