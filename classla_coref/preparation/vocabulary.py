"""The bundled models' words: the vectors tell how common each is, and the lemmatiser how it is spelled."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache, cached_property
from pathlib import Path

from rapidfuzz.distance import Prefix

from classla_coref import languages
from classla_coref.paths import RESOURCES


class Vocabulary:
    """Loaded when first asked, which clean text seldom does. Words are in lower case."""

    def __init__(self, lang: str) -> None:
        self._folder = Path(RESOURCES, lang)
        self._bare_letters = [str.maketrans(dict(table)) for table in languages.get(lang).orthography.bare_letters]

    @cached_property
    def ranks(self) -> dict[str, int]:
        words = [*self._load("pretrain")["vocab"]["_id2unit"], *self.readings]
        return {word: rank for rank, word in enumerate(dict.fromkeys(words))}

    @cached_property
    def readings(self) -> dict[str, list[tuple[str, str]]]:
        """Each word's tags with their lemmas, the most common first."""
        readings: dict[str, list[tuple[str, str]]] = {}
        for (word, tag), lemma in self._load("lemma")["dicts"][1].items():
            readings.setdefault(word, []).append((tag, lemma))
        return readings

    @cached_property
    def by_bare_spelling(self) -> dict[str, str]:
        """The most common word that is typed so without diacritics."""
        words: dict[str, str] = {}
        # Only the lemmatiser's words are surely spelled right.
        for word in sorted(self.ranks, key=lambda word: word.isascii() and word not in self.readings):
            for table in self._bare_letters:
                words.setdefault(word.translate(table), word)
        return words

    @cached_property
    def _sorted_bare(self) -> list[str]:
        return sorted(self.by_bare_spelling)

    @cached_property
    def _sorted_read(self) -> list[str]:
        return sorted(self.readings)

    def bare_relative(self, word: str) -> tuple[str, int] | None:
        return _relative(word, self._sorted_bare)

    def read_relative(self, word: str) -> tuple[str, int] | None:
        return _relative(word, self._sorted_read)

    def _load(self, processor: str) -> dict:
        import torch

        return torch.load(self._folder / processor / "compact.pt", map_location="cpu", weights_only=False)


def _relative(word: str, words: list[str]) -> tuple[str, int] | None:
    """A word that seems another form of this one, and the length of the stem that they share."""
    place = bisect_left(words, word)
    stems = [(Prefix.similarity(word, other), other) for other in words[max(place - 4, 0) : place + 4]]
    length, other = max(stems, key=lambda stem: (stem[0], -len(stem[1])))
    return (other, length) if length >= max(4, len(word) - 3, len(other) - 3) else None


@cache
def vocabulary_of(lang: str) -> Vocabulary:
    return Vocabulary(lang)
