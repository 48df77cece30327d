"""The words by which names are cut out of mentions, and clauses are told apart. The defaults know no language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from classla_coref.languages.grammar import words


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Lemmas in lower case, unless said otherwise."""

    # Names.
    name_particles: frozenset[str] = words("al bin da de del della den der di du el la van von")
    honorifics: frozenset[str] = frozenset()  # stay with a name of one word: `princ William`
    descriptors: frozenset[str] = frozenset()  # stand before a name and outside it: `tvrtka Pliva`
    classifiers: frozenset[str] = frozenset()  # decline together with the name: `Republike Hrvatske`
    relational: frozenset[str] = frozenset()  # their genitive names another entity: `sin Ane Babić`, `vlada Srbije`
    regions: tuple[str, ...] = ()  # beginnings of adjectives that make a new place: `zapadni Balkan`
    determiners: frozenset[str] = frozenset()  # tagged as adjectives or numerals, but no part of a name
    capitals: frozenset[str] = frozenset()  # names of the cities that stand for their countries
    pronouns: tuple[str, ...] = ()  # I, you, he, she, it, and the same five in the plural

    # Word order and case.
    clitics: frozenset[str] = frozenset()  # forms that stand second in their clause
    clause_openers: frozenset[str] = frozenset()  # adverbs that must stay first
    genitive_verbs: frozenset[str] = frozenset()  # their object may be a genitive that is tagged as an accusative

    # Predicates.
    modal_verbs: frozenset[str] = frozenset()  # share their subject with the verb that follows
    future_auxiliaries: frozenset[str] = frozenset()  # where the tags have no future tense
    negation: str = ""
    negative_forms: frozenset[str] = frozenset()  # which overrule the tagger
    negated_verbs: Mapping[str, str] = field(default_factory=dict)  # with the negation built in, and without it
    agent_prepositions: frozenset[str] = frozenset()

    # Claims.
    clause_markers: Mapping[str, str] = field(
        default_factory=dict
    )  # conditional, complement, hearsay, source, nor, and
    claim_verbs: frozenset[str] = frozenset()  # beside the grammar's verbs of speech
    claim_nouns: frozenset[str] = frozenset()  # `prema riječima`
