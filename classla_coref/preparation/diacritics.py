"""Diacritics for text that was typed without them."""

from __future__ import annotations

from classla_coref.languages.orthography import Orthography
from classla_coref.preparation.vocabulary import Vocabulary

# In a document that has diacritics elsewhere, so many words of a paragraph must be misspelled without them.
EVIDENCE_IN_PARAGRAPH = 2


def restore_diacritics(paragraphs: list[list[str]], vocabulary: Vocabulary, orthography: Orthography) -> None:
    """Mend, in place, the paragraphs that have no diacritics but have words that cannot do without."""
    marked = set(orthography.bare_letters[0])
    bare = [words for words in paragraphs if marked.isdisjoint("".join(words).lower())]
    evidence = [sum(_lacks_diacritics(word.lower(), vocabulary) for word in words) for words in bare]
    # A few pasted names may have diacritics even where the writer has none.
    all_bare = sum(evidence) > sum(not marked.isdisjoint(word) for words in paragraphs for word in words) * 5
    if all_bare and len(bare) < len(paragraphs):
        bare, evidence = paragraphs, [0] * len(paragraphs)
    for words, count in zip(bare, evidence, strict=True):
        if all_bare or count >= EVIDENCE_IN_PARAGRAPH:
            words[:] = ["-".join(_restore(part, vocabulary, orthography) for part in word.split("-")) for word in words]


def _lacks_diacritics(word: str, vocabulary: Vocabulary) -> bool:
    if len(word) < 2 or word in vocabulary.readings:
        return False
    spelled = vocabulary.by_bare_spelling.get(word, word)
    return spelled != word and spelled in vocabulary.readings


def _restore(word: str, vocabulary: Vocabulary, orthography: Orthography) -> str:
    if len(word) < 2 or not (word.isascii() and word.isalpha()):
        return word
    lower = word.lower()
    spelled = vocabulary.by_bare_spelling.get(lower) or _by_analogy(lower, vocabulary)
    if word[0].isupper() and spelled not in vocabulary.readings:
        for typed, ending in orthography.name_endings.items():
            if spelled.endswith(typed):
                spelled = spelled.removesuffix(typed) + ending
    if spelled == lower:
        return word
    return spelled.upper() if word.isupper() else spelled.capitalize() if word[0].isupper() else spelled


def _by_analogy(word: str, vocabulary: Vocabulary) -> str:
    if not (relative := vocabulary.bare_relative(word)):
        return word
    other, length = relative
    spelled = vocabulary.by_bare_spelling[other]
    return spelled[: len(spelled) - len(other) + length] + word[length:]
