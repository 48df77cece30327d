import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import classla_coref
from classla_coref import CorefError
from classla_coref.hosts import to_document

TEXT = "Ana Babić stigla je u Split. Rekla je da joj se grad sviđa."
OTHER = "Marko Horvat živi u Zadru. On voli svoj posao."


def chain_of(doc, text):
    return next(chain for chain in doc.coref if any(mention.text == text for mention in chain.mentions))


def outline(doc):
    return [[(m.sentence, m.start_word, m.end_word, m.kind, m.score) for m in chain.mentions] for chain in doc.coref]


@pytest.fixture(params=["plain", "nlp"])
def either(request):
    return request.getfixturevalue(request.param)


def test_chains(either):
    doc = either(TEXT)
    chain = chain_of(doc, "Ana Babić")
    assert [(m.text, m.kind) for m in chain.mentions] == [("Ana Babić", "name"), ("Rekla", "zero"), ("joj", "pronoun")]
    assert (chain.index, chain.name, chain.representative_text, chain.representative_index) == (
        0,
        *["Ana Babić"] * 2,
        0,
    )
    assert chain.mentions[0].score is None and 0 < chain.mentions[2].score <= 1
    first, second, third = (word.coref_chains for word in doc.sentences[0].words[:3])
    assert [(a.chain, a.is_start, a.is_end) for a in first + second] == [(chain, True, False), (chain, False, True)]
    assert third == []
    assert to_document(doc).entities[0].name == {chain: "Ana Babić"}[chain]


def test_offsets_hold_for_any_spacing(either):
    text = "\n\n   Ana  Babić\tstigla je u Split.\r\n\n \xa0 Rekla je da  joj se grad sviđa. "
    doc = either(text)
    assert doc.text == text
    assert [text[m.start_char : m.end_char] for m in doc.coref[0].mentions] == ["Ana  Babić", "Rekla", "joj"]


@pytest.mark.parametrize("text", ["", " \n ", "Ana", "."])
def test_no_chains(either, text):
    doc = either(text)
    assert doc.coref == classla_coref.from_serialized(doc.to_serialized()).coref == []


@pytest.mark.parametrize(
    "text", [TEXT + "\n" + OTHER, "\ufeffAna Ba\xadbic\u0301 stigla je. Rekla je da joj je drago."]
)
def test_saving(either, text):
    doc = either(text)
    for copy in pickle.loads(pickle.dumps(doc)), classla_coref.from_serialized(doc.to_serialized()):
        assert copy.coref == doc.coref != []
        assert [word.coref_chains for word in copy.iter_words()] == [word.coref_chains for word in doc.iter_words()]
        assert copy.to_conll() == doc.to_conll()
        assert to_document(copy).model == to_document(doc).model is not None


@pytest.mark.parametrize("data", [b"", b"text", pickle.dumps([1]), pickle.dumps(("", Path("a")))])
def test_foreign_bytes_are_refused(data):
    with pytest.raises(CorefError, match="to_serialized"):
        classla_coref.from_serialized(data)


def test_to_conll_is_valid_corefud(either, tmp_path):
    path = tmp_path / "out.conllu"
    path.write_text(either(f"{TEXT}\n{OTHER}").to_conll(), encoding="utf-8")
    assert "Entity=(e1-person" in path.read_text(encoding="utf-8")
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", "hr", "--level", "2", "--coref", path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_pretokenized(plain, plain_pipeline):
    tokens = [[word.text for word in sentence.words] for sentence in plain(TEXT).sentences]
    for nlp in plain_pipeline(tokenize_pretokenized=True), classla_coref.pipeline(tokenize_pretokenized=True):
        doc = nlp(tokens)
        assert [doc.text[m.start_char : m.end_char] for m in doc.coref[0].mentions] == ["Ana Babić", "Rekla", "joj"]


def test_conllu_documents_stay_apart_and_lose_their_old_chains(plain, plain_pipeline):
    alone = plain(TEXT)
    conllu = alone.to_conll().replace("(e1-", "(old-").replace("e1)", "old)")
    doc = plain_pipeline(tokenize_pretokenized="conllu")(conllu * 2)
    assert len(doc.coref) == 2 * len(alone.coref)
    assert [m.sentence for m in doc.coref[len(alone.coref)].mentions] == [2, 3, 3]
    assert "old" not in doc.to_conll()
    assert classla_coref.from_serialized(doc.to_serialized()).coref == doc.coref


def test_threads_and_batches_change_nothing(either):
    texts = [TEXT, "", OTHER, f"{OTHER} {TEXT}"] * 2
    expected = [either(text).to_conll() for text in texts]
    with ThreadPoolExecutor(4) as pool:
        assert [doc.to_conll() for doc in pool.map(either, texts)] == expected
    assert [doc.to_conll() for doc in classla_coref.pipe(either, iter(texts))] == expected


def test_pipe_is_lazy(nlp):
    assert next(classla_coref.pipe(nlp, iter(lambda: "Da.", None))).text == "Da."


def test_shortcuts_do_not_change_parses(plain, nlp):
    text = f"{TEXT} {OTHER} Vlada je (kako kažu) 5. svibnja dala 3 % novca gradu, ali grad ga nije potrošio. Da."
    columns = ["text", "lemma", "upos", "xpos", "feats", "head", "deprel"]
    assert nlp(text).get(columns) == plain(text).get(columns)


def test_prepared_text_gives_the_clean_texts_chains(nlp):
    cyrillic = "Ана Бабић стигла је у Сплит. Рекла је да јој се град свиђа."
    for text in TEXT.upper(), TEXT.replace("ć", "c").replace("đ", "dj"), cyrillic:
        doc = nlp(text)
        assert outline(doc) == outline(nlp(TEXT))
        assert all(text[token.start_char : token.end_char] == token.text for token in doc.iter_tokens())


def test_serbian_uses_the_bundled_models():
    doc = classla_coref.pipeline("sr", coref_zeros=False)("Ана је дошла. Рекла је да јој је драго.")
    assert [m.text for m in doc.coref[0].mentions] == ["Ана", "јој"]
    assert to_document(doc).lang == "sr"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"processors": "tokenize,coref"}, "needs depparse; use processors="),
        ({"coref_modle": "svm"}, "unknown option coref_modle; the options are coref_model, "),
        ({"coref_model": "nonesuch"}, "nonesuch.*svm"),
    ],
)
def test_errors_say_what_to_do(plain_pipeline, options, message):
    with pytest.raises(CorefError, match=message):
        plain_pipeline(**options)


def test_wrong_arguments(nlp, tmp_path):
    with pytest.raises(CorefError, match="pipe"):
        nlp([TEXT])
    with pytest.raises(CorefError, match="list of texts"):
        classla_coref.pipe(nlp, TEXT)
    with pytest.raises(CorefError, match=r"classla.download\('sl'\)"):
        classla_coref.pipeline("sl", dir=tmp_path)


def test_the_processor_is_registered_once_when_classla_is_imported_later():
    code = (
        "import importlib, sys, classla_coref; assert 'torch' not in sys.modules;"
        "from classla.pipeline.registry import PIPELINE_NAMES;"
        "importlib.reload(sys.modules['classla_coref.hosts.processor']); assert PIPELINE_NAMES.count('coref') == 1"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
