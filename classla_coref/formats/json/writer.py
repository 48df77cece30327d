"""A document as JSON."""

import json
from typing import Any

from classla_coref.document import Document, Entity, Mention, Node, Sentence
from classla_coref.formats.spans import HeadlessMention, has_gap
from classla_coref.hosts.chains import Chain, ChainMention, chains_of

VERSION = 1


def write(document: Document, number: int = 1) -> str:
    line = json.dumps(to_dict(document), ensure_ascii=False)
    # Valid in JSON, but many readers of lines would break there.
    return line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085") + "\n"


def to_dict(document: Document) -> dict[str, Any]:
    numbers = {entity: number for number, entity in enumerate(document.entities)}
    chains = [_chain(chain, entity, numbers) for chain, entity in zip(chains_of(document), numbers, strict=True)]
    return {
        "id": document.id,
        "text": document.text,
        "model": document.model,
        **({"lang": document.lang} if document.lang else {}),
        **document.extra,
        "format_version": VERSION,
        "sentences": [_sentence(sentence) for sentence in document.sentences],
        "chains": chains,
    }


def _sentence(sentence: Sentence) -> dict[str, Any]:
    data: dict[str, Any] = {"comments": sentence.comments, "words": [_node(word) for word in sentence.words]}
    if sentence.empty_nodes:
        data["empty_nodes"] = [_node(node) | {"empty_index": node.empty_index} for node in sentence.empty_nodes]
    if sentence.multiword_tokens:
        data["multiword_tokens"] = [
            {"first": token.first, "last": token.last, "form": token.form, "feats": token.feats, "misc": token.misc}
            for token in sentence.multiword_tokens
        ]
    return data


def _node(node: Node) -> dict[str, Any]:
    data = {
        "id": node.id,
        "form": node.form,
        "lemma": node.lemma,
        "upos": node.upos,
        "xpos": node.xpos,
        "feats": node.feats,
        "head": node.head,
        "deprel": node.deprel,
        "start_char": node.start_char,
        "end_char": node.end_char,
    }
    if node.deps:
        data["deps"] = node.deps
    if node.misc:
        data["misc"] = node.misc
    return data


def _chain(chain: Chain, entity: Entity, numbers: dict[Entity, int]) -> dict[str, Any]:
    mentions = [_mention(*pair) for pair in zip(chain.mentions, entity.mentions, strict=True)]
    data = vars(chain) | {"name": entity.name, "mentions": mentions}
    bridges = [
        {
            "antecedent": numbers[bridge.antecedent],
            "relation": bridge.relation,
            "mention": entity.mentions.index(bridge.mention) if bridge.mention else 0,
        }
        for bridge in entity.bridges
    ]
    rare = {"id": entity.id, "bridges": bridges, "split_antecedents": [numbers[e] for e in entity.split_antecedents]}
    return data | {key: value for key, value in rare.items() if value}


def _mention(public: ChainMention, mention: Mention) -> dict[str, Any]:
    data = dict(vars(public))
    nodes = mention.nodes
    if nodes[0].sentence != nodes[-1].sentence or any(node.is_empty for node in nodes) or has_gap(nodes):
        data |= {"nodes": [node.position for node in nodes], "head_node": mention.head.position}
    if isinstance(mention, HeadlessMention):
        data["head_is_guessed"] = True
    if mention.extra:
        data["extra"] = mention.extra
    return data
