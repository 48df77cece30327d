"""The bundled models' words: the vectors tell how common each is, and the lemmatiser how it is spelled."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any

lazy import torch

from classla_coref.paths import RESOURCES


class Vocabulary:
    """Loaded when first asked, which clean text seldom does. Words are in lower case."""

    def __init__(self, lang: str) -> None:
        self._folder = Path(RESOURCES, lang)

    @cached_property
    def words(self) -> dict[str, None]:
        """The most common first."""
        return dict.fromkeys([*self._load("pretrain")["vocab"]["_id2unit"], *self.readings])

    @cached_property
    def readings(self) -> dict[str, list[tuple[str, str]]]:
        """A word's MULTEXT-East tags with their lemmas. Only these words are surely spelled right."""
        readings: dict[str, list[tuple[str, str]]] = {}
        for (word, tag), lemma in self._load("lemma")["dicts"][1].items():
            readings.setdefault(word, []).append((tag, lemma))
        return readings

    def _load(self, processor: str) -> dict[str, Any]:
        return torch.load(self._folder / processor / "compact.pt", map_location="cpu", weights_only=False)


@cache
def vocabulary_of(lang: str) -> Vocabulary:
    return Vocabulary(lang)
