"""How a language inflects names and orders its clitics. The base class knows only what the tags tell."""

import re
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from classla_coref.document import Node
from classla_coref.languages.grammar import NEVER, Agreement
from classla_coref.languages.lexicon import Lexicon

CASES = ("Nom", "Gen", "Dat", "Acc", "Voc", "Loc", "Ins")

Paradigm = tuple[str, ...]  # a form for each of CASES
Sighting = tuple[str, str, str]  # a use of a word: its form, case and lemma


class Role(Enum):
    NOUN = "noun"
    PERSONAL_NAME = "personal name"
    ADJECTIVE = "adjective"
    FIXED = "fixed"  # the same in every case: `Kosova` in `vojska Kosova`


class Part(NamedTuple):
    """A word of a name."""

    text: str  # in the nominative
    role: Role = Role.FIXED
    gender: str = "Masc"
    plural: bool = False
    animate: bool = False
    lemma: str = ""  # of a plural
    space: str = " "  # what stands before it, unless it is the first


def spell(parts: Sequence[Part], forms: Sequence[str] | None = None) -> str:
    """The parts as one string, in the nominative or in the given forms."""
    forms = forms or [part.text for part in parts]
    return forms[0] + "".join(part.space + form for part, form in zip(parts[1:], forms[1:], strict=True))


class Inflector:
    declines = False  # whether `paradigms` has rules
    lexicon = Lexicon()
    adjective_ending: re.Pattern[str] = NEVER
    adjective_nominatives: Mapping[str, str] = MappingProxyType({})  # the singular ending of each gender

    def pronoun(self, agreement: Agreement) -> str | None:
        """The personal pronoun in the nominative."""
        if not self.lexicon.pronouns or not agreement.person:
            return None
        index = {"1": 0, "2": 1}.get(agreement.person, {"Fem": 3, "Neut": 4}.get(agreement.gender, 2))
        return self.lexicon.pronouns[index + 5 * (agreement.number in ("Plur", "Dual"))]

    def paradigms(self, part: Part) -> tuple[Paradigm, ...]:
        """The ways in which the word may decline, the likeliest first; none where the rules do not tell."""
        return ()

    def nominative(self, part: Part, sightings: Sequence[Sighting]) -> str:
        """The nominative of `part.text`, given all its uses, this one first."""
        form, case, lemma = sightings[0]
        if case == "Nom" or part.plural or not lemma:
            return form
        for other_form, other_case, other_lemma in sightings:
            if other_case == "Nom" and other_lemma == lemma:
                return other_form
        if part.role is Role.ADJECTIVE and part.gender in self.adjective_nominatives:
            return self.adjective_ending.sub("", form) + self.adjective_nominatives[part.gender]
        return lemma[0].upper() + lemma[1:] if form[0].isupper() else lemma

    def decline(self, part: Part, case: str, seen: Collection[str] = ()) -> str | None:
        """The word in a case, by the paradigm that explains most of the forms `seen`; None where unsure."""
        if case == "Nom" or part.role is Role.FIXED:
            return part.text
        paradigms = self.paradigms(part)
        if not paradigms:
            return None
        best = max(paradigms, key=lambda paradigm: sum(form in seen for form in set(paradigm)))
        return best[CASES.index(case)]

    def possessive(self, owner: Part, model: Node, seen: Collection[str] = ()) -> str | None:
        """The owner's possessive adjective in the gender, number and case of the possessive `model`."""
        return None

    def owner(self, possessive: Node) -> str | None:
        """The noun from which a possessive adjective is made."""
        return None

    def analyse(self, name: str, gender: str | None, is_person: bool) -> list[Part]:
        """A part for each word of a name that comes without tags."""
        return [Part(text, Role.NOUN, gender or "Masc") for text in name.split()]

    def is_collective(self, word: Node) -> bool:
        """Whether a plural declines as a feminine singular."""
        return False

    def agreement_gender(self, part: Part) -> str:
        """The gender that a verb takes from this word as its subject."""
        return part.gender

    def is_title(self, word: Node) -> bool:
        """Whether a capitalised word describes a person and is no part of the name."""
        return False

    def is_womans_surname(self, word: Node) -> bool:
        """Whether the word may be a surname with a woman's suffix, which looks like a man's possessive."""
        return False

    def is_adjective(self, word: Node) -> bool:
        """Whether a word of a name is an adjective, which in `Novom Zelandu` the tagger may not see."""
        return word.upos == "ADJ"

    def is_clitic(self, word: Node) -> bool:
        return word.upos in ("AUX", "PRON", "PART", "VERB") and word.norm.lower() in self.lexicon.clitics

    def preposition_before(self, preposition: str, following: str) -> str:
        """The shape that a preposition takes before a word."""
        return preposition

    def participle(self, word: Node) -> str:
        """A passive participle in its dictionary form, whose lemma may be the verb."""
        return word.norm.lower()

    def holds_its_clitics(self, verb: Node) -> bool:
        """Whether an auxiliary is fused with the verb, so that no subject can come before it."""
        return False

    def verb_after_clitics(self, verb: Node) -> str:
        """The shape that a verb takes once its clitics stand before it."""
        return verb.norm
