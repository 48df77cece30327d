"""What many tests share: the corpora's place, and a short way to write a parsed document."""

import os
from pathlib import Path

import pytest

from classla_coref.document import Document, Node, Sentence

DATA = Path(os.environ.get("CLASSLA_COREF_DATA", Path(__file__).parents[2] / "shared" / "data"))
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
