"""The steps of the published system."""

from support import case, parsed

from classla_coref import languages
from classla_coref.features.encoding import Encoding
from classla_coref.models import baseline


def phrases(document):
    return baseline.phrase_markables(document, languages.get("hr").grammar, list(baseline.extract_phrases(document)))


def test_phrases_are_longest_runs_without_a_last_relative_or_numeral():
    document = case("claim")
    texts = [document.mention_text(mention) for mention in baseline.extract_phrases(document)]
    assert "Ministar" in texts and not any("koji" in text for text in texts)
    document = parsed("stranica stranica NOUN 0 root\npet pet NUM 1 nummod")
    assert [document.mention_text(mention) for mention in baseline.extract_phrases(document)] == ["stranica"]


def test_pairs_agree_and_are_never_two_pronouns():
    markables = phrases(case("he_she"))
    pairs = baseline.near_pairs(markables, 10)
    found = [(markables[i], markables[j]) for i, j in zip(pairs.anaphor, pairs.antecedent, strict=True)]
    assert found and all(one.gender == other.gender and (one.is_nominal or other.is_nominal) for one, other in found)


def test_a_substitution_costs_two():
    markables = phrases(parsed("kuća kuća NOUN 0 root", "kuka kuka NOUN 0 root"))
    encoding = Encoding.fit([("a", baseline.word_features(markables), {})])
    matrix = baseline.pair_matrix(encoding, markables, baseline.near_pairs(markables, 1))
    assert matrix[0, -1] * baseline.EDIT_SCALE == 2
