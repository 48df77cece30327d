import json
import random

import pytest
from support import parsed

from classla_coref import cli, evaluation, formats
from classla_coref.document import Entity, Mention
from classla_coref.errors import CorefError
from classla_coref.evaluation import assignment
from classla_coref.formats.spans import HeadlessMention

SENTENCES = (
    "Stara star ADJ 2 amod \n Iva Iva PROPN 3 nsubj \n vidi vidjeti VERB 0 root \n Marka Marko PROPN 3 obj",
    "Zvala zvati VERB 0 root \n ga on PRON 1 obj PronType=Prs \n je biti AUX 1 aux",
    "Ona on PRON 2 nsubj PronType=Prs \n spava spavati VERB 0 root",
)


def annotated(*entities, id="test"):
    """A mention is its words, the last being its head; `0` marks a zero, and `?` a head that is not known."""
    document = parsed(*SENTENCES)
    document.id = id
    words = {word.form: word for word in document.words()}

    def mention(text):
        nodes = tuple(words[form] for form in text.strip("0?").split())
        if text.endswith("?"):
            return HeadlessMention(nodes, nodes[0])
        return Mention(nodes, nodes[-1], "zero" if text.endswith("0") else None)

    document.entities = [Entity([mention(text) for text in entity.split(", ")]) for entity in entities]
    return document


def recall(key, response, match="head"):
    return evaluation.score([key], [response], match)["mentions"]["recall"]


@pytest.mark.parametrize(
    ("mention", "expected"),
    [("Stara Iva", [100, 100, 100]), ("Iva", [100, 100, 50]), ("Stara", [50, 50, 50]), ("Stara Iva?", [100, 100, 100])],
)
def test_the_three_matches(mention, expected):
    key, response = annotated("Stara Iva, Ona"), annotated(f"{mention}, Ona")
    assert [recall(key, response, match) for match in ("head", "partial", "exact")] == expected


def test_a_head_that_the_file_lacks_comes_from_the_other_sides_tree():
    response = annotated("Stara Iva?, Ona")
    for word in response.words():
        word.head = None
    assert recall(annotated("Iva, Ona"), response) == 100


def test_a_zero_on_its_predicate_is_the_same_as_an_empty_node():
    riding = annotated("Iva, Zvala0")
    [written] = formats.read_string(formats.write_string([riding], "conllu"), "conllu")
    assert written.entities[0].mentions[1].head.is_empty
    assert recall(riding, written, "exact") == recall(written, riding, "exact") == 100


@pytest.mark.parametrize(
    ("key", "expected"),
    [("Iva, Zvala", 100), ("Iva, je", 100), ("Iva, Zvala je", 100), ("Iva, ga", 50), ("Iva, Zvala, spava0, Ona", 25)],
)
def test_a_zero_matches_a_mention_on_its_verb_only_where_the_key_has_no_zeros(key, expected):
    assert recall(annotated(key), annotated("Iva, Zvala0")) == expected


KEY = "Stara Iva, Zvala0, Ona", "Marka, ga"
RESPONSE = "Iva, ga", "Zvala0, Ona, spava"


def test_the_breakdown_by_kind():
    kinds = evaluation.score([annotated(*KEY)], [annotated(*RESPONSE)])["kinds"]
    assert (kinds["name"]["key"], kinds["name"]["mentions"]["recall"]) == (2, 50)
    assert kinds["pronoun"]["links"] == {"recall": 50, "precision": 50, "f1": 50}
    assert (kinds["zero"]["mentions"]["recall"], kinds["zero"]["links"]["recall"]) == (100, 0)


def test_errors_in_context():
    found = evaluation.mistakes(evaluation.align(annotated(*KEY), annotated(*RESPONSE)))
    assert [(m.type, m.context.split("[")[1].split("]")[0], m.other) for m in found] == [
        ("missed", "Marka", "ga (2)"),
        ("spurious", "spava", "∅ Zvala (2)"),
        ("split", "∅ Zvala", "Stara Iva (1)"),
        ("merged", "ga", "Iva (1)"),
    ]


def test_the_interval_holds_the_score_and_narrows_with_more_documents():
    def score(times):
        return evaluation.score([annotated(*KEY)] * 2 * times, [annotated(*KEY), annotated(*RESPONSE)] * times)

    few, many = score(4), score(64)
    assert few["conll_interval"][0] < many["conll_interval"][0] < few["conll"] < many["conll_interval"][1]
    assert many["conll_interval"][1] < few["conll_interval"][1]
    assert score(4) == few


def test_documents_are_paired_by_id_or_else_in_order():
    keys = [annotated(*KEY, id="a/1"), annotated(*RESPONSE, id="b")]
    assert evaluation.score(keys, [annotated(*RESPONSE, id="b"), annotated(*KEY, id="a_1")])["conll"] == 100
    assert evaluation.score(keys, [annotated(*KEY, id="y"), annotated(*RESPONSE, id="x")])["conll"] == 100
    with pytest.raises(CorefError, match="the key has 2 documents and the response 1; the response lacks a/1"):
        evaluation.score(keys, keys[1:])


def test_sentence_breaks_may_differ_but_words_may_not():
    joined = parsed("\n".join(SENTENCES))
    words = joined.sentences[0].words
    joined.entities = [Entity([Mention((word,), word, "name") for word in (words[1], words[7])])]
    assert recall(annotated("Iva, Ona"), joined) == 100
    words[5].form = "ju"
    with pytest.raises(CorefError, match="the key has 'ga' in test, sentence 2, word 2, the response 'ju'"):
        recall(annotated(), joined)


def test_the_sparse_solver_agrees_with_the_dense(monkeypatch):
    rng = random.Random(0)
    for _ in range(30):
        weights = {(rng.randrange(12), rng.randrange(9)): rng.randint(1, 9) / 7 for _ in range(30)}
        totals = []
        for cells in 1000, 0:
            monkeypatch.setattr(assignment, "_DENSE_CELLS", cells)
            totals.append(sum(weights[pair] for pair in assignment.best_matching(weights)))
        assert totals[0] == pytest.approx(totals[1])


def test_the_command(tmp_path, capsys):
    key, response = tmp_path / "key.conllu", tmp_path / "response.tsv"
    key.write_text(formats.write_string([annotated(*KEY)], "conllu"), "utf-8")
    response.write_text(formats.write_string([annotated(*RESPONSE)], "webanno"), "utf-8")

    def run(*options):
        assert cli.run(["score", str(key), str(response), *options]) == 0
        return capsys.readouterr().out

    result = json.loads(run("--json", "--errors"))
    assert (result["muc"], len(result["errors"])) == ({"recall": 33.33, "precision": 33.33, "f1": 33.33}, 4)
    assert f"{result['conll']:.2f}" in run()
    assert "Errors: 1 missed, 1 spurious, 1 split, 1 merged" in run("--errors")
    assert run("--html").lower().startswith("<!doctype html>")
    assert cli.run(["score", str(key), str(response), "-o", str(key)]) == 1
    assert cli.run(["score", str(key), str(response), "--match", "fuzzy"]) == 1
