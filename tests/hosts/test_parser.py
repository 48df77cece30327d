import pytest

from classla_coref.document import Document, Node, Sentence
from classla_coref.errors import LimitError
from classla_coref.preparation.limits import SENTENCE_WORDS


def tokens(forms):
    document = Document([Sentence([Node(0, number, form) for number, form in enumerate(forms, 1)])])
    document.build_text()
    return document


def columns(document):
    return [(w.form, w.lemma, w.upos, w.feats, w.head, w.deprel) for w in document.words()]


def test_given_tokens_keep_their_nodes_and_parse_like_text(nlp):
    given, raw = tokens(["„", "Ana", "spava", "“", ",", "kaže", "on", "."]), Document(text="„Ana spava“, kaže on.")
    nodes = list(given.words())
    nlp.parser.parse([given, raw])
    assert list(given.words()) == nodes
    assert columns(given) == columns(raw)
    assert [word.upos for word in nodes[:3]] == ["PUNCT", "PROPN", "VERB"]


def test_an_overlong_given_sentence_becomes_one_tree(nlp):
    document = tokens(["Ana", "vidi", "Marka", ","] * 110 + ["x" * 20_000])
    nlp.parser.parse([document])
    words = document.sentences[0].words
    assert sum(word.head == 0 for word in words) == 1
    for word in words:
        for _ in words:
            word = words[word.head - 1] if word.head else word
        assert word.deprel == "root"


def test_sentence_limit(nlp):
    with pytest.raises(LimitError, match="sentence 1 has 5,001 words"):
        nlp.parser.parse([tokens(["da"] * (SENTENCE_WORDS + 1))])
