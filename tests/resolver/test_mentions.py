"""The mention rules, on fixed trees."""

import pytest
from support import case, parsed

from classla_coref import languages
from classla_coref.mentions import find_markables

GRAMMAR = languages.get("hr").grammar


def markables(document, **options):
    found = sorted(find_markables(document, GRAMMAR, **options), key=lambda markable: markable.position)
    return [(document.mention_text(markable.mention()), markable) for markable in found]


def first(name):
    return dict(reversed(markables(case(name))))


@pytest.mark.parametrize(
    ("name", "text", "kind", "head"),
    [
        ("phrases", "Premijer Ivo Sanader", "name", "Premijer"),
        ("phrases", "ravnatelja Opće bolnice", "noun", "ravnatelja"),
        ("phrases", "Opće bolnice", "name", "bolnice"),
        ("phrases", "Ana Babić", "name", "Ana"),
        ("phrases", "ravnateljica škole", "noun", "ravnateljica"),
        ("phrases", "Mirnin", "possessive", "Mirnin"),
        ("coordination", "Beograd i Priština", "coordination", "Beograd"),
        ("coordination", "Priština", "name", "Priština"),
        ("pronouns", "Ja", "pronoun", "Ja"),
        ("pronouns", "joj", "pronoun", "joj"),
        ("pronouns", "svoju", "possessive", "svoju"),
        ("pronouns", "svoju knjigu", "noun", "knjigu"),
        ("pronouns", "koju", "relative", "koju"),
        ("pronouns", "njegov", "possessive", "njegov"),
        ("pronouns", "sebe", "reflexive", "sebe"),
        ("zeros", "Čekao", "zero", "Čekao"),
        ("legal", "Isti", "pronoun", "Isti"),
        ("legal", "Imenovani", "pronoun", "Imenovani"),
    ],
)
def test_span_kind_and_head(name, text, kind, head):
    markable = first(name)[text]
    assert (markable.kind, markable.head.form) == (kind, head)


def test_what_is_no_mention():
    assert "se" not in first("coordination")
    assert "zakasnio" not in first("zeros")
    assert not any(markable.kind == "zero" for _, markable in markables(case("zeros"), zeros=False))


def test_zeros_and_possessives_have_their_referents_agreement():
    found = first("zeros") | first("office")
    agreement = {text: (markable.person, markable.number, markable.gender) for text, markable in found.items()}
    assert agreement["Čekao"] == ("3", "Sing", "Masc")
    assert agreement["Mislim"] == ("1", "Sing", "")
    assert agreement["Njezin"] == ("3", "Sing", "Fem")


@pytest.mark.parametrize("text", ["Ivanom Kovač", "Petra Marić", "Kovač", "Kovačeva"])
def test_women_are_not_taken_for_men(text):
    assert first("women")[text].gender == "Fem"


@pytest.mark.parametrize("text", ["Ivanom Kovačem", "Luka Marić"])
def test_men_are_not_taken_for_women(text):
    assert first("men")[text].gender == "Masc"


def test_a_quotation_has_a_speaker_and_an_addressee():
    roles = [(text, m.speaker.head.form, m.addressee.head.form) for text, m in markables(case("quotation")) if m.quote]
    assert roles == [("Ja", "Ana", "Marku"), ("ti", "Ana", "Marku"), ("Ja", "Marko", "Ana"), ("ti", "Marko", "Ana")]


def test_labelled_turns():
    found = [(text, markable.participant) for text, markable in markables(case("interview")) if markable.participant]
    assert [text for text, who in found if who == "novinar"] == ["NOVINAR", "NOVINAR", "Ja"]
    assert [text for text, who in found if who == "horvat"] == ["vi", "HORVAT", "Ja", "Moj", "vas", "HORVAT", "Mene"]


def test_speaker_comments():
    sentence = """
        Ja ja PRON 3 nsubj Case=Nom|Number=Sing|Person=1
        vas vi PRON 3 obj Case=Acc|Number=Plur|Person=2
        čujem čuti VERB 0 root Number=Sing|Person=1|VerbForm=Fin
    """
    document = parsed(sentence, sentence)
    for speaker, spoken in zip("AB", document.sentences, strict=True):
        spoken.comments.append(f"# speaker = {speaker}")
    assert [markable.participant for _, markable in markables(document)] == ["a", "b", "b", "a"]


def test_defined_terms_and_initials():
    found = first("legal")
    assert found["Zakon o radu"].term == found["Zakon"].term == found["5. Zakona"].term != ""
    assert found["Okr. Ivan Horvat"].term == found["I. H."].term != ""
