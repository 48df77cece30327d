"""Quicker ways to the same numbers in classla's tagger and parser on a CPU.

They replace parts of one loaded pipeline, which `pipeline()` or the Parser owns; classla's classes stay as they are.
"""

from functools import lru_cache
from typing import Any

import classla
import torch
from classla.models.common.vocab import CompositeVocab
from classla.models.pos.postprocessor import DefaultPostprocessor
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence, pack_padded_sequence, pack_sequence, pad_packed_sequence

PARSER_BATCH_WORDS = 1000  # few enough that a batch's sentences are of about one length


def take_shortcuts(nlp: classla.Pipeline) -> None:
    for name, lstm_name in (("pos", "taggerlstm"), ("depparse", "parserlstm")):
        trainer = getattr(nlp.processors.get(name), "trainer", None)
        if trainer is None or nlp.use_gpu:
            continue
        if f"{name}_batch_size" not in nlp.kwargs:
            nlp.processors[name].config["batch_size"] = PARSER_BATCH_WORDS
        layers = getattr(trainer.model, lstm_name).lstm
        for index, layer in enumerate(layers):
            if isinstance(layer.lstm, nn.LSTM):
                layers[index] = PaddedLSTM(layer.lstm)
        if hasattr(trainer.model, "charmodel") and isinstance(trainer.model.charmodel.charlstm.lstm, nn.LSTM):
            trainer.model.charmodel = DistinctWords(trainer.model.charmodel)
        if type(getattr(trainer, "postprocessor", None)) is DefaultPostprocessor:
            trainer.postprocessor = WholeBatchPostprocessor(None, trainer.vocab, None, pos_lemma_pretag=True)
        for vocabulary in (trainer.vocab["xpos"], trainer.vocab["feats"]):
            if isinstance(vocabulary, CompositeVocab):
                vocabulary.unit2id = lru_cache(maxsize=10_000)(vocabulary.unit2id)


class PaddedLSTM(nn.Module):
    """A bidirectional layer as two runs over padded sentences: torch's fast kernel takes no packed sequences."""

    def __init__(self, lstm: nn.LSTM) -> None:
        super().__init__()
        self.lstm = lstm

    def forward(
        self, packed: PackedSequence, lengths: list[int], state: tuple[Tensor, Tensor]
    ) -> tuple[PackedSequence, tuple[Tensor, Tensor]]:
        inputs, sizes = pad_packed_sequence(packed)  # (words, sentences, features)
        steps, columns = torch.arange(len(inputs))[:, None], torch.arange(len(sizes))
        mirrored = torch.where(steps < sizes, sizes - 1 - steps, steps)  # each sentence backwards, padding last
        forwards = self._run(inputs, state, 0)
        backwards = self._run(inputs[mirrored, columns], state, 1)[mirrored, columns]
        # The tagger and the parser drop the final state.
        return pack_padded_sequence(torch.cat([forwards, backwards], 2), sizes), state

    def _run(self, inputs: Tensor, state: tuple[Tensor, Tensor], direction: int) -> Tensor:
        initial = [part[direction : direction + 1] for part in state]
        weights: Any = self.lstm.all_weights[direction]
        return torch.lstm(inputs, initial, weights, True, 1, 0.0, False, False, False)[0]


class DistinctWords(nn.Module):
    """The character model, run once for each distinct word of a batch."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(
        self, chars: Tensor, _mask: Tensor, places: list[int], sentence_lengths: list[int], word_lengths: list[int]
    ) -> PackedSequence:
        # The words come longest first, and `places` says where each stands in the batch.
        rows: dict[bytes, int] = {}
        first_rows = torch.tensor([rows.setdefault(word.tobytes(), row) for row, word in enumerate(chars.numpy())])
        distinct, inverse = first_rows.unique(return_inverse=True)
        lengths = [word_lengths[row] for row in rows.values()]
        vectors = self.model(chars[distinct], None, list(range(len(rows))), [1] * len(rows), lengths).data
        return pack_sequence(vectors[inverse[torch.tensor(places).argsort()]].split(sentence_lengths))


class WholeBatchPostprocessor(DefaultPostprocessor):
    """Picks the best tags that are not the tokeniser's to give, without a tensor operation for each word."""

    def process_xpos(self, scores: Tensor, _words: Any) -> list[list[str]]:
        return _best_tags(scores, self.closed_classes_xpos, self.xpos_vocab)

    def process_upos(self, scores: Tensor, _words: Any, _xpos: Any) -> list[list[str]]:
        return _best_tags(scores, self.closed_classes_upos, self.upos_vocab)

    def process_feats(self, best: list[Tensor], _words: Any, _xpos: Any, _upos: Any) -> list[list[str]]:
        spell = lru_cache(maxsize=None)(self.feats_vocab.id2unit)
        return [[spell(tuple(word)) for word in sentence] for sentence in torch.cat(best, 2).tolist()]


def _best_tags(scores: Tensor, forbidden: set[int], vocabulary: Any) -> list[list[str]]:
    allowed = scores.index_fill(2, torch.tensor(sorted(forbidden), dtype=torch.long), -torch.inf)
    return [vocabulary.unmap(sentence) for sentence in allowed.numpy().argmax(2).tolist()]
