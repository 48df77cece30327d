"""What many tests share: the corpora's place, and parsed documents."""

import os
from itertools import zip_longest
from pathlib import Path

import pytest

from classla_coref import formats, languages
from classla_coref.document import Document, Entity, Node, Sentence, in_order
from classla_coref.mentions import find_markables

DATA = Path(os.environ.get("CLASSLA_COREF_DATA", Path(__file__).parents[2] / "shared" / "data"))
CASES = Path(__file__).with_name("cases.conllu")
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the corpora are not here; set CLASSLA_COREF_DATA")


def parsed(*sentences, lang="hr"):
    """A Document from sentences with a line for each word: form, lemma, UPOS, head, relation and, perhaps, FEATS."""
    document = Document(id="test", lang=lang)
    for index, sentence in enumerate(sentences):
        rows = [line.split() for line in sentence.strip().splitlines()]
        words = [
            Node(index, number, form, lemma, upos, feats="".join(feats), head=int(head), deprel=deprel)
            for number, (form, lemma, upos, head, deprel, *feats) in enumerate(rows, 1)
        ]
        document.sentences.append(Sentence(words))
    document.build_text()
    return document


def case(name):
    """A fresh copy of a document of cases.conllu, which has trees and no coreference."""
    return next(document for document in formats.read_path(CASES) if document.id == name)


def chains(document, entities):
    return [[document.mention_text(mention) for mention in entity.mentions] for entity in entities]


def linked(name, *groups, types=()):
    """A case with these entities, each given as its mentions' words; `Rekla/zero` tells the kind."""
    document = case(name)
    unused = sorted(find_markables(document, languages.get("hr").grammar), key=lambda markable: markable.position)
    for group, entity_type in zip_longest(groups, types):
        mentions = []
        for text, _, kind in (words.partition("/") for words in group):
            fitting = (m for m in unused if document.mention_text(m.mention()) == text and kind in ("", m.kind))
            unused.remove(markable := next(fitting))
            mentions.append(markable.mention())
        document.entities.append(Entity(mentions, type=entity_type or "person"))
    document.entities = in_order(document.entities)
    return document
