import gzip

import pytest

from classla_coref import cli, evaluation, formats


@pytest.fixture
def corpus(random_document, tmp_path):
    path = tmp_path / "corpus.conllu"
    path.write_text(formats.write_string([random_document(seed) for seed in (9, 10, 11)], "conllu"), "utf-8")
    return path


def convert(*arguments):
    return cli.run(["convert", *map(str, arguments)])


@pytest.mark.parametrize("format", ["tcf", "mmax2"])
def test_a_corpus_goes_to_a_folder_and_back(format, corpus, tmp_path, capsys):
    assert convert(corpus, "--to", format, "-o", tmp_path / "out") == 0
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{format} cannot hold") and "scores" in line and "names" not in line
    assert convert(tmp_path / "out", "--to", "conllu", "-o", tmp_path / "back.conllu.gz") == 0
    assert gzip.decompress((tmp_path / "back.conllu.gz").read_bytes()).startswith(b"# newdoc id = doc10")
    assert evaluation.score(formats.read_path(corpus), formats.read_path(tmp_path / "back.conllu.gz"))["conll"] == 100


def test_nothing_is_said_where_nothing_is_dropped(corpus, capsys):
    assert convert(corpus, "--to", "conllu") == 0
    assert capsys.readouterr() == (corpus.read_text("utf-8"), "")


@pytest.mark.parametrize("format", ["html", "resolved", "triples", "chains"])
def test_the_outputs_for_reading(format, corpus, capsys):
    assert convert(corpus, "--to", format) == 0
    assert capsys.readouterr().out == formats.write_string(formats.read_path(corpus), format)


def test_an_input_is_never_overwritten(corpus, tmp_path, capsys):
    (tmp_path / "link.json").symlink_to(corpus)
    convert(corpus, "--to", "mmax2", "-o", tmp_path / "project")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert convert(corpus, "--to", "json", "-o", tmp_path / "link.json") == 1
    assert convert(corpus, "--to", "conllu", "-o", tmp_path) == 1
    assert convert(tmp_path / "project", "--to", "mmax2", "-o", tmp_path / "project") == 1
    assert capsys.readouterr().err.count("is an input") == 3
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def test_another_mmax2_project_is_left_alone(corpus, tmp_path):
    (tmp_path / "common_paths.xml").write_text("theirs")
    assert convert(corpus, "--to", "mmax2", "-o", tmp_path) == 1
    assert (tmp_path / "common_paths.xml").read_text() == "theirs"


@pytest.mark.parametrize(("format", "name"), [("json", "out.jsonl"), ("webanno", "out")])
def test_a_fault_leaves_no_output(format, name, corpus, tmp_path):
    corpus.write_text(corpus.read_text("utf-8") + "broken\n", "utf-8")
    assert convert(corpus, "--to", format, "-o", tmp_path / name) == 1
    assert list(tmp_path.iterdir()) == [corpus]


def test_ids_give_distinct_names_within_the_folder(random_document, tmp_path):
    documents = [random_document(seed) for seed in range(3)]
    documents[0].id, documents[1].id, documents[2].id = "../a", "b", "B"
    (tmp_path / "in.jsonl").write_text(formats.write_string(documents, "json"), "utf-8")
    assert convert(tmp_path / "in.jsonl", "--to", "tcf", "-o", tmp_path / "out") == 0
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["B-2.tcf", "_._a.tcf", "b.tcf"]


@pytest.mark.parametrize(
    ("name", "format", "message"),
    [
        ("corpus.conllu", "tcf", "name a folder with -o"),
        ("corpus.conllu", "text", "choose from conllu"),
        ("a.txt", "conllu", "use `resolve`"),
        ("a.docx", "conllu", "give --from"),
        ("none.conllu", "json", "No such file"),
    ],
)
def test_errors_say_what_to_do(name, format, message, corpus, tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Ana spava.")
    assert convert(tmp_path / name, "--to", format) == 1
    assert message in capsys.readouterr().err
