"""Features of a pair of markables, as small whole numbers, computed for many pairs at once."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from classla_coref.document import KINDS
from classla_coref.features.lexical import lexical_features
from classla_coref.mentions import Markable
from classla_coref.mentions.tree import ROOT
from classla_coref.pairs import Pairs

KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}
PERSON_CODES = {"1": 1, "2": 2, "3": 3}
NUMBER_CODES = {"Sing": 1, "Plur": 2, "Dual": 2, "Ptan": 2}
GENDER_BITS = {"Masc": 1, "Fem": 2, "Neut": 4, "MascNeut": 5}  # 7 where any will do
GENDER_CODES = np.array([0, 1, 2, 0, 3, 4, 0, 0])
MAGNITUDES = np.digitize(np.arange(257), [1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 70, 120, 256])
NOWHERE = -9
RULED_OUT = "ruled out"
ROOT_LENGTH = 4  # `Barca` and `Barcelona`, `instalacija` and `instaliranje`


class Traits(NamedTuple):
    """What pair features are made from, one value for each markable. Places count words from the document's start."""

    kind: np.ndarray
    is_nominal: np.ndarray
    is_subject: np.ndarray
    needs_name: np.ndarray
    person: np.ndarray
    number: np.ndarray
    gender: np.ndarray
    case: np.ndarray
    word: np.ndarray  # the same for the same name, stem or pronoun
    first_letter: np.ndarray
    root: np.ndarray  # one bit for the start of its word
    modifier_roots: np.ndarray
    governor: np.ndarray  # the same for the same lemma
    word_before: np.ndarray
    sentence: np.ndarray
    paragraph: np.ndarray
    head: np.ndarray
    start: np.ndarray
    end: np.ndarray
    parent: np.ndarray
    object_of: np.ndarray  # unless it is reflexive
    grandparent: np.ndarray
    clause: np.ndarray
    clause_parent: np.ndarray  # for a relative clause, its noun
    upper_clause: np.ndarray
    binding_clause: np.ndarray
    predicate: np.ndarray  # the same for the same lemma
    quote: np.ndarray
    speaker: np.ndarray  # a markable's index
    addressee: np.ndarray

    def is_a(self, kind: str) -> np.ndarray:
        return self.kind == KIND_CODES[kind]


class PairFeatures:
    def __init__(self, markables: list[Markable]) -> None:
        self._markables = markables
        self._texts = [" ".join(m.tree.lemmas[m.start : min(m.end, m.start + 12)]) for m in markables]
        places = {markable: index for index, markable in enumerate(markables)}
        numbers: dict[str, int] = {}
        rows = [_traits(markable, places, numbers) for markable in markables]
        self._table = np.array(rows, dtype=np.int64).reshape(len(rows), len(Traits._fields)).T.copy()
        self._all = Traits(*self._table)

    def traits(self, pairs: Pairs) -> tuple[Traits, Traits]:
        return Traits(*self._table.take(pairs.anaphor, 1)), Traits(*self._table.take(pairs.antecedent, 1))

    def __call__(self, pairs: Pairs) -> dict[str, np.ndarray]:
        later, earlier = self.traits(pairs)
        return (
            {RULED_OUT: _ruled_out(later, earlier)}
            | _agreement_and_distance(later, earlier, pairs)
            | _syntax(later, earlier)
            | _kindred_words(later, earlier)
            | _speech(later, earlier, self._all, pairs)
            | lexical_features(self._markables, self._texts, pairs)
        )


