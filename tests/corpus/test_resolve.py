import gzip
import json
import subprocess
import sys
import time

import pytest
from support import parsed

from classla_coref import corpus, formats
from classla_coref.annotator import Annotator
from classla_coref.cli import run

COMMAND = [sys.executable, "-m", "classla_coref"]
SENTENCES = (
    """
    Ana Ana PROPN 2 nsubj Case=Nom|Gender=Fem|Number=Sing
    spava spavati VERB 0 root Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
    """,
    """
    Ona on PRON 2 nsubj Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs
    sanja sanjati VERB 0 root Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin
    """,
)


def conllu(count=1, sentences=SENTENCES):
    documents = [parsed(*sentences) for _ in range(count)]
    for number, document in enumerate(documents):
        document.id = f"doc{number}"
    return formats.write_string(documents, "conllu")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def resolve(*arguments):
    return run(["resolve", *map(str, arguments)])


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def mentions(line):
    return [[mention["text"] for mention in chain["mentions"]] for chain in json.loads(line)["chains"]]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "BATCH_DOCUMENTS", 4)
    for number in range(5):
        write(tmp_path / "in" / f"{number}.conllu", conllu(3))
    return tmp_path / "in"


def test_text_from_standard_input():
    result = subprocess.run([*COMMAND, "resolve"], input="Ana spava. Ona sanja.".encode("utf-16"), capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Ana | Ona" in result.stdout


def test_trees_need_no_parser_and_cyrillic_ones_stay_as_they_are():
    cyrillic = [s.replace("Ana", "Ана").replace("Ona on", "Она он") for s in SENTENCES]
    annotator = Annotator("sr", classla_dir="no such folder")
    latin, other = annotator.annotate([parsed(*SENTENCES), parsed(*cyrillic)])
    assert [m.score for m in other.entities[0].mentions] == [m.score for m in latin.entities[0].mentions]
    assert [(word.lemma, word.misc) for word in other.sentences[1].words] == [("он", {}), ("sanjati", {})]


def test_a_folder_keeps_its_names(tmp_path):
    for name in "a.conllu", "sub/a.conllu":
        write(tmp_path / name, conllu(2))
    (tmp_path / "a.conllu.gz").write_bytes(gzip.compress(conllu().encode()))
    for _ in range(2):  # the first run's outputs are not the second's inputs
        assert resolve(tmp_path, "-o", tmp_path / "out", "--to", "json") == 0
        written = contents(tmp_path / "out")
        assert {name: text.count(b"\n") for name, text in written.items()} == {
            "a.jsonl": 2,
            "a-2.jsonl": 1,
            "sub/a.jsonl": 2,
        }
    assert mentions(written["a-2.jsonl"]) == [["Ana", "Ona"]]


def test_formats_with_one_document_a_file(tmp_path, capsys):
    source = write(tmp_path / "a.conllu", conllu(2))
    assert resolve(source, "--to", "tcf", "-o", tmp_path / "out") == 0
    assert set(contents(tmp_path / "out")) == {"doc0.tcf", "doc1.tcf"}
    assert resolve(source, "-o", tmp_path / "page.html") == 0
    assert "doc1" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert resolve(source, "-o", tmp_path / "one.tcf") == 1
    assert "name a folder" in capsys.readouterr().err


def test_merged_files_have_distinct_ids(tmp_path):
    files = [write(tmp_path / name, conllu()) for name in ("a.conllu", "b.conllu")]
    assert resolve(*files, "-o", tmp_path / "all.conllu.gz") == 0
    documents = list(formats.read_path(tmp_path / "all.conllu.gz"))
    assert len({sentence.comment("sent_id") for document in documents for sentence in document.sentences}) == 4
    assert len({entity.id for document in documents for entity in document.entities}) == 2


def test_bad_documents_are_named_and_the_rest_are_done(tmp_path, capsys):
    good = formats.write_string([parsed(*SENTENCES)], "json")
    huge = json.dumps({"id": "huge", "text": "a" * 5_000_001})
    source = write(tmp_path / "in.jsonl", f"{good}{{broken\n{huge}\n{good}")
    assert resolve(source, tmp_path / "missing.txt", "--to", "json") == 1
    output, errors = capsys.readouterr()
    assert [mentions(line) for line in output.splitlines()] == [[["Ana", "Ona"]]] * 2
    expected = ["line 2", "line 3 (huge): the document has 5,000,001", "missing.txt", "3 of 5 documents failed"]
    assert all(part in line for part, line in zip(expected, errors.splitlines(), strict=True))


def test_inputs_are_never_overwritten(tmp_path, capsys):
    source = write(tmp_path / "in" / "a.conllu", conllu())
    (tmp_path / "link.conllu").symlink_to(source)
    for input, output in [
        (source, source),
        (source, tmp_path / "link.conllu"),
        (source, source.parent),
        (source.parent,) * 2,
    ]:
        assert resolve(input, "-o", output, "--to", "conllu") == 1
        assert "choose another -o" in capsys.readouterr().err
    assert contents(source.parent) == {"a.conllu": conllu().encode()}


@pytest.mark.parametrize("options", ["--model=nonesuch", "--to=pdf", "--singletons=some", "--jobs=0", "--nonesuch"])
def test_a_wrong_option_gets_one_line_and_leaves_the_output_alone(tmp_path, capsys, options):
    source, output = write(tmp_path / "a.conllu", conllu(3)), write(tmp_path / "old.conllu", "old")
    assert resolve(source, "-o", output, options) != 0
    assert capsys.readouterr().err.count("\n") == 1
    assert contents(tmp_path) == {"a.conllu": source.read_bytes(), "old.conllu": b"old"}


@pytest.mark.parametrize("output", ["all.jsonl", "folder"])
def test_an_interrupted_run_works_only_on_what_is_left(folder, tmp_path, monkeypatch, output):
    assert resolve(folder, "--to", "json", "-o", tmp_path / "whole" / output) == 0
    work, calls = corpus.work, []

    def interrupted(job, tasks):
        calls.append(tasks[0].record.name)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return work(job, tasks)

    monkeypatch.setattr(corpus, "work", interrupted)
    assert resolve(folder, "--to", "json", "-o", tmp_path / "resumed" / output) != 0
    with next((tmp_path / "resumed").rglob("journal")).open("ab") as journal:
        journal.write(b"a line cut short")
    assert resolve(folder, "--to", "json", "-o", tmp_path / "resumed" / output) == 0
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")
    assert len(calls) == len(set(calls)) + 1


def test_a_killed_run_ends_with_the_same_bytes_on_other_workers(tmp_path):
    folder, output = tmp_path / "in", tmp_path / "killed"
    for number in range(3):
        write(folder / f"{number}.conllu", conllu(40))
    assert resolve(folder, "--to", "conllu", "-o", tmp_path / "whole") == 0
    command = [*COMMAND, "resolve", folder, "-", "--from", "conllu", "--to", "conllu", "-o", output]
    # After its first batch, the run waits for its standard input.
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        while process.poll() is None and not (output / "1.conllu").exists():
            time.sleep(0.01)
        process.kill()
    assert sorted(path.name for path in output.glob("*.conllu")) == ["0.conllu", "1.conllu"]
    subprocess.run([*command, "--jobs", "2"], input=b"", check=True)
    assert contents(output) == contents(tmp_path / "whole")


def test_a_dask_cluster_gives_the_same_bytes(folder, tmp_path):
    pytest.importorskip("distributed")
    address = tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", address]
    worker = ["worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path / "dask"]
    processes = [
        subprocess.Popen([sys.executable, "-m", "dask", *role, *local], stderr=subprocess.DEVNULL)
        for role in (["scheduler", "--port", "0"], worker, worker)
    ]
    try:
        assert resolve(folder, "--to", "conllu", "-o", tmp_path / "here") == 0
        while not (address.exists() and address.read_text().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.05)
        url = json.loads(address.read_text())["address"]
        assert resolve(folder, "--to", "conllu", "-o", tmp_path / "there", "--scheduler", url) == 0
    finally:
        for process in processes:
            process.kill()
            process.wait()
    assert contents(tmp_path / "there") == contents(tmp_path / "here") != {}
