"""Rewriting, on fixed trees and chains."""

import pytest
from support import case, linked

import classla_coref
from classla_coref import CorefError, resolved_text


def marko_and_ana():
    return linked("resolved", ["Marko", "mu", "Zahvalio"], ["Ana", "joj"])


@pytest.mark.parametrize(
    ("name", "groups", "expected"),
    [
        (
            "resolved",
            [["Marko", "mu", "Zahvalio"], ["Ana", "joj"]],
            "Marko je ušao. Ana je Marku dala knjigu. Marko je Ani zahvalio.",
        ),
        (
            "future",
            [["Ana", "Otići", "ju", "joj", "njezinu"], ["Marko", "Dao"]],
            "Ana će sutra doći. Ana će otići u muzej. Marko je čekao Anu. Marko je Ani dao Aninu knjigu.",
        ),
        ("he_she", [["Marko", "On", "ga"], ["Anu", "joj", "ona"]], "Marko voli Anu. Marko Ani piše, a Ana čeka Marka."),
        ("office", [["Ana Babić", "Njezin"]], "Ana Babić vodi tvrtku. Ured Ane Babić je u Splitu."),
    ],
)
def test_names_take_the_right_case_and_place(name, groups, expected):
    assert resolved_text(linked(name, *groups)) == expected


@pytest.mark.parametrize(
    ("name", "groups"),
    [
        ("pronouns", [["svoju knjigu", "koju"], ["njegov brat", "sebe"]]),
        ("quotation", [["Ja", "Ana"], ["ti", "Marku"]]),
        ("he_she", [["Marko", "ona"]]),  # a link that cannot be right
        ("he_she", []),
    ],
)
def test_what_stays(name, groups):
    assert resolved_text(linked(name, *groups)) == case(name).text


def test_a_weak_link_changes_nothing():
    document = linked("office", ["Ana Babić", "Njezin"])
    document.entities[0].mentions[1].score = 0.3
    assert resolved_text(document) == document.text


def test_given_names_replace_the_entitys_own():
    document = marko_and_ana()
    text = resolved_text(document, names={document.entities[1]: "Osoba A"})
    assert text == "Marko je ušao. Osoba A je Marku dala knjigu. Marko je Osobi A zahvalio."
    with pytest.raises(CorefError, match="this document's chains"):
        resolved_text(document, names={"Ana": "Osoba A"})


def test_from_a_pipeline_all_else_is_unchanged_to_the_character():
    doc = classla_coref.pipeline("hr")("  Marko  je ušao.\r\n\r\nAna mu je dala\u00a0knjigu.\t")
    assert resolved_text(doc) == "  Marko  je ušao.\r\n\r\nAna je Marku dala\u00a0knjigu.\t"
    assert "Marko" not in resolved_text(doc, names={doc.coref[0]: "Osoba A"})