def _traits(markable: Markable, places: dict[Markable, int], numbers: dict[str, int]) -> tuple[int, ...]:
    tree, index = markable.tree, markable.index
    offset, parents = tree.offset, tree.parent
    parent, clause = parents[index], tree.clause[index]
    grandparent = parents[parent] if parent != ROOT else ROOT
    above = parents[clause]
    binding = clause
    for _ in range(3):  # a reflexive is bound by the nearest subject: Ana želi prodati svoj stan
        if parents[binding] == ROOT or tree.relation[binding] not in ("xcomp", "conj", "advcl"):
            break
        if tree.child(binding, "nsubj") is not None:
            break
        binding = tree.clause[parents[binding]]
    is_object = tree.relation[index] in ("obj", "iobj") and markable.kind in ("name", "noun", "pronoun")
    word = (markable.names[-1] if markable.names else markable.stem) or markable.person + markable.number
    return (
        KIND_CODES[markable.kind],
        markable.is_nominal,
        markable.is_subject,
        markable.needs_name,
        PERSON_CODES.get(markable.person, 0),
        NUMBER_CODES.get(markable.number, 0),
        GENDER_BITS.get(markable.gender, 7),
        numbers.setdefault(tree.case(index), len(numbers)),
        numbers.setdefault(word, len(numbers)),
        ord(tree.forms[markable.start][0]),
        _root_bit(word) if markable.is_nominal else 0,
        sum({_root_bit(modifier) for modifier in markable.modifiers}) if markable.modifiers else 0,
        numbers.setdefault(tree.lemmas[parent], len(numbers)),
        numbers.setdefault(tree.lemmas[markable.start - 1], len(numbers)),
        markable.head.sentence,
        markable.paragraph,
        offset + index,
        offset + markable.start,
        offset + markable.end,
        offset + parent if parent != ROOT else NOWHERE,
        offset + parent if is_object else NOWHERE - 1,
        offset + grandparent if grandparent != ROOT else NOWHERE,
        offset + clause,
        offset + above if above != ROOT else NOWHERE,
        offset + tree.clause[above] if above != ROOT else NOWHERE,
        offset + binding,
        numbers.setdefault(tree.lemmas[clause], len(numbers)),
        markable.quote,
        places[markable.speaker] if markable.speaker else NOWHERE,
        places[markable.addressee] if markable.addressee else NOWHERE,
    )


@lru_cache(maxsize=65536)
def _root_bit(stem: str) -> int:
    """Sets of such bits tell, for all pairs at once and almost always rightly, which have kindred words."""
    return 1 << crc32(stem[:ROOT_LENGTH].encode(errors="replace")) % 62


def _kindred_words(later: Traits, earlier: Traits) -> dict[str, np.ndarray]:
    return {
        "kindred words": (later.root & earlier.root > 0)
        + 2 * (later.modifier_roots & earlier.modifier_roots > 0)
        + 4 * (later.modifier_roots & earlier.root > 0)
        + 8 * (later.root & earlier.modifier_roots > 0),
        "same surroundings": (later.governor == earlier.governor) + 2 * (later.word_before == earlier.word_before),
    }


def _magnitude(values: np.ndarray) -> np.ndarray:
    return MAGNITUDES.take(values, mode="clip")


def agreeing(later: Traits, earlier: Traits) -> np.ndarray:
    same_number = (later.number == earlier.number) | (later.number * earlier.number == 0)
    same_person = (later.person == earlier.person) | (later.person * earlier.person == 0)
    return same_number & same_person & (later.gender & earlier.gender > 0)


def inside(inner: Traits, outer: Traits) -> np.ndarray:
    return (outer.start <= inner.start) & (inner.end <= outer.end)


def _ruled_out(later: Traits, earlier: Traits) -> np.ndarray:
    """What grammar forbids in any context, and so a scorer that has seen few such pairs is not asked."""
    is_object = later.object_of == np.where(earlier.is_a("zero"), earlier.head, earlier.parent)
    has_object = earlier.object_of == np.where(later.is_a("zero"), later.head, later.parent)
    are_arguments = (is_object & (earlier.is_subject > 0)) | (has_object & (later.is_subject > 0))  # Ana ju vidi
    are_pronouns = (later.is_nominal + earlier.is_nominal == 0) & (later.person == 3) & (earlier.person == 3)
    are_singular = (later.number == NUMBER_CODES["Sing"]) & (earlier.number == NUMBER_CODES["Sing"])
    is_own_owner = (later.is_a("possessive") & (later.parent == earlier.head) & ~earlier.is_a("zero")) | (
        earlier.is_a("possessive") & (earlier.parent == later.head) & ~later.is_a("zero")
    )  # njegov brat
    differ_in_gender = are_pronouns & are_singular & (later.gender & earlier.gender == 0)
    lacks_name = (later.needs_name > earlier.needs_name) & ~earlier.is_a("name")  # Zakon ... Imenovani
    return are_arguments | is_own_owner | differ_in_gender | lacks_name


