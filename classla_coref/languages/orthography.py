"""What preparation needs to know of a language's spelling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Orthography:
    """The sets' words are in lower case."""

    latin: Mapping[str, str] = field(default_factory=dict)  # each letter of the language's other script
    bare_letters: tuple[Mapping[str, str], ...] = ()  # each way to type the letters that have diacritics
    abbreviations: frozenset[str] = frozenset()  # those that end no sentence, without the full stop
    false_abbreviations: re.Pattern[str] | None = None  # words that the tokeniser joins to a full stop
    numbered: frozenset[str] = frozenset()  # parts of a law, whose number takes a full stop: čl. 230. Zakona
    genitive_endings: tuple[str, ...] = ()  # of the law's name that follows such a number
    proclitics: frozenset[str] = frozenset()  # words that end no title or sentence
