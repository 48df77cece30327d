"""`train` and `experiment`, on a corpus that a model can fit whole. As Polish, it is not parsed again."""

import json
import shutil

import pytest

from classla_coref import CorefError, formats, languages, models
from classla_coref.cli import run
from classla_coref.training.calibration import score_documents
from classla_coref.training.scoring import evaluate


def train(files, folder, *options):
    return run(["train", str(files), "--dev", str(files), "-o", str(folder), *options])


@pytest.fixture(scope="module")
def svm(stories, tmp_path_factory):
    folder = tmp_path_factory.mktemp("svm")
    assert train(stories, folder) == 0
    return folder


def test_svm_fits_a_small_set(svm, stories):
    assert evaluate(models.load(svm, "hr"), list(formats.read_path(stories)), "hr")["conll"] == 100
    assert sorted(path.name for path in svm.iterdir()) == ["model.json", "weights.npz"]


def test_svm_is_the_sum_of_members_that_differ(svm, stories):
    ranker, grammar = models.load(svm, "hr"), languages.get("hr").grammar
    documents = [next(formats.read_path(stories))]
    [whole] = score_documents(ranker, documents, grammar)
    members, ranker.companions = [ranker, *ranker.companions], []
    parts = [score_documents(member, documents, grammar)[0].margins for member in members]
    assert len({part.tobytes() for part in parts}) == 3
    assert whole.margins == pytest.approx(sum(parts), abs=1e-5)


def test_training_is_repeatable_and_takes_other_formats(stories, tmp_path):
    assert run(["convert", str(stories), "--to", "json", "-o", str(tmp_path / "stories.jsonl")]) == 0
    for name, source in ("a", stories), ("b", tmp_path / "stories.jsonl"):
        assert train(source, tmp_path / name, "--lang", "pl", "--epochs", "2", "--extra", str(stories)) == 0
    assert (tmp_path / "a/weights.npz").read_bytes() == (tmp_path / "b/weights.npz").read_bytes()


def test_baseline_learns_from_gold_mentions(stories, tmp_path):
    assert train(stories, tmp_path, "--model", "baseline") == 0
    keys = list(formats.read_path(stories))
    assert evaluate(models.load(tmp_path, "hr"), keys, "hr", gold_mentions=True)["conll"] > 80


def test_a_file_without_coreference_is_refused(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Ana spava.")
    assert train(tmp_path / "a.txt", tmp_path / "model") == 1
    assert "no coreference to learn from" in capsys.readouterr().err


def test_a_table_beside_the_file_gives_the_types(stories, tmp_path, capsys):
    shutil.copy(stories, tmp_path / "a.conllu")
    (tmp_path / "a.entities.tsv").write_text("document\tentity\ttype\nstory0\te1\tanimal\n")
    assert train(tmp_path / "a.conllu", tmp_path / "model") == 1
    assert "line 2: the type 'animal'" in capsys.readouterr().err


def test_broken_and_newer_models_are_refused(svm, tmp_path):
    folder = shutil.copytree(svm, tmp_path / "copy")
    description = json.loads((folder / "model.json").read_bytes())
    (folder / "model.json").write_text(json.dumps(description | {"format": 99}))
    with pytest.raises(CorefError, match="upgrade classla_coref"):
        models.load(folder, "hr")
    (folder / "weights.npz").write_bytes(b"PK")
    with pytest.raises(CorefError, match="does not hold a whole model"):
        models.load(folder, "hr")


@pytest.mark.parametrize("model", ["svm", "baseline"])
@pytest.mark.parametrize(
    ("name", "rows"), [("c-search", 11), ("learning-curve", 6), ("ablation", 7), ("candidates", 3)]
)
def test_experiments_give_a_table_and_a_plot(stories, tmp_path, capsys, model, name, rows):
    options = ["--dev", str(stories), "--model", model, "--lang", "pl", "--epochs", "2", "-o", str(tmp_path)]
    assert run(["experiment", name, str(stories), *options]) == 0
    table = (tmp_path / f"{model}-{name}.tsv").read_text()
    assert table == capsys.readouterr().out and len(table.splitlines()) > rows
    assert (tmp_path / f"{model}-{name}.png").read_bytes().startswith(b"\x89PNG")
