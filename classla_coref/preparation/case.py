"""Ordinary case for text in capitals, or without any."""

from __future__ import annotations

import re
from itertools import groupby

from classla_coref.preparation.sentences import DASHES, is_terminal
from classla_coref.preparation.vocabulary import Vocabulary

# Fewer words in capitals amid other text are acronyms, a speaker's label or emphasis.
SHORTEST_RUN = 4
SHORTEST_UNCAPITALIZED_TEXT = 5
_ROMAN_NUMERAL = re.compile(r"(?=[ivx]{2})x{0,3}(ix|iv|v?i{0,3})\.?|[ivx]\.")
_VOWELS = frozenset("aeiour")


def restore_case(paragraphs: list[list[str]], vocabulary: Vocabulary) -> None:
    """Mend the paragraphs in place."""
    count = sum(map(len, paragraphs))
    has_capitals = count < SHORTEST_UNCAPITALIZED_TEXT or any(word != word.lower() for p in paragraphs for word in p)
    for words in paragraphs:
        for index in _in_capitals(words) if has_capitals else range(len(words)):
            if words[index].upper() != words[index].lower():
                words[index] = _cased(words, index, vocabulary)


def _in_capitals(words: list[str]) -> list[int]:
    found = []
    for is_upper, group in groupby(range(len(words)), lambda index: _is_upper(words[index])):
        run = list(group)
        lengths = [len(words[index]) for index in run if words[index].isupper()] if is_upper else []
        is_whole = len(run) == len(words) and len(lengths) > 1
        if is_whole or (len(lengths) >= SHORTEST_RUN and max(lengths) > 5):
            found += run
    return found


def _is_upper(word: str) -> bool:
    """`HDZ-a` often keeps its ending small even in a headline."""
    stem = word.partition("-")[0]
    return stem == stem.upper()


def _cased(words: list[str], index: int, vocabulary: Vocabulary) -> str:
    word = words[index].lower()
    spelled = _as_in_vocabulary(word, vocabulary)
    return spelled[0].upper() + spelled[1:] if _starts_sentence(words, index, vocabulary) else spelled


def _starts_sentence(words: list[str], index: int, vocabulary: Vocabulary) -> bool:
    start = index
    while start and index - start < 4 and (words[start - 1] in DASHES or words[start - 1] in "\"'()"):
        start -= 1
    if start == 0:
        return True
    before = words[start - 1]
    if start < index and is_terminal(before) and before != ".":
        # "Dođi!" reče Ana.
        return not any(tag.startswith("Vm") for tag, _ in vocabulary.readings.get(words[index].lower(), []))
    return is_terminal(before) or (before == ":" and (start < index or start <= 3))


def _as_in_vocabulary(word: str, vocabulary: Vocabulary) -> str:
    stem, hyphen, ending = word.partition("-")
    if _ROMAN_NUMERAL.fullmatch(word):
        return word.upper()
    if hyphen and stem.isalpha():
        is_acronym = len(ending) <= 4 and len(stem) <= 6 and ending[:1] in ("a", "e", "i", "o", "u", "j")
        if is_acronym:
            return f"{stem.upper()}-{ending}"
        return "-".join(_as_in_vocabulary(part, vocabulary) for part in word.split("-"))
    if not word.isalpha():
        return word.upper() if len(word) == 2 and word not in ("g.", "v.") else word
    if readings := vocabulary.readings.get(word):
        tag, lemma = readings[0]
        if lemma.lower() == word and tag.startswith(("Np", "Y", "X")) and len(word) > 1:
            return lemma
        return word.capitalize() if _is_name(tag, lemma) else word
    if _VOWELS.isdisjoint(word) or len(word) <= 3:
        return word.upper()
    if relative := vocabulary.read_relative(word):
        return word.capitalize() if _is_name(*vocabulary.readings[relative[0]][0]) else word
    return word.capitalize()


def _is_name(tag: str, lemma: str) -> bool:
    return tag.startswith("Np") or (tag.startswith("As") and lemma[0].isupper())
