"""Transliteration into the Latin script, which the models read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from classla_coref.document import Document
from classla_coref.languages.orthography import Orthography
from classla_coref.preparation.offsets import EditedText


@cache
def _letters(orthography: Orthography) -> re.Pattern[str]:
    letters = "".join(orthography.latin)
    return re.compile(f"[{letters}{letters.upper()}]" if letters else "(?!)")


def transliterate(text: EditedText, orthography: Orthography) -> None:
    def spell(match: re.Match[str]) -> str:
        latin = orthography.latin[match[0].lower()]
        if match[0].islower():
            return latin
        # Љ is Lj in Љубица and LJ in ЉУБИЦА.
        text, place = match.string, match.start()
        before, after = text[max(place - 1, 0) : place], text[place + 1 : place + 2]
        return latin.upper() if before.isupper() or after.isupper() else latin.capitalize()

    text.substitute(_letters(orthography), spell)


def to_latin(word: str, orthography: Orthography) -> str:
    if not _letters(orthography).search(word):
        return word
    text = EditedText(word)
    transliterate(text, orthography)
    return text.text


@contextmanager
def read_in_latin(document: Document, orthography: Orthography) -> Iterator[None]:
    """Show the resolver Latin forms and lemmas in a document that came with its trees, and then put its own back."""
    words = list(document.words()) if _letters(orthography).search(document.text) else []
    saved = [(word.lemma, word.misc) for word in words]
    for word in words:
        word.lemma = to_latin(word.lemma, orthography)
        word.misc = {**word.misc, "CorrectForm": to_latin(word.norm, orthography)}
    try:
        yield
    finally:
        for word, (lemma, misc) in zip(words, saved, strict=True):
            word.lemma, word.misc = lemma, misc
