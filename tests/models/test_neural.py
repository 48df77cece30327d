"""`neural` on tiny encoders with random weights."""

import sys
from itertools import pairwise

import pytest
import torch
import transformers
from tokenizers import Tokenizer, pre_tokenizers, processors
from tokenizers.models import WordLevel

from classla_coref import CorefError, formats, models
from classla_coref.cli import run
from classla_coref.models import int8
from classla_coref.models.subwords import windows
from classla_coref.training import checkpoint, network
from classla_coref.training.scoring import evaluate


def make_encoder(folder, architecture):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "Marko", "Ivan", "Ana", "Iva", "On", "Ona", "spava"]
    tokenizer = Tokenizer(WordLevel({word: number for number, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, unk_token="[UNK]").save_pretrained(folder)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 4, "num_attention_heads": 2}
    # So few positions that each story takes several windows.
    config = transformers.AutoConfig.for_model(architecture, vocab_size=len(words), max_position_embeddings=14, **sizes)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def train(stories, encoder, folder, epochs):
    options = ["--model", "neural", "--encoder", encoder, "--lang", "pl", "--epochs", str(epochs), "-o", str(folder)]
    return run(["train", str(stories), "--dev", str(stories), *options])


@pytest.mark.parametrize("architecture", ["electra", "xlm-roberta"])  # bcms-bertic is an ELECTRA
def test_a_tiny_encoder_fits_a_small_set(stories, tmp_path, architecture):
    assert train(stories, make_encoder(tmp_path / "encoder", architecture), tmp_path / "model", 12) == 0
    moved = (tmp_path / "encoder").rename(tmp_path / "moved")
    with pytest.raises(CorefError, match="give a folder that holds it"):
        models.load(tmp_path / "model", "pl")
    model = models.load(tmp_path / "model", "pl", encoder=str(moved))
    assert evaluate(model, list(formats.read_path(stories)), "pl")["conll"] == 100


def test_an_interrupted_run_ends_with_the_same_weights(stories, tmp_path, monkeypatch):
    encoder = make_encoder(tmp_path / "encoder", "bert")
    assert train(stories, encoder, tmp_path / "whole", 2) == 0
    steps, step_loss = [], network._step_loss

    def interrupted(ranker, examples):
        if not ranker.encoder:  # the SVMs are quick, and start anew
            return step_loss(ranker, examples)
        steps.append(None)
        if len(steps) == 10:
            raise OSError("interrupted")
        return step_loss(ranker, examples)

    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
    monkeypatch.setattr(network, "_step_loss", interrupted)
    assert train(stories, encoder, tmp_path / "resumed", 2) == 1
    assert train(stories, encoder, tmp_path / "resumed", 3) == 1  # another run's checkpoint
    assert train(stories, encoder, tmp_path / "resumed", 2) == 0
    assert len(steps) == 2 * 12 + 1
    assert (tmp_path / "whole/weights.npz").read_bytes() == (tmp_path / "resumed/weights.npz").read_bytes()
    assert not (tmp_path / "resumed/checkpoint.pt").exists()


def test_an_encoder_without_its_tokenizer_is_refused(stories, tmp_path, capsys):
    encoder = make_encoder(tmp_path / "encoder", "xlm-roberta")
    for file in (tmp_path / "encoder").glob("tokenizer*"):
        file.unlink()
    assert train(stories, encoder, tmp_path / "model", 1) == 1
    assert "tokenizer's files are missing" in capsys.readouterr().err


@pytest.mark.skipif(not int8.is_fast(torch.device("cpu")), reason="needs an x86 processor")
def test_integer_layers_and_their_gradients_agree_with_floats_beside_outliers():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(256, 64), torch.randn(2, 9, 256)
    model = torch.nn.Sequential(linear).requires_grad_(False)
    linear.weight[:, 7] /= 200
    inputs[:, :, 7] *= 200
    inputs[0, 0] *= 1000
    inputs[0, 1] = 0
    inputs[1, 0] = linear.weight[0].sign()  # the largest sum there can be
    gradient = torch.randn(2, 9, 64)
    exact = torch.autograd.functional.vjp(model, inputs, gradient)
    int8.quantise(model, lambda: model(inputs[1]))
    assert isinstance(model[0], int8.Int8Linear)
    for found, expected in zip(torch.autograd.functional.vjp(model, inputs, gradient), exact, strict=True):
        assert ((found - expected).norm(dim=2) / expected.norm(dim=2)).max() < 0.03


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(CorefError, match=r"\[neural\]"):
        models.load("neural", "hr")


@pytest.mark.parametrize("longest", [10, 64, 510])
def test_windows_cover_each_subword_once(longest):
    for length in range(1, 3000, 7):
        planned = windows(length, longest)
        assert (planned[0].used_start, planned[-1].used_end) == (0, length)
        assert all(one.used_end == other.used_start for one, other in pairwise(planned))
        assert all(w.start <= w.used_start <= w.used_end <= w.end <= min(w.start + longest, length) for w in planned)