def _agreement_and_distance(later: Traits, earlier: Traits, pairs: Pairs) -> dict[str, np.ndarray]:
    agrees = agreeing(later, earlier)
    group_start = np.arange(len(pairs)) - pairs.ranks

    def rank(condition: np.ndarray) -> np.ndarray:
        """1 for an anaphor's nearest candidate that meets the condition, and so on; 0 for those that do not."""
        seen = np.cumsum(condition)
        return np.minimum(seen - (seen - condition)[group_start], 6) * condition

    precedes = earlier.head < later.head
    return {
        "kinds": later.kind * 8 + earlier.kind,
        "genders": GENDER_CODES[later.gender] * 5 + GENDER_CODES[earlier.gender],
        "persons and numbers": (later.person * 3 + later.number) * 12 + earlier.person * 3 + earlier.number,
        "agreement": agrees + 2 * (later.case == earlier.case) + 4 * (later.is_subject + 2 * earlier.is_subject),
        "sentence distance": _magnitude(later.sentence - earlier.sentence),
        "paragraph distance": np.clip(later.paragraph - earlier.paragraph, 0, 3),
        "word distance": _magnitude(np.abs(later.head - earlier.head)) + 15 * ~precedes,
        "agreeing rank": rank(agrees & precedes),
        "agreeing subject rank": rank(agrees & precedes & (earlier.is_subject > 0)),
        "agreeing name rank": rank(agrees & precedes & earlier.is_a("name")),
        "agreeing pronoun rank": rank(agrees & precedes & (earlier.is_nominal == 0)),
        "subject rank": rank(precedes & (earlier.is_subject > 0)),
        "same word rank": rank(later.word == earlier.word),
        "shared key rank": rank(pairs.shares_key),
    }


def _syntax(later: Traits, earlier: Traits) -> dict[str, np.ndarray]:
    has_parent = later.parent != NOWHERE
    return {
        "nesting": inside(later, earlier) + 2 * inside(earlier, later) + 4 * (later.head == earlier.head),
        "gap": np.clip(later.start - earlier.end + 1, 0, 6),
        "dependency": (later.parent == earlier.head)
        + 2 * (earlier.parent == later.head)
        + 4 * (later.grandparent == earlier.head)
        + 8 * (has_parent & (later.parent == earlier.parent))
        + 16 * (has_parent & (later.parent == earlier.grandparent)),
        "clauses": (later.clause == earlier.clause)
        + 2 * (later.upper_clause == earlier.clause)
        + 4 * (later.clause == earlier.upper_clause)
        + 8 * ((later.upper_clause == earlier.upper_clause) & (later.upper_clause != NOWHERE)),
        "modified noun": (later.clause_parent == earlier.head)
        + 2 * ((earlier.start <= later.clause_parent) & (later.clause_parent < earlier.end)),
        "binding": (later.binding_clause == earlier.binding_clause)
        + 2 * (later.clause == earlier.clause)
        + 4 * earlier.is_subject,
        "parallel": (later.predicate == earlier.predicate) + 2 * (later.first_letter == earlier.first_letter),
    }


def _speech(later: Traits, earlier: Traits, everyone: Traits, pairs: Pairs) -> dict[str, np.ndarray]:
    def word_of(index: np.ndarray, default: int) -> np.ndarray:
        return np.where(index >= 0, everyone.word.take(index, mode="clip"), default)

    my_speaker, their_speaker = word_of(later.speaker, -1), word_of(earlier.speaker, -2)
    my_addressee, their_addressee = word_of(later.addressee, -3), word_of(earlier.addressee, -4)
    both_quoted = (later.quote > 0) & (earlier.quote > 0)
    turns = np.where(
        both_quoted, 3 + np.clip(later.quote - earlier.quote, 0, 5), (later.quote > 0) + 2 * (earlier.quote > 0)
    )
    role = (
        (later.speaker == pairs.antecedent)
        + 2 * (later.addressee == pairs.antecedent)
        + 4 * (earlier.speaker == pairs.anaphor)
        + 8 * (earlier.addressee == pairs.anaphor)
    )
    persons = np.minimum(later.person - 1, 2).clip(0) * 3 + np.minimum(earlier.person - 1, 2).clip(0)
    return {
        "turns": turns * 9 + persons,
        "speech role": role * 4 + later.person,
        "speakers": (my_speaker == their_speaker)
        + 2 * ((my_speaker == their_addressee) | (my_addressee == their_speaker))
        + 4 * (my_speaker == earlier.word)
        + 8 * (my_addressee == earlier.word),
    }
