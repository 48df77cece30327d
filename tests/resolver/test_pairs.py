"""Pair filtering, and the pairs that grammar rules out."""

import pytest
from support import case, parsed

from classla_coref import languages
from classla_coref.features.pairwise import RULED_OUT, PairFeatures
from classla_coref.mentions import find_markables
from classla_coref.pairs import candidate_pairs

GRAMMAR = languages.get("hr").grammar


def sleeps(word, tag):
    return f"{word} {word} {tag} 2 nsubj Case=Nom|Number=Sing\nspava spavati VERB 0 root Number=Sing|VerbForm=Fin"


def test_candidates_are_bounded_and_reach_a_name_pages_back():
    filler = [sleeps(f"Ime{number % 7}", "PROPN") for number in range(2000)]
    markables = find_markables(parsed(sleeps("Zdenka", "PROPN"), *filler, sleeps("Zdenka", "PROPN")), GRAMMAR)
    pairs = candidate_pairs(markables)
    assert pairs.ranks.max() < 50
    assert (pairs.antecedent < pairs.anaphor).all()
    assert 0 in pairs.antecedent[pairs.anaphor == len(markables) - 1]


def test_a_pronoun_may_point_forward():
    markables = find_markables(case("cataphora"), GRAMMAR)
    pairs = candidate_pairs(markables)
    forms = [markable.head.form for markable in markables]
    assert forms.index("Ana") in pairs.antecedent[pairs.anaphor == forms.index("stigla")]


@pytest.mark.parametrize(
    ("name", "one", "other", "expected"),
    [
        ("phrases", "Premijer", "ravnatelja", True),
        ("pronouns", "joj", "njegov", True),
        ("pronouns", "brat", "njegov", True),
        ("resolved", "Zahvalio", "joj", True),
        ("legal", "Isti", "Imenovani", True),
        ("legal", "Okr.", "Imenovani", False),
        ("pronouns", "brat", "sebe", False),
        ("pronouns", "Ja", "svoju", False),
        ("resolved", "mu", "Zahvalio", False),
    ],
)
def test_ruled_out(name, one, other, expected):
    markables = find_markables(case(name), GRAMMAR)
    pairs = candidate_pairs(markables)
    heads = [
        {markables[i].head.form, markables[j].head.form} for i, j in zip(pairs.anaphor, pairs.antecedent, strict=True)
    ]
    assert PairFeatures(markables)(pairs)[RULED_OUT][heads.index({one, other})] == expected
