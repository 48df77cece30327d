"""The bundled tagger's word vectors, from which a model learns what sort of thing a noun or a name stands for."""

from functools import cache
from pathlib import Path

import numpy as np
import torch

from classla_coref.mentions import Markable
from classla_coref.mentions.nominals import governor
from classla_coref.paths import RESOURCES


class WordVectors:
    def __init__(self) -> None:
        # The file is the package's own, so its pickle is trusted.
        stored = torch.load(Path(RESOURCES, "hr", "pretrain", "compact.pt"), weights_only=False)
        self.matrix = torch.from_numpy(stored["emb"] / stored["emb"].std())
        self.matrix[0] = 0
        self._rows: dict[str, int] = stored["vocab"]["_unit2id"]

    def rows(self, markables: list[Markable]) -> np.ndarray:
        """For each markable, the rows of its head and of its governor; 0 for an unknown word."""
        row = self._rows.get
        found = [
            (row(m.lemma) or row(m.tree.forms[m.index].lower(), 0), row(m.tree.lemmas[governor(m)], 0))
            for m in markables
        ]
        return np.array(found, dtype=np.int64).reshape(len(markables), 2)


@cache
def word_vectors() -> WordVectors:
    return WordVectors()
