from xml.etree import ElementTree

import pytest
from service_support import CHAIN, CONLLU, TCF, TEXT, chains, column


def send(client, content, media_type):
    return client.post("/weblicht/coref", content=content, headers={"Content-Type": media_type})


@pytest.mark.parametrize("charset", ["utf-8", "utf-16", "windows-1250"])
def test_text_comes_back_as_conllu(client, charset):
    answer = send(client, TEXT.encode(charset), f"text/plain; charset={charset}")
    assert answer.headers["Content-Type"].startswith("application/conllu")
    assert CHAIN in chains(answer.text)


@pytest.mark.parametrize("media_type", ["application/conllu", "text/plain", "application/x-www-form-urlencoded"])
def test_conllu_keeps_its_columns_and_comments(client, media_type):
    result = send(client, CONLLU, media_type).text
    assert chains(result) == [["Ana", "Ona"]]
    assert [column(result, number) for number in range(8)] == [column(CONLLU, number) for number in range(8)]
    assert "Note=kept" in result and "# sent_id = b" in result


def test_tags_without_a_tree_are_kept(client):
    tagged = CONLLU.replace("2\tnsubj", "_\t_").replace("0\troot", "_\t_").replace("2\tdep", "_\t_")
    result = send(client, tagged, "application/conllu").text
    assert chains(result) == [["Ana", "Ona"]]
    assert column(result, 4) == ["mine"] * 6


@pytest.mark.parametrize("media_type", ["text/tcf+xml", "application/xml; format-variant=weblicht-tcf", "text/plain"])
def test_tcf_gains_references_and_nothing_else_changes(client, media_type):
    answer = send(client, TCF, media_type)
    assert answer.headers["Content-Type"].startswith("text/tcf+xml")
    root = ElementTree.fromstring(answer.content)
    references = root.find("*/{*}references")
    assert [reference.get("tokenIDs") for reference in references.iterfind("*/{*}reference")] == ["a", "d"]
    root.find("{*}TextCorpus").remove(references)
    after, before = (
        ElementTree.canonicalize(ElementTree.tostring(each), strip_text=True)
        for each in (root, ElementTree.fromstring(TCF))
    )
    assert after == before


@pytest.mark.parametrize(
    ("content", "media_type", "status", "cause"),
    [
        (TEXT, "application/pdf", 415, "text/tcf+xml"),
        (TEXT, "text/plain; charset=runes", 400, "unknown encoding"),
        (TEXT.encode("cp1250"), "text/plain; charset=utf-8", 400, "not valid utf-8"),
        (TEXT, "application/conllu", 400, "line 1"),
        (TCF[:-20], "text/tcf+xml", 400, "line"),
        (TCF.replace("<D-Spin", '<!DOCTYPE D-Spin [<!ENTITY a "b">]><D-Spin'), "text/tcf+xml", 400, "entit"),
    ],
)
def test_bad_input(client, content, media_type, status, cause):
    answer = send(client, content, media_type)
    assert answer.status_code == status and cause in answer.text
