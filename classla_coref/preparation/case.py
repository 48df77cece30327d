"""Ordinary case for text in capitals, or without any."""

import re
from bisect import bisect_left
from collections import Counter
from functools import cached_property
from itertools import groupby

from rapidfuzz.distance import Prefix

from classla_coref.preparation.sentences import DASHES, is_terminal
from classla_coref.preparation.vocabulary import Vocabulary

# Fewer words in capitals amid other text are acronyms, a speaker's label or emphasis.
SHORTEST_RUN = 4
SHORTEST_UNCAPITALIZED_TEXT = 5
# An unknown word is more often a name than a known one, so a small share of names among words that end alike will do.
NAME_SHARE_IF_RARE, NAME_SHARE_IF_LISTED = 0.1, 0.3
LONGEST_ENDING = 5
_ROMAN_NUMERAL = re.compile(r"(?=[ivx]{2})x{0,3}(ix|iv|v?i{0,3})\.?")
_VOWELS = frozenset("aeiou")
_FUNCTION_TAGS = ("Va", "P", "S", "C", "Q")


class CaseRestorer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def restore(self, paragraphs: list[list[str]]) -> None:
        """Mend the paragraphs in place."""
        is_short = sum(map(len, paragraphs)) < SHORTEST_UNCAPITALIZED_TEXT
        has_capitals = is_short or any(word != word.lower() for words in paragraphs for word in words)
        for words in paragraphs:
            for index in _in_capitals(words) if has_capitals else range(len(words)):
                if words[index].upper() != words[index].lower():
                    before, after = words[index - 1] if index else "", "".join(words[index + 1 : index + 2])
                    word = self._spell(words[index].lower(), before.lower(), after.lower())
                    words[index] = word[0].upper() + word[1:] if self._starts_sentence(words, index) else word

    def _starts_sentence(self, words: list[str], index: int) -> bool:
        start = index
        while start and index - start < 4 and (words[start - 1] in DASHES or words[start - 1] in "\"'()"):
            start -= 1
        if start == 0 or (start == 1 and words[0][:-1].isdigit() and len(words[0]) <= 3):
            return True
        before = words[start - 1]
        if start < index and is_terminal(before) and before != ".":
            return not self._can_be(words[index].lower(), "Vm")  # "Dođi!" reče Ana.
        return is_terminal(before) or (before == ":" and (start < index or start <= 3))

    def _spell(self, word: str, before: str, after: str) -> str:
        stem, hyphen, ending = word.partition("-")
        if _ROMAN_NUMERAL.fullmatch(word):
            return word.upper()
        if hyphen and stem.isalpha():
            if len(stem) <= 6 and len(ending) <= 4 and ending[:1] in _VOWELS | {"j"}:  # HDZ-ov
                return f"{stem.upper()}-{ending}"
            return "-".join(self._spell(part, "", "") for part in word.split("-"))
        if not word.isalpha():
            is_initial = len(word) == 2 and not before[:1].isdigit()
            return word.upper() if is_initial or (word.isalnum() and len(word) < 5) else word
        readings = self._vocabulary.readings.get(word)
        if len(word) > 1 and _VOWELS.isdisjoint(word) and not (readings and "r" in word[1:-1]):
            return word.upper()
        if not readings:
            is_acronym = len(word) <= 3 and not (word in self._vocabulary.words and word[1:2] in _VOWELS)
            return word.upper() if is_acronym else word.capitalize() if self._looks_like_name(word) else word
        names = [lemma for tag, lemma in readings if _is_name(tag, lemma)]
        if names and (len(names) == len(readings) or self._is_name_here(word, before, after)):
            return names[0] if names[0].lower() == word else word.capitalize()
        return readings[0][1] if readings[0][0] == "Y" and readings[0][1].lower() == word else word

    def _is_name_here(self, word: str, before: str, after: str) -> bool:
        if self._can_be(word, _FUNCTION_TAGS):  # u BiH, but ja bih
            is_acronym = any(lemma[1:] != lemma[1:].lower() for _, lemma in self._vocabulary.readings[word])
            return is_acronym and len(word) > 2 and self._can_be(before, ("S", "Np"))
        if self._can_be(word, "R") and not self._can_be(word, ("Ag", "Nc")):
            return False
        if self._can_be(word, "Ag") and not self._can_be(word, "Nc"):  # iz Turske, but turske vlasti
            return not after.isalpha() or self._can_be(after, ("V", "R", *_FUNCTION_TAGS))
        return _is_name(*self._vocabulary.readings[word][0])

    def _can_be(self, word: str, tags: str | tuple[str, ...]) -> bool:
        return any(tag.startswith(tags) for tag, _ in self._vocabulary.readings.get(word, ()))

    def _looks_like_name(self, word: str) -> bool:
        """By another form of the same word if one is known, and otherwise by the ending."""
        place = bisect_left(self._alphabetical, word)
        neighbours = self._alphabetical[max(place - 4, 0) : place + 4]
        other = max(neighbours, key=lambda other: (Prefix.similarity(word, other), -len(other)))
        if Prefix.similarity(word, other) >= max(4, len(word) - 3, len(other) - 3):
            return _is_name(*self._vocabulary.readings[other][0])
        share = NAME_SHARE_IF_RARE
        for length in range(1, LONGEST_ENDING + 1):
            names, others = (self._endings[word[-length:], is_name] for is_name in (True, False))
            share = (names + 2 * share) / (names + others + 2)
        return share > (NAME_SHARE_IF_LISTED if word in self._vocabulary.words else NAME_SHARE_IF_RARE)

    @cached_property
    def _alphabetical(self) -> list[str]:
        return sorted(self._vocabulary.readings)

    @cached_property
    def _endings(self) -> Counter[tuple[str, bool]]:
        return Counter(
            (word[-length:], _is_name(*readings[0]))
            for word, readings in self._vocabulary.readings.items()
            for length in range(1, min(LONGEST_ENDING + 1, len(word)))
        )


def _is_name(tag: str, lemma: str) -> bool:
    return tag.startswith("Np") or (tag.startswith("As") and lemma[0].isupper())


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
