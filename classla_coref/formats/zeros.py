"""A zero rides on its predicate in hosts and most formats; CorefUD and its scorer want an empty node."""

from dataclasses import replace

from classla_coref.document import Document, Entity, Mention, Node, in_order
from classla_coref.formats.spans import reshape, span_head, unbroken_words


def with_empty_nodes(document: Document) -> Document:
    """A view of the document in which each zero is an empty node after its predicate; mentions keep their order.

    An empty node between a mention's brackets is part of it, so the mentions around a new node take it in.
    """
    riding = [m for entity in document.entities for m in entity.mentions if m.kind == "zero" and not m.head.is_empty]
    # A model sees only words: it did not mean to leave out the empty nodes that the input had.
    enclosed: dict[tuple[int, int], list[Node]] = {}
    if document.model:
        for sentence in document.sentences:
            for node in sentence.empty_nodes:
                enclosed.setdefault((node.sentence, node.id), []).append(node)
    if not riding and not enclosed:
        return document

    sentences = list(document.sentences)
    made: dict[Mention, Node] = {}
    for mention in riding:
        predicate = mention.head
        sentence = sentences[predicate.sentence]
        taken = sum(node.id == predicate.id for node in sentence.empty_nodes)
        node = Node(predicate.sentence, predicate.id, "", upos="PRON", deps=f"{predicate.id}:nsubj")
        node.empty_index = taken + 1
        made[mention] = node
        enclosed.setdefault((node.sentence, node.id), []).append(node)
        sentences[node.sentence] = replace(sentence, empty_nodes=[*sentence.empty_nodes, node])

    def lift(entity: Entity, mention: Mention) -> Mention:
        if mention in made:
            return replace(mention, nodes=(made[mention],), head=made[mention])
        words = {(node.sentence, node.id) for node in mention.nodes if not node.is_empty}
        inside = [node for at in words if at in enclosed and (at[0], at[1] + 1) in words for node in enclosed[at]]
        if not inside:
            return mention
        return replace(mention, nodes=tuple(sorted({*mention.nodes, *inside}, key=lambda node: node.position)))

    return replace(document, sentences=sentences, entities=reshape(document.entities, lift))


def on_words(document: Document, *, gaps: bool) -> list[Entity]:
    """Copies of the entities for a format without empty nodes and, perhaps, without discontinuous mentions."""

    def lower(entity: Entity, mention: Mention) -> Mention:
        words = document.surface_words(mention) if gaps else unbroken_words(document, mention)
        if all(node.is_empty for node in mention.nodes):
            return replace(mention, nodes=tuple(words), head=words[0], kind="zero")
        if mention.head.is_empty:
            return replace(mention, nodes=tuple(words), head=span_head(words), kind=None)
        return mention if len(words) == len(mention.nodes) else replace(mention, nodes=tuple(words))

    return in_order(reshape(document.entities, lower))
