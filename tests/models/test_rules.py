import pytest
from support import case, chains, parsed

from classla_coref import CorefError
from classla_coref.resolver import Resolver

WORDNET = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.0.dtd">
<LexicalResource xmlns:dc="http://purl.org/dc/elements/1.1/">
<Lexicon id="t" label="t" language="pl" email="t@example.org" license="CC0" version="1">
<LexicalEntry id="w1"><Lemma writtenForm="pies" partOfSpeech="n"/><Sense id="s1" synset="dog"/></LexicalEntry>
<LexicalEntry id="w2"><Lemma writtenForm="ssak" partOfSpeech="n"/><Sense id="s2" synset="mammal"/></LexicalEntry>
<Synset id="dog" ili=""><SynsetRelation relType="hypernym" target="mammal"/></Synset>
<Synset id="mammal" ili=""/>
</Lexicon>
</LexicalResource>
"""


def sleeps(form, lemma, number="Sing"):
    return f"{form} {lemma} NOUN 2 nsubj Gender=Masc|Number={number}\nśpi spać VERB 0 root Number={number}|VerbForm=Fin"


def resolved(document, lang="pl", **options):
    return chains(document, Resolver(lang, model="rules", **options).resolve(document))


def test_equal_heads_corefer_if_they_agree():
    document = parsed(sleeps("Pies", "pies"), sleeps("Psy", "pies", "Plur"), sleeps("pies", "pies"))
    assert resolved(document) == [["Pies", "pies"]]


def test_a_mention_inside_another_is_not_its_coreferent():
    document = parsed("brat brat NOUN 0 root Gender=Masc|Number=Sing\nbrata brat NOUN 1 nmod Gender=Masc|Number=Sing")
    assert resolved(document) == []


def test_pronouns_join_what_agrees():
    assert resolved(case("he_she"), "hr") == [["Marko", "On", "ga"], ["Anu", "joj", "ona"]]


def test_polish_has_unspoken_subjects_and_one_log_line(caplog):
    document = parsed(sleeps("Pies", "pies"), "Chrapie chrapać VERB 0 root Number=Sing|Person=3|VerbForm=Fin")
    [entity] = Resolver("pl").resolve(document)
    assert [mention.kind for mention in entity.mentions] == ["noun", "zero"]
    assert ["rule-based" in record.message for record in caplog.records] == [True]


def test_a_language_without_rules_of_its_own():
    document = parsed(
        "Anna Anna PROPN 2 nsubj Gender=Fem|Number=Sing\nkommt kommen VERB 0 root VerbForm=Fin",
        "Sie sie PRON 2 nsubj Gender=Fem|Number=Sing|Person=3|PronType=Prs\nlacht lachen VERB 0 root VerbForm=Fin",
    )
    assert resolved(document, "de") == [["Anna", "Sie"]]


def test_wordnet(tmp_path):
    path = tmp_path / "wordnet.xml"
    path.write_text(WORDNET, encoding="utf-8")
    document = parsed(sleeps("Pies", "pies"), sleeps("Ssak", "ssak"))
    assert resolved(document) == []
    assert resolved(document, wordnet=str(path)) == [["Pies", "Ssak"]]
    for broken in "not XML", WORDNET[:500]:
        path.write_text(broken)
        with pytest.raises(CorefError, match="not a wordnet"):
            resolved(document, wordnet=str(path))
