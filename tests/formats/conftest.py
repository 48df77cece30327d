"""Random annotated documents, with the strings and shapes that trouble formats."""

import random

import pytest

from classla_coref.document import (
    KINDS,
    TYPES,
    Bridge,
    Document,
    Entity,
    Mention,
    MultiwordToken,
    Node,
    Sentence,
    in_order,
)
from classla_coref.formats import corefud

FORMS = [
    *["Ana", "kuća", "Đuro", "je", "vidi", ".", ",", "10 000", "Жена", "😀", "#", "_", "-", "*", "(1)", "a|b", "a=b"],
    *["<b>", "&amp;", '"', "\\n", "\\", "->", "[2]", "%2C", "]]>", ";"],
]
NAMES = ["Ana Babić", "Grabar-Kitarović", "A (b), c|d", "50 %", "a;b:c=d", '<i> & "j"', "[1]->2_*\\", "person", "none"]


def _sentence(rng, index):
    words = []
    for id in range(1, rng.randint(2, 10)):
        head = rng.randrange(1, id) if id > 1 else 0
        word = Node(index, id, rng.choice(FORMS), rng.choice(["on", "<x>", "biti"]), rng.choice(["NOUN", "VERB"]))
        word.feats, word.head, word.deprel = "Case=Nom|Number=Sing", head, "nmod" if head else "root"
        words.append(word)
    sentence = Sentence(words, ["# newpar"] if index and rng.random() < 0.2 else [])
    if len(words) > 3 and rng.random() < 0.2:
        sentence.multiword_tokens.append(MultiwordToken(2, 3, "dala"))
    for token, _ in list(sentence.tokens())[:-1]:
        if rng.random() < 0.2:
            token.misc["SpaceAfter"] = "No"
    return sentence


def _mention(rng, document, gaps):
    words = rng.choice(document.sentences).words
    start = rng.randrange(len(words))
    if rng.random() < 0.2:
        return Mention((words[start],), words[start], "zero")
    nodes = words[start : start + rng.randint(1, 5)]
    if gaps and len(nodes) > 2 and rng.random() < 0.4:
        del nodes[rng.randrange(1, len(nodes) - 1)]
    extra = {"note": rng.choice(NAMES)} if rng.random() < 0.1 else {}
    return Mention(tuple(nodes), rng.choice(nodes), rng.choice(KINDS[:-1]), rng.choice([None, 0.25, 1.0, 0.0]), extra)


def _document(seed, *, gaps=True, forbidden=False):
    rng = random.Random(seed)
    document = Document([_sentence(rng, index) for index in range(rng.randint(1, 4))], id=f"doc{seed}")
    document.build_text()
    entities = [
        Entity(
            [_mention(rng, document, gaps) for _ in range(rng.randint(1, 4))],
            name=rng.choice([None, *NAMES]),
            type=rng.choice([None, *TYPES]),
            aliases=rng.sample(NAMES, rng.randrange(3)),
            is_named=rng.random() < 0.5,
            gender=rng.choice([None, "Fem"]),
        )
        for _ in range(rng.randrange(6))
    ]
    entities = in_order(entities if forbidden else corefud.allowed(in_order(entities))[0])
    if len(entities) > 3:
        entities[-1].split_antecedents = entities[:2]
        entities[2].bridges = [Bridge(entities[0], rng.choice(["", "part"])), Bridge(entities[1], "")]
        entities[2].bridges[1].relation = entities[2].bridges[0].relation
    document.entities = entities
    return document


@pytest.fixture
def random_document():
    return _document
