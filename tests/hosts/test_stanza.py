import importlib
import pickle

import pytest

from classla_coref import CorefError
from classla_coref.hosts import to_document

importlib.import_module("classla_coref.stanza")  # before Stanza, which needs its protobuf mended
stanza = importlib.import_module("stanza")

SAID = "Gender=Fem|Number=Sing|Tense=Past|VerbForm=Part|Voice=Act"
CROATIAN = f"""\
# text = Ana vidi svoga brata.
1 Ana Ana PROPN _ Case=Nom|Gender=Fem|Number=Sing 2 nsubj _ _
2 vidi vidjeti VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ _
3 svoga svoj DET _ Case=Acc|Gender=Masc|Number=Sing|Poss=Yes|PronType=Prs|Reflex=Yes 4 det _ _
4 brata brat NOUN _ Case=Acc|Gender=Masc|Number=Sing 2 obj _ SpaceAfter=No
5 . . PUNCT _ _ 2 punct _ _

# text = Mahnula je.
1 Mahnula mahnuti VERB _ {SAID} 0 root _ _
2 je biti AUX _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 1 aux _ SpaceAfter=No
3 . . PUNCT _ _ 1 punct _ _
"""
POLISH = """\
# text = Widziałem Annę i ona śpi.
1-2 Widziałem _ _ _ _ _ _ _ _
1 Widział widzieć VERB _ Gender=Masc|Mood=Ind|Number=Sing|Tense=Past|VerbForm=Fin 0 root _ _
2 em być AUX _ Number=Sing|Person=1 1 aux:clitic _ _
3 Annę Anna PROPN _ Case=Acc|Gender=Fem|Number=Sing 1 obj _ _
4 i i CCONJ _ _ 6 cc _ _
5 ona on PRON _ Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs 6 nsubj _ _
6 śpi spać VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 1 conj _ SpaceAfter=No
7 . . PUNCT _ _ 1 punct _ _
"""


def parsed(conllu):
    lines = [line if line.startswith("#") else line.replace(" ", "\t") for line in conllu.split("\n")]
    return stanza.utils.conll.CoNLL.conll2doc(input_str="\n".join(lines))


@pytest.fixture
def pipeline(tmp_path):
    (tmp_path / "resources.json").write_text("{}")

    def make(lang, **options):
        offline = {"dir": str(tmp_path), "download_method": None, "allow_unknown_language": True}
        return stanza.Pipeline(lang, processors="slavcoref", verbose=False, **offline, **options)

    return make


def test_code_for_stanzas_coreference_works(pipeline):
    doc = pipeline("hr")(parsed(CROATIAN))
    chain = doc.coref[0]
    assert isinstance(chain, stanza.models.coref.coref_chain.CorefChain)
    spans = [doc.sentences[m.sentence].words[m.start_word : m.end_word] for m in chain.mentions]
    assert [words[0].text for words in spans] == ["Ana", "svoga", "Mahnula"]
    assert [doc.text[m.start_char : m.end_char] for m in chain.mentions] == ["Ana", "svoga", "Mahnula"]
    assert doc.sentences[1].words[0].coref_chains[0].chain.representative_text == "Ana"
    assert "coref_chains=unit-repr-id0" in f"{doc:C}"
    assert '"representative_text": "Ana"' in repr(doc)
    assert pickle.loads(pickle.dumps(doc)).coref == doc.coref
    assert to_document(doc).entities[0].name == {chain: "Ana"}[chain]


def test_documents_stay_apart(pipeline):
    first, second = pipeline("hr", slavcoref_zeros=False).bulk_process([parsed(CROATIAN), parsed(CROATIAN)])
    assert first.coref == second.coref
    assert [m.text for m in second.coref[0].mentions] == ["Ana", "svoga"]


def test_multiword_tokens(pipeline):
    doc = pipeline("pl")(parsed(POLISH))
    chain = doc.sentences[0].words[2].coref_chains[0].chain
    assert [(m.start_word, doc.text[m.start_char : m.end_char]) for m in chain.mentions] == [(2, "Annę"), (4, "ona")]


def test_errors(pipeline):
    with pytest.raises(CorefError, match="depparse"):
        pipeline("hr")(stanza.Document([[{"id": 1, "text": "Ana"}]]))
    with pytest.raises(CorefError, match="slavcoref_model"):
        pipeline("hr", slavcoref_modle="svm")
