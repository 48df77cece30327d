import gzip
import io
import json
import random
import zipfile
from urllib.parse import unquote

import pytest
from service_support import CHAIN, CONLLU, TCF, TEXT, chains

from classla_coref import formats
from classla_coref.service import api, exchange


def test_resolve_answers_as_its_schema_says_with_offsets_into_the_text(client, annotator):
    text = "😀\r\n\r\n" + TEXT.replace(". ", ".  ") + "\r\n"
    body = json.dumps({"text": text, "id": "n1", "outlet": {"name": "Glas"}, "model": "svm"}, indent=2)
    answer = client.post("/api/resolve", content=body, headers={"Content-Type": "application/json"})
    resolved = api.Resolved.model_validate_json(answer.text)
    assert (resolved.id, resolved.text, resolved.outlet) == ("n1", text, {"name": "Glas"})
    assert resolved.model == annotator.resolver.name
    assert CHAIN in [[text[m.start_char : m.end_char] for m in chain.mentions] for chain in resolved.chains]


def test_an_empty_text_has_no_chains(client):
    assert client.post("/api/resolve", json={"text": ""}).json()["chains"] == []


def test_the_openapi_schema_describes_the_routes_and_the_chains(client):
    schema = client.get("/openapi.json").json()
    assert {"/process", "/models", "/weblicht/coref", "/api/resolve", "/api/file", "/health"} <= set(schema["paths"])
    assert "start_char" in schema["components"]["schemas"]["ChainMention"]["properties"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{}", "text: Field required"),
        ('{"text": 5}', "text: Input should be a valid string"),
        ('{"text": "A', "not JSON"),
        ("[]", "must be an object"),
        ('{"text": "A", "model": "x"}', "unknown model"),
        ('{"text": "A\\ud800"}', "surrogate"),
        ('{"text": "A", "note": NaN}', "NaN"),
        ("[" * 100_000, "parsing"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_gets_its_cause(client, body, cause):
    answer = client.post("/api/resolve", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422) and cause in answer.json()["detail"]


def test_every_format_can_be_downloaded_and_sent_back(client):
    for name in formats.names("write"):
        answer = client.post("/api/file", params={"to": name, "name": "vijest č.txt"}, content=TEXT)
        file_name = unquote(answer.headers["Content-Disposition"].partition("''")[2])
        assert file_name.startswith("vijest č.coref.")
        if name == "mmax2":
            assert "vijest č.mmax" in zipfile.ZipFile(io.BytesIO(answer.content)).namelist()
        elif formats.FORMATS[name].readable:
            again = client.post("/api/file", params={"name": file_name}, content=answer.content)
            assert CHAIN in chains(answer.text, name) and CHAIN in chains(again.text, "json")
        else:
            assert "Ana Babić" in answer.text


def test_a_download_says_what_its_format_dropped(client):
    assert "names" in client.post("/api/file?to=conll2012", content=TEXT).headers["X-Coref-Dropped"]


def test_too_many_documents_are_refused(client):
    answer = client.post("/api/file?from=json", content='{"text": ""}\n' * (exchange.MAX_DOCUMENTS + 1))
    assert answer.status_code == 413 and "10,000 documents" in answer.text


def test_what_is_not_one_plain_file_is_refused(client):
    assert client.post("/api/file?name=a.txt.gz", content=gzip.compress(TEXT.encode())).status_code == 415
    assert "several files" in client.post("/api/file?name=a.mmax", content="<mmax_project/>").json()["detail"]
    assert client.post("/api/file", files={"file": ("a.txt", TEXT.encode())}).status_code == 415


@pytest.mark.parametrize("sample", [CONLLU, TCF], ids=["conllu", "tcf"])
def test_damaged_files_give_a_cause_or_a_readable_result(client, sample):
    chance = random.Random(1)
    statuses = set()
    for _ in range(40):
        data = bytearray(sample.encode())
        start = chance.randrange(len(data))
        data[start : start + chance.randrange(4)] = chance.choice([b"", b"\t", b"\n", b"9", b"\xff", b"\0", b"<"])
        answer = client.post("/api/file", params={"from": "tcf" if sample is TCF else "conllu"}, content=bytes(data))
        statuses.add(answer.status_code)
        assert answer.json()["detail"] if answer.is_error else chains(answer.text, "json") is not None
    assert statuses == {200, 400}
