"""A document comes back from each format with all that the format does not say it dropped."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from classla_coref import evaluation, formats
from classla_coref.errors import CorefError
from classla_coref.formats import conllu
from classla_coref.formats.output import write_files

BOTH_WAYS = ["conllu", "json", "semeval", "conll2012", "tcf", "webanno", "mmax2"]
ALWAYS_KEPT = {
    "conllu": {"names", "types", "kinds", "heads", "scores", "Bridge", "SplitAnte", "trees", "multi-word tokens"},
    "json": {"names", "types", "kinds", "heads", "scores", "Bridge", "SplitAnte", "trees", "multi-word tokens"},
    "semeval": {"lemmas", "tags", "features", "trees"},
    "conll2012": {"lemmas", "tags"},
    "tcf": {"names", "types", "kinds", "heads", "Bridge", "SplitAnte", "trees", "discontinuous parts"},
    "webanno": {"names", "types", "kinds", "heads"},
    "mmax2": {"names", "types", "kinds", "heads", "Bridge", "SplitAnte", "discontinuous parts"},
}


def through(document, name, folder):
    format = formats.FORMATS[name]
    if format.write_files is None:
        [back] = formats.read_string(format.render(document), name)
    else:
        write_files(folder, format.files(document, "x"))
        [back] = formats.read_path(folder / "x.mmax")
    return back


def aspects(document):
    """Each part of the document under the name that `dropped` gives it."""

    def span(mention):
        return tuple(word.position for word in document.surface_words(mention)), mention.is_zero

    def chain(entity):
        return sorted(map(span, entity.mentions))

    def of_entities(value):
        return sorted(repr((chain(entity), value(entity))) for entity in document.entities)

    def of_mentions(value):
        return of_entities(lambda entity: sorted(repr((span(m), value(m))) for m in entity.mentions))

    words = list(document.words())
    return {
        "words": [(word.position, word.form) for word in words],
        "chains": of_entities(lambda entity: None),
        "names": of_entities(lambda entity: (entity.name, entity.aliases, entity.is_named, entity.gender)),
        "types": of_entities(lambda entity: entity.type),
        "Bridge": of_entities(lambda entity: [(chain(link.antecedent), link.relation) for link in entity.bridges]),
        "SplitAnte": of_entities(lambda entity: [chain(part) for part in entity.split_antecedents]),
        "kinds": of_mentions(lambda mention: mention.kind),
        "scores": of_mentions(lambda mention: mention.score),
        "heads": of_mentions(lambda mention: document.anchor(mention).position),
        "mention attributes": of_mentions(lambda mention: mention.extra),
        "lemmas": [word.lemma for word in words],
        "tags": [word.upos for word in words],
        "features": [word.feats for word in words],
        "trees": [(word.head, word.deprel) for word in words],
        "multi-word tokens": [sentence.multiword_tokens for sentence in document.sentences],
        "paragraphs": [sentence.comment("newpar") for sentence in document.sentences],
        "spacing": " ".join(document.text.split()),
    }


@pytest.mark.parametrize("name", BOTH_WAYS)
def test_what_is_not_said_to_be_dropped_comes_back(name, random_document, tmp_path):
    for seed in range(150):
        document = random_document(seed, gaps=name not in ("semeval", "conll2012", "webanno"))
        dropped = formats.FORMATS[name].dropped(document)
        assert not dropped & ALWAYS_KEPT[name]
        if "multi-word tokens" in dropped:
            dropped.add("spacing")
        if "some types" in dropped:
            dropped.add("types")
        before, after = aspects(document), aspects(through(document, name, tmp_path))
        for aspect in before.keys() - dropped:
            assert after[aspect] == before[aspect], (seed, aspect)


@pytest.mark.parametrize("name", BOTH_WAYS)
def test_a_round_trip_scores_100_and_writing_changes_nothing(name, random_document, tmp_path):
    documents = [random_document(seed, gaps=False) for seed in range(40)]
    before = formats.write_string(documents, "json")
    back = [through(document, name, tmp_path) for document in documents]
    for match in evaluation.MATCHES:
        assert evaluation.score(documents, back, match, singletons=True)["mentions"]["f1"] == 100
    assert formats.write_string(documents, "json") == before


@pytest.mark.parametrize("name", ["semeval", "conll2012", "webanno"])
def test_a_discontinuous_mention_keeps_the_part_with_its_head(name, random_document, tmp_path):
    document = next(d for d in map(random_document, range(99)) if len(d.sentences[0].words) > 4 and d.entities)
    words = document.sentences[0].words
    entity = document.entities[0]
    entity.mentions[0].nodes, entity.mentions[0].head = (words[0], words[2], words[3]), words[3]
    entity.mentions[0].kind, entity.mentions[1:], document.entities = "noun", [], [entity]
    assert "discontinuous parts" in formats.FORMATS[name].dropped(document)
    assert [word.id for word in through(document, name, tmp_path).entities[0].mentions[0].nodes] == [3, 4]


def test_conllu_is_valid_whatever_it_came_from(random_document, tmp_path):
    pytest.importorskip("udtools")
    documents = []
    for seed in range(280):
        document = random_document(seed, forbidden=True)
        documents += [through(document, BOTH_WAYS[seed % len(BOTH_WAYS)], tmp_path), document]
    path = tmp_path / "all.conllu"
    path.write_text("".join(conllu.write(d, n) for n, d in enumerate(conllu.distinct_ids(documents), 1)), "utf-8")
    validator = Path(sys.executable).with_name("udvalidate")
    result = subprocess.run(
        [validator, "--lang", "hr", "--level", "2", "--coref", path], capture_output=True, text=True
    )
    assert result.returncode == 0, [line for line in result.stderr.splitlines() if "WARNING" not in line][:9]
    assert len(list(formats.read_path(path))) == len(documents)


@pytest.mark.parametrize("name", BOTH_WAYS[:-1])
def test_a_damaged_file_is_read_or_refused_with_its_line(name, random_document):
    rng = random.Random(0)
    refused = 0
    for seed in range(400):
        pieces = re.findall(r"\w+|\W", formats.FORMATS[name].render(random_document(seed % 40)))
        for _ in range(rng.randint(1, 2)):
            pieces[rng.randrange(len(pieces))] = rng.choice(["", "0", "99", "\n", "\t", "_", rng.choice(pieces)])
        try:
            documents = list(formats.read_string("".join(pieces), name))
        except CorefError as error:
            assert re.match(r"line \d+: ", str(error))
            refused += 1
            continue
        for document in documents:
            for target in [*BOTH_WAYS[1:], "chains"]:
                formats.FORMATS[target].files(document, "x")
            list(formats.read_string(conllu.write(document), "conllu"))
    assert 0 < refused < 400
