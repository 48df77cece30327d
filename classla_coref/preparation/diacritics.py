"""Diacritics for text that was typed without them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from classla_coref.languages.orthography import Orthography
from classla_coref.preparation.vocabulary import Vocabulary

# In a document that has diacritics elsewhere, so many words of a paragraph must be misspelled without them.
EVIDENCE_IN_PARAGRAPH = 2
# Letters to the left and to the right that decide a letter of an unknown word; the widest known context wins.
CONTEXTS = ((3, 3), (2, 3), (3, 2), (2, 2), (1, 2), (2, 1))
SURE_SHARE = 0.7


class DiacriticsRestorer:
    def __init__(self, vocabulary: Vocabulary, orthography: Orthography) -> None:
        self._vocabulary = vocabulary
        self._marked = set(orthography.bare_letters[0])
        self._doubtful = set(orthography.bare_letters[0].values())
        self._tables = [str.maketrans(dict(table)) for table in orthography.bare_letters]

    def restore(self, paragraphs: list[list[str]]) -> None:
        """Mend, in place, text that has no diacritics but has words that cannot do without."""
        bare = [words for words in paragraphs if self._marked.isdisjoint("".join(words).lower())]
        evidence = [sum(self._is_misspelled(word.lower()) for word in words) for words in bare]
        if not any(evidence):
            return
        # A few pasted names may have diacritics even where the writer has none.
        if sum(evidence) > 5 * sum(not self._marked.isdisjoint(word.lower()) for words in paragraphs for word in words):
            chosen = paragraphs
        else:
            chosen = [words for words, count in zip(bare, evidence, strict=True) if count >= EVIDENCE_IN_PARAGRAPH]
        for words in chosen:
            words[:] = ["-".join(map(self._spell, word.split("-"))) for word in words]

    def _is_misspelled(self, word: str) -> bool:
        readings = self._vocabulary.readings
        return len(word) > 1 and word.isalpha() and word not in readings and self._spellings.get(word) in readings

    def _spell(self, word: str) -> str:
        lower = word.lower()
        if len(word) < 2 or not (word.isascii() and word.isalpha()):
            return word
        spelled = self._spellings.get(lower) or "".join(self._letter(lower, place) for place in range(len(lower)))
        if spelled == lower:
            return word
        return spelled.upper() if word.isupper() else spelled.capitalize() if word[0].isupper() else spelled

    def _letter(self, word: str, place: int) -> str:
        for context in _contexts(word, place) if word[place] in self._doubtful else ():
            if counts := self._letters.get(context):
                letter, count = counts.most_common(1)[0]
                if count >= SURE_SHARE * counts.total():
                    return letter
        return word[place]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """The most common word that is typed so without diacritics."""
        spellings: dict[str, str] = {}
        readings = self._vocabulary.readings
        for word in sorted(self._vocabulary.words, key=lambda word: word.isascii() and word not in readings):
            for table in self._tables:
                spellings.setdefault(word.translate(table), word)
        return spellings

    @cached_property
    def _letters(self) -> dict[tuple[str, int], Counter[str]]:
        letters: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        for word in self._vocabulary.readings:
            bare = word.translate(self._tables[0])
            for place, letter in enumerate(bare):
                for context in _contexts(bare, place) if letter in self._doubtful else ():
                    letters[context][word[place]] += 1
        return letters


def _contexts(word: str, place: int) -> Iterator[tuple[str, int]]:
    padded = f"^^^{word}$$$"
    return ((padded[place + 3 - left : place + 4 + right], left) for left, right in CONTEXTS)
