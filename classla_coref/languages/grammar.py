"""What the resolver must know of a language beyond UD. The defaults suit a language of which nothing is known."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

NEVER = re.compile(r"(?!)")


class Agreement(NamedTuple):
    """UD values, or "" where the word does not tell. `MascNeut` is for forms such as `mu` that fit both."""

    person: str = ""
    number: str = ""
    gender: str = ""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def paradigms(table: Mapping[str, str]) -> dict[str, Agreement]:
    """Spread `{"3 Sing Fem": "ona nje"}` into an entry for each word."""
    return {word: Agreement(*tags.split()) for tags, forms in table.items() for word in forms.split()}


@dataclass(frozen=True, eq=False)
class Grammar:
    """Words are in lower case."""

    drops_subjects: bool = False

    # Closed classes, which overrule the tagger.
    pronoun_forms: Mapping[str, Agreement] = field(default_factory=dict)
    clitics_like_other_words: Mapping[str, Agreement] = field(default_factory=dict)  # `je` is also "is"
    possessive_lemmas: Mapping[str, Agreement] = field(default_factory=dict)  # agreement is the possessor's
    reflexive_possessive_lemmas: frozenset[str] = frozenset()
    reflexive_forms: frozenset[str] = frozenset()
    reflexive_particles: frozenset[str] = frozenset()  # `se`, which is never a mention
    relative_lemmas: frozenset[str] = frozenset()
    anaphoric_adjectives: frozenset[str] = frozenset()  # `isti`, `imenovani`: pronouns in legal prose
    naming_adjectives: frozenset[str] = frozenset()  # those of them that take up only a name: `imenovani`
    plain_pronoun: str = ""  # the lemma that they stand for
    speech_verbs: frozenset[str] = frozenset()
    definition_cue: re.Pattern[str] = NEVER  # what stands between "(" and a defined term

    # Stems, which make a name's forms alike where the lemmatiser does not know it.
    ending: re.Pattern[str] = NEVER
    fleeting_vowel: re.Pattern[str] = NEVER
    possessive_suffix: re.Pattern[str] = NEVER

    # A person's gender.
    womans_surname_form: re.Pattern[str] = NEVER  # `Kovačeva`
    declinable_surname: re.Pattern[str] = NEVER  # a man's surname of this shape takes case endings, a woman's does not
    womans_first_name: re.Pattern[str] = NEVER  # in the nominative
    mens_names_like_womens: frozenset[str] = frozenset()
    names_of_either_gender: frozenset[str] = frozenset()  # those of the above that women have too
    womens_names_like_mens: frozenset[str] = frozenset()
    womans_title: re.Pattern[str] = NEVER
