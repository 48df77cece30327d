"""The rules work in the Latin script; what they write goes back into the user's."""

import re
from collections.abc import Sequence
from functools import cache

from classla_coref.downstream.phrases import Phrase
from classla_coref.languages.inflection import spell
from classla_coref.languages.orthography import Orthography


@cache
def _other_script(orthography: Orthography) -> tuple[re.Pattern[str], dict[str, str]]:
    letters = {latin: letter for letter, latin in orthography.latin.items()}
    return re.compile("|".join(sorted(letters, key=len, reverse=True)), re.IGNORECASE), letters


def in_script_of(model: str, text: str, orthography: Orthography) -> str:
    """The text in the language's other script if the model is written in it."""
    if model.isascii() or orthography.latin.keys().isdisjoint(model.lower()):
        return text
    pattern, letters = _other_script(orthography)

    def letter(match: re.Match[str]) -> str:
        small = letters.get(match[0].lower(), match[0])
        return small.upper() if match[0][0].isupper() else small

    return pattern.sub(letter, text)


def written(phrase: Phrase, orthography: Orthography, forms: Sequence[str] | None = None) -> str:
    """The phrase, in the nominative or in the given forms, with each word in the script that it has in the text."""
    forms = forms or [part.text for part in phrase.parts]
    if phrase.words:
        forms = [in_script_of(word.form, form, orthography) for word, form in zip(phrase.words, forms, strict=True)]
    return spell(phrase.parts, forms)
