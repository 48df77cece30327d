import unicodedata

import pytest
from service_support import CHAIN, CONLLU, TEXT, chains, column
from udapi.core.root import Root
from udapi.tool.udpipeonline import UDPipeOnline


def process(client, **parameters):
    answer = client.post("/process", data=parameters)
    assert answer.status_code == 200, answer.text
    return answer.json()["result"]


def test_models_lists_the_default_and_its_aliases_work(client, annotator):
    name = annotator.resolver.name
    listing = client.get("/models").json()
    assert listing == {"models": {name: ["tokenizer", "tagger", "parser", "coref"]}, "default_model": name}
    assert client.post("/models").json() == listing
    for alias in (name, "svm", "svm-hr", "hr", "hrv", ""):
        assert client.get("/process", params={"data": "", "model": alias}).json()["model"] == name


def test_query_form_field_and_upload_are_alike(client, annotator):
    given = {"data": TEXT, "tokenizer": "", "tagger": "", "parser": ""}
    answers = [
        client.get("/process", params=given),
        client.post("/process?data=Ništa", data=given),
        client.post("/process", files={name: (None, value) for name, value in given.items()}),
        client.post("/process?tokenizer", files={"data": ("a.txt", TEXT.encode("utf-8-sig"))}),
        client.post("/process?tokenizer&encoding=cp1250", files={"data": ("a.txt", TEXT.encode("cp1250"))}),
        client.post("/process", data=given | {"data": unicodedata.normalize("NFD", TEXT)}),
    ]
    first = answers[0].json()
    assert [answer.json() for answer in answers] == [first] * len(answers)
    assert list(first) == ["model", "acknowledgements", "result"]
    assert CHAIN in chains(first["result"])
    assert first["result"].startswith("# generator = classla_coref")
    assert f"# udpipe_model = {annotator.resolver.name}\n" in first["result"]
    assert answers[0].headers["X-Billing-Input-NFC-Len"] == str(len(TEXT.replace(" ", "")))


@pytest.mark.parametrize(
    ("steps", "keeps_tags", "keeps_trees"),
    [((), True, True), (("parser",), True, False), (("tagger",), False, True), (("tagger", "parser"), False, False)],
)
def test_the_tagger_and_the_parser_replace_a_layer_only_if_asked(client, steps, keeps_tags, keeps_trees):
    result = process(client, data=CONLLU, **dict.fromkeys(steps, ""))
    assert chains(result) == [["Ana", "Ona"]]
    assert (column(result, 4) == column(CONLLU, 4)) is keeps_tags
    assert (column(result, 7) == column(CONLLU, 7)) is keeps_trees


@pytest.mark.parametrize(
    ("input", "data"),
    [("horizontal", "Ana spava .\r\n\r\nOna  sanja ."), ("vertical", "Ana\tx\nspava\n.\n\n\nOna\nsanja\n.")],
)
def test_tokenised_input(client, input, data):
    result = process(client, data=data, input=input)
    assert column(result, 0) == ["1", "2", "3"] * 2
    assert chains(result) == [["Ana", "Ona"]]


def test_a_presegmented_line_is_one_sentence(client):
    result = process(client, data="Ana spava. Ona sanja.\nPada kiša", tokenizer="presegmented;ranges")
    assert column(result, 0) == list("12345612")
    assert "TokenRange=11:14" in column(result, 9)[3]


def test_udapis_client_works(client):
    udpipe = UDPipeOnline("hr", server=str(client.base_url))
    assert len(udpipe.list_models()) == 1
    assert CHAIN in chains(udpipe.perform_request({"data": TEXT + "\nKraj.", "tokenizer": ""}))
    root = Root()
    root.text = "Ana spava."
    (tree,) = udpipe.tokenize_tag_parse_tree(root)
    assert [node.deprel for node in tree.descendants] == ["nsubj", "root", "punct"]


@pytest.mark.parametrize("given", [{"data": ""}, {"data": " \n", "tokenizer": ""}, {"data": "", "input": "vertical"}])
def test_empty_data_gives_an_empty_result(client, given):
    assert process(client, **given) == ""


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({}, "'data' is required"),
        ({"data": {"data": TEXT, "model": "czech"}}, "unknown model 'czech'"),
        ({"data": {"data": TEXT}}, "add the parameter 'tokenizer'"),
        ({"data": {"data": CONLLU.replace("\tnsubj", "")}}, "line 3"),
        ({"data": {"data": TEXT, "input": "docx"}}, "'docx'"),
        ({"data": {"data": CONLLU, "output": "docx"}}, "'docx'"),
        ({"data": {"data": CONLLU, "output": "mmax2"}}, "/api/file"),
        ({"data": {"data": "%PDF-1.7", "tokenizer": ""}}, "PDF"),
        ({"data": dict.fromkeys(map(str, range(200)), "")}, "100 parameters"),
        ({"json": {"data": TEXT}}, "/api/resolve"),
        ({"files": [("data", ("a.txt", b"A")), ("data", ("b.txt", b"B"))]}, "one file a request"),
        ({"content": b"x", "headers": {"Content-Type": "multipart/form-data"}}, "boundary"),
        (
            {
                "content": b'--b\r\nContent-Disposition: form-data; name="data"\r\n\r\nAna',
                "headers": {"Content-Type": "multipart/form-data; boundary=b"},
            },
            "multipart",
        ),
    ],
)
def test_bad_input_gets_its_cause_as_plain_text(client, sent, cause):
    answer = client.post("/process", **sent)
    assert (answer.status_code, answer.headers["Content-Type"]) == (400, "text/plain; charset=utf-8")
    assert cause in answer.text
