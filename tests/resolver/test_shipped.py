"""The shipped models, through the whole flow."""

import gc
import random

import pytest
from support import DATA, case, chains, needs_data, parsed

from classla_coref import CorefError, formats
from classla_coref.annotator import Annotator
from classla_coref.document import Document
from classla_coref.resolver import Resolver
from classla_coref.training.scoring import evaluate


@pytest.fixture(scope="module", params=["svm", "neural"])
def resolver(request):
    """`neural` downloads its encoder, 1.1 GB, on the first run."""
    return Resolver(model=request.param)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("resolved", [["Marko", "mu", "Zahvalio"], ["Ana", "joj"]]),
        ("he_she", [["Marko", "On", "ga"], ["Anu", "joj", "ona"]]),
        ("cataphora", [["stigla", "Ana"]]),
        ("coordination", [["Beograd i Priština", "Oni"]]),
        ("quotation", [["Ja", "Ana", "ti"], ["ti", "Marku", "Ja", "Marko"]]),
    ],
)
def test_chains(resolver, name, expected):
    document = case(name)
    entities = resolver.resolve(document)
    assert chains(document, entities) == expected
    assert all(entity.mentions[0].score is None for entity in entities)
    assert all(0 < mention.score <= 1 for entity in entities for mention in entity.mentions[1:])


def test_names_types_and_genders(resolver):
    union, premier = resolver.resolve(case("names"))[-2:]
    assert (union.name, union.aliases, union.type, union.is_named) == ("Europska unija", ["EU"], "org", True)
    assert (premier.name, premier.type, premier.gender) == ("Nikola Gruevski", "person", "Masc")


def test_legal_prose(resolver):
    document = case("legal")
    found = [set(chain) for chain in chains(document, resolver.resolve(document))]
    assert any({"Okr. Ivan Horvat", "I. H.", "Imenovani"} <= chain for chain in found)
    assert any({"Zakon o radu", "Zakon", "5. Zakona"} <= chain for chain in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Okr. Ivan Horvat nije pristupio raspravi. Isti je uredno pozvan.", "Okr. Ivan Horvat"),
        ("Okr. Marko Perić ukrao je automobil. Isti je pronađen u Zagrebu.", "automobil"),
    ],
)
def test_isti_is_a_person_or_a_thing(resolver, text, expected):
    [document] = Annotator("hr", model=resolver.model).annotate([Document(text=text)])
    assert chains(document, document.entities) == [[expected, "Isti"]]


@needs_data
def test_accuracy_on_the_development_set(resolver):
    keys = list(formats.read_path(DATA / "hr" / "dev.conllu"))
    assert evaluate(resolver.model, keys, "hr")["conll"] > (65 if resolver.name.startswith("svm") else 70)


def test_the_garbage_collector_is_left_as_it_was():
    for switch, expected in (gc.disable, False), (gc.enable, True):
        switch()
        Resolver().resolve(case("office"))
        assert gc.isenabled() == expected


def test_singletons():
    def names(singletons):
        return [entity.name for entity in Resolver(singletons=singletons).resolve(case("office"))]

    assert names("none") == ["Ana Babić"]
    assert names("named") == ["Ana Babić", "Split"]
    assert {"tvrtka", "ured"} < set(names("all"))


def test_the_pipelines_ner_decides_the_type():
    document = case("office")
    for word in document.sentences[0].words[:2]:
        word.misc["NER"] = "B-ORG"
    assert Resolver().resolve(document)[0].type == "org"


@pytest.mark.parametrize("model", ["svm", "rules", "baseline"])
def test_gold_mentions_are_the_only_mentions(model):
    document = case("he_she")
    document.entities = Resolver().resolve(document)
    found = Resolver(model=model, singletons="all").resolve(document, gold_mentions=True)
    given, kept = ({m.nodes for entity in entities for m in entity.mentions} for entities in (document.entities, found))
    assert kept == given and len(given) == 6


def test_serbian_has_the_same_chains_in_both_scripts():
    texts = ["Ana Petrović je stigla u Beograd. Rekla je da joj se grad sviđa."]
    texts.append("Ана Петровић је стигла у Београд. Рекла је да јој се град свиђа.")
    documents = Annotator("sr").annotate(Document(text=text) for text in texts)
    latin, cyrillic = ([[m.head.position for m in entity.mentions] for entity in d.entities] for d in documents)
    assert latin == cyrillic and len(latin[0]) == 3


def test_slovene():
    document = parsed(
        """
        Janez Janez PROPN 4 nsubj Case=Nom|Gender=Masc|Number=Sing
        Novak Novak PROPN 1 flat:name Case=Nom|Gender=Masc|Number=Sing
        je biti AUX 4 aux Number=Sing|Person=3|VerbForm=Fin
        odstopil odstopiti VERB 0 root Gender=Masc|Number=Sing|VerbForm=Part
        . . PUNCT 4 punct
        """,
        """
        Novak Novak PROPN 2 nsubj Case=Nom|Gender=Masc|Number=Sing
        molči molčati VERB 0 root Number=Sing|Person=3|VerbForm=Fin
        . . PUNCT 2 punct
        """,
    )
    resolver = Resolver("sl")
    assert resolver.name.startswith("svm-sl")
    assert chains(document, resolver.resolve(document)) == [["Janez Novak", "Novak"]]


@pytest.mark.parametrize("model", ["svm", "rules", "baseline"])
def test_any_tree_gives_well_formed_entities(model):
    resolver = Resolver(model=model, singletons="all")
    relations = ["nsubj", "obj", "flat", "conj", "appos", "amod", "det", "nmod", "acl", "aux", "case", "punct"]
    for seed in range(60):
        chance = random.Random(seed)
        document = case(chance.choice(["phrases", "pronouns", "quotation", "legal", "interview"]))
        for sentence in document.sentences:
            order = chance.sample(sentence.words, len(sentence.words))
            for place, word in enumerate(order):
                word.head, word.deprel = (
                    (chance.choice(order[:place]).id, chance.choice(relations)) if place else (0, "root")
                )
        resolver.annotate(document)
        mentions = [mention for entity in document.entities for mention in entity.mentions]
        assert mentions and all(mention.head in mention.nodes for mention in mentions)
        [again] = formats.read_string(formats.write_string([document], "conllu"), "conllu")
        assert sum(len(entity.mentions) for entity in again.entities) == len(mentions)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": "best"}, "choose one of svm, neural, rules, baseline"),
        ({"singletons": True}, "none, named, all"),
        ({"min_score": 2}, "from 0 to 1"),
        ({"encoder": "x"}, "only a 'neural' model"),
        ({"wordnet": "x"}, "only the 'rules' model"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(CorefError, match=message):
        Resolver(**options)
