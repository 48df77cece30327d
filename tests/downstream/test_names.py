import pytest
from support import linked

from classla_coref import languages
from classla_coref.downstream.names import name_entities
from classla_coref.languages.inflection import Part, Role

CROATIAN = languages.get("hr")


@pytest.mark.parametrize(
    ("name", "mentions", "entity_type", "expected"),
    [
        ("names", ["Europskoj uniji", "EU", "EU"], "org", ("Europska unija", ["EU"], True)),
        ("names", ["premijera Nikolu Gruevskog", "On"], "person", ("Nikola Gruevski", [], True)),
        ("men", ["Ivanom Kovačem"], "person", ("Ivan Kovač", [], True)),
        ("phrases", ["Opće bolnice"], "org", ("Opća bolnica", [], True)),
        ("phrases", ["Mirnin"], "person", ("Mirna", [], True)),
        ("pronouns", ["svoju knjigu", "koju"], "thing", ("knjiga", [], False)),
    ],
)
def test_names_are_short_and_in_the_nominative(name, mentions, entity_type, expected):
    document = linked(name, mentions, types=[entity_type])
    name_entities(document, document.entities, CROATIAN)
    [entity] = document.entities
    assert (entity.name, entity.aliases, entity.is_named) == expected


@pytest.mark.parametrize(
    ("gender", "is_animate", "forms"),
    [
        ("Masc", True, "sudac suca sucu suca sucem"),
        ("Masc", False, "ugovor ugovora ugovoru ugovor ugovorom"),
        ("Masc", True, "učitelj učitelja učitelju učitelja učiteljem"),
        ("Fem", False, "knjiga knjige knjizi knjigu knjigom"),
        ("Neut", False, "ime imena imenu ime imenom"),
    ],
)
def test_declension(gender, is_animate, forms):
    part = Part(forms.split()[0], Role.NOUN, gender, animate=is_animate)
    assert [CROATIAN.inflector.decline(part, case) for case in ("Nom", "Gen", "Dat", "Acc", "Ins")] == forms.split()
