"""Encodings, compression, folders, JSON as people write it, and faults that spoil only their own document."""

import gzip
import json
import lzma
import pickle
import tracemalloc

import pytest
from support import case

from classla_coref import formats
from classla_coref.errors import CorefError, LimitError
from classla_coref.formats import base

LATIN = (
    "Đurđica Šimić živi u Čakovcu i već četiri godine piše knjigu o svojoj obitelji. Njezin muž kaže da je priča "
    "tužna, ali da će je rado čitati svi koji su ikada živjeli uz rijeku. Završit će je do Božića, kaže."
)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((LATIN, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        *((text, "cp1250") for text in (LATIN, "Ana Babić je došla.", "Čekaj!", "Žao mi je.", "„Što?“ reče Đuro.")),
        ("Ана је стигла у Београд. Рекла је да јој се град свиђа.", "cp1251"),
        ("Ana\x07 je\u200b do\u00adšla.\r\nBabic\u0301\x00 \x1b[0m\u00a0spava.\r", "utf-8"),
        ("Są tu małe dzieci, które będą spać.", "cp1250"),
        (LATIN.replace(" ", "\u200b ").replace("a", "a\u00ad"), "utf-8"),
        ("", "utf-8"),
    ],
)
def test_bytes_become_the_text_as_given(text, encoding, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    [document] = formats.read_path(tmp_path / "a.txt")
    assert (document.id, document.text, formats.decode(text.encode(encoding))) == ("a", text, text)


def test_a_given_encoding_is_used_and_checked():
    assert formats.decode("naš".encode("iso-8859-2"), "latin2") == "naš"
    with pytest.raises(CorefError, match="not valid utf-8"):
        formats.decode("naš".encode("cp1250"), "utf-8")
    with pytest.raises(CorefError, match="unknown encoding"):
        formats.decode(b"a", "base64")


def test_utf16_without_a_byte_order_mark_is_not_misread(tmp_path):
    (tmp_path / "a.txt").write_bytes(LATIN.encode("utf-16-le"))
    with pytest.raises(CorefError, match="--encoding utf-16-le"):
        list(formats.read_path(tmp_path))
    assert next(formats.read_path(tmp_path, encoding="utf-16-le")).text == LATIN


def test_a_folder_is_read_in_order_of_name(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "b.TXT").write_text("dva")
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"jedan"))
    (tmp_path / "z.jsonl.xz").write_bytes(lzma.compress(b'{"text": "tri"}\n\n{"id": "x", "text": "4"}'))
    for other in (".hidden.txt", "slika.png", "a.entities.tsv"):
        (tmp_path / other).write_text("ne")
    found = [(document.id, document.text) for document in formats.read_path(tmp_path)]
    assert found == [("a", "jedan"), ("sub/b", "dva"), ("z-1", "tri"), ("x", "4")]


def outcomes(path, **options):
    for record in formats.records(path, **options):
        try:
            yield pickle.loads(pickle.dumps(record)).read().text
        except CorefError as error:
            yield str(error).removeprefix(f"{path}").lstrip("/")


def test_a_bad_line_spoils_only_its_own_document(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_bytes(b'{"text": "a\xc5\xa1"}\n{"id": "b", "text": \n{"tekst": "c"}\n{"text": "\xff"}\n{"text": "e"}\n')
    first, cut, wrong_key, bad_byte, last = outcomes(path, encoding="utf-8")
    assert (first, last) == ("aš", "e")
    assert cut.startswith(" (b): line 2: not valid JSON")
    assert wrong_key == ': line 3: the key "text" is missing; this object has: tekst'
    assert bad_byte.startswith(": line 4: these bytes are not valid utf-8")


def test_a_bad_file_spoils_only_itself(tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"jedan")[:-9])
    (tmp_path / "b.txt").write_text("%PDF-1.7")
    (tmp_path / "c.txt").write_text("tri")
    cut, pdf, last = outcomes(tmp_path)
    assert (cut[:20], pdf[:20], last) == ("a.txt.gz: Compressed", "b.txt: this is a PDF", "tri")


@pytest.mark.parametrize(
    ("name", "document"),
    [
        ("a.jsonl", json.dumps({"text": "ž" * 900}) + "\n"),
        ("a.conllu", f"# newdoc\n1\t{'ž' * 2500}" + "\t_" * 8 + "\n\n"),
    ],
    ids=["json", "conllu"],
)
def test_memory_does_not_grow_with_the_file(name, document, tmp_path):
    def peak(count):
        (tmp_path / name).write_text(document * count, "utf-8")
        tracemalloc.start()
        assert sum(1 for _ in formats.read_path(tmp_path / name)) == count
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    assert peak(300) * 1.2 > peak(3000)


def test_a_document_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(base, "MAX_CHARACTERS", 10)
    with pytest.raises(LimitError):
        list(formats.read_string("riječ\n" * 3, "text"))


@pytest.mark.parametrize("indent", [None, 2])
def test_json_may_be_an_array_or_indented(indent):
    data = [{"text": "a"}, {"text": "b"}]
    for text in json.dumps(data, indent=indent), "\n".join(json.dumps(item, indent=indent) for item in data):
        assert [document.text for document in formats.read_string(text, "json")] == ["a", "b"]


def test_the_users_keys_pass_through_json():
    given = {"id": 7, "text": "a\u2028b", "lang": "hrv", "tags": [{"x": None}]}
    [line] = formats.write_string(formats.read_string(json.dumps(given | {"model": "m"}), "json"), "json").splitlines()
    assert json.loads(line).items() >= (given | {"input_model": "m", "format_version": 1}).items()


def test_json_from_a_later_release_is_refused():
    with pytest.raises(CorefError, match="upgrade"):
        list(formats.read_string('{"text": "", "format_version": 2}', "json"))


def test_json_whose_text_was_edited_is_refused():
    line = formats.write_string([case("office")], "json")
    assert next(formats.read_string(line, "json")).text == case("office").text
    with pytest.raises(CorefError, match="has 'Iva' where sentence 0 has the word 'Ana'"):
        next(formats.read_string(line.replace("Ana", "Iva", 1), "json"))
