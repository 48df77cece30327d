import io

import pandas as pd
from support import case, linked

from classla_coref import formats, triples


def facts(document, *columns):
    return [tuple(row[column] for column in columns) for row in triples(document)]


def test_who_did_what():
    document = linked("claim", ["Perić", "On"], ["Ministar", "koji"])
    assert facts(document, "subject", "predicate", "preposition", "object", "voice", "tense", "negated") == [
        ("Kovačeva", "tvrditi", None, None, "Act", "Pres", False),
        ("Perić", "primiti", None, "mito", "Act", "Past", False),
        ("Perić", "odbiti potpisati", None, "izjava", "Act", "Past", False),
        ("zakon", "biti donesen", "u", "Sabor", "Pass", "Past", False),
        ("Marko", "sastati se", "s", "Ana", "Act", "Past", False),
        ("Marko", "kupiti", None, "kruh", "Act", "Past", False),
        ("ministar", "doći", None, None, "Act", "Past", True),
        ("ministar", "poslati", None, "pismo", "Act", "Fut", False),
    ]


def test_a_claim_has_its_source():
    found = {predicate: rest for predicate, *rest in facts(case("claim"), "predicate", "clause", "source")}
    assert found["primiti"] == ["reported", "Kovačeva"]
    assert found["tvrditi"] == ["main", None]
    assert found["doći"] == ["relative", None]


def test_unspoken_subjects_and_pronouns_are_resolved():
    document = linked("resolved", ["Marko", "mu", "Zahvalio"], ["Ana", "joj"])
    row = triples(document)[-1]
    columns = ["document", "sentence", "subject", "subject_id", "subject_type", "object", "object_id", "case"]
    assert [row[column] for column in columns] == ["resolved", 2, "Marko", 0, "person", "Ana", 1, "Dat"]
    assert document.text[row["object_start"] : row["object_end"]] == "joj"


def test_no_cell_is_a_formula():
    document = case("formula")
    document.id = "@id"
    table = pd.read_csv(io.StringIO(formats.write_string([document], "triples")), sep="\t", dtype=str).fillna("")
    assert table["text"][0] == "'=HYPERLINK(1) vodi tvrtku."
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in table.to_numpy().flat)
    assert list(table["mood"])[-1] == "Cnd"
