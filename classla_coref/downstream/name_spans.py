"""The stretch of a mention that names its entity, with the case that it stands in."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.downstream import name_words
from classla_coref.downstream.name_words import case_of, is_capitalised, opens_sentence, relation
from classla_coref.languages.inflection import CASES, Inflector

_CASE_OF_RELATION = {"nsubj": "Nom", "nmod": "Gen", "obj": "Acc", "iobj": "Dat"}


class Rank(IntEnum):
    """How good a name a phrase makes."""

    DESCRIPTION = 1
    CAPITALISED = 2  # perhaps a name: `dvorac Bran`, or `Europska unija` at the start of a sentence
    NAME = 3


@dataclass(slots=True)
class Span:
    words: list[Node]
    head: Node
    rank: Rank
    case: str
    is_personal_name: bool = False

    @property
    def is_counted(self) -> bool:
        """`pet zemalja`, whose words do not follow the case of the whole."""
        before = self.words[: self.words.index(self.head) + 1]
        quantities = list(filter(name_words.is_quantity, before))
        return bool(quantities) and (case_of(self.head) == "Gen" or not all(map(case_of, quantities)))


def name_span(document: Document, entity: Entity, mention: Mention, inflector: Inflector) -> Span:
    sentence = document.sentences[mention.sentence].words
    words = [word for word in mention.nodes if not word.is_empty]
    if len(words) > 1:
        words = [word for word in words if not inflector.is_clitic(word)] or words
    head = mention.head if mention.head in words else max(words, key=lambda word: word.upos in ("NOUN", "PROPN"))
    case = case_of(head) if case_of(head) in CASES else "Nom"
    if entity.type == "person":
        if name := name_words.personal_name(words, head, sentence, inflector):
            case, before = _case_of_name(name, head, sentence), words[: words.index(name[0])][-1:]
            if len(name) == 1 and before and before[0].lemma.lower() in inflector.lexicon.honorifics:
                name = before + name
            return Span(name, name[0], Rank.NAME, case, is_personal_name=True)
    elif mention.kind == "coordination":
        return _coordination(words, head, case, inflector)
    else:
        name, name_head = name_words.proper_name(words, head, sentence, inflector)
        if name and head not in name and head.lemma not in inflector.lexicon.descriptors:
            is_owner = (
                head.lemma in inflector.lexicon.relational or case_of(name_head) == "Gen" != case
            )  # `tvornica Plive`
            if is_owner or entity.type == "place":  # `dvorac Bran`, unless the text has plain `Bran` too
                return Span(words[words.index(head) : words.index(name[-1]) + 1], head, Rank.CAPITALISED, case)
        if name:
            if name_head is not head and case_of(name_head) == "Nom":
                case = "Nom"  # `u selu Kondovo`
            elif case == "Nom" and name[-1].lemma != name[-1].norm:
                case = _CASE_OF_RELATION.get(relation(head), case)
            # In `Ruski Lukoil` the first capital may be only the sentence's.
            is_doubtful = name[0].upos == "ADJ" and name[0] is not head and opens_sentence(name[0], sentence)
            rank = Rank.CAPITALISED if is_doubtful and name[-1].upos == "PROPN" else Rank.NAME
            return Span(name, noun_of(name, name_head, inflector), rank, case)
    if name_words.is_attribute(head, words, inflector):
        head = words[words.index(head) + 1]
    described = name_words.description(words, head, inflector)
    if _may_be_name(described, entity, mention, inflector):
        name = name_words.with_tail(words, words.index(described[0]), head)
        return Span(name, head, Rank.CAPITALISED, case)
    return Span(described, head, Rank.DESCRIPTION, case)


def noun_of(name: list[Node], head: Node, inflector: Inflector) -> Node:
    """In `Novi Zeland` the parser's head may be the first word."""
    for word in name[name.index(head) :]:
        if not inflector.is_adjective(word):
            return word if word is head or relation(word) == "flat" else head
    return head


def _coordination(words: list[Node], head: Node, case: str, inflector: Inflector) -> Span:
    words = words[words.index(name_words.description(words, head, inflector)[0]) :]
    while words[-1].upos == "PUNCT" and words[-1] is not head:
        words.pop()
    starts = [words[0], *(word for before, word in pairwise(words) if before.upos == "CCONJ")]
    is_named = all(map(is_capitalised, starts)) and (len(starts) > 1 or words[-1].upos == "PROPN")
    return Span(words, head, Rank.NAME if is_named else Rank.DESCRIPTION, case)


def _may_be_name(words: list[Node], entity: Entity, mention: Mention, inflector: Inflector) -> bool:
    """`Sudsko vijeće` at the start of a sentence."""
    first, head = words[0], mention.head
    if len(words) < 2 or not is_capitalised(first) or name_words.is_possessive(first):
        return False
    if first.features.get("Definite") == "Ind":
        return False
    if entity.type != "org" and (entity.type != "place" or mention.kind != "name"):
        return False
    return head.lemma not in inflector.lexicon.descriptors and head.features.get("Number") != "Plur"


def _case_of_name(name: list[Node], head: Node, sentence: list[Node]) -> str:
    """Names are often tagged wrongly, so the words vote, and a title or a preposition counts most."""
    votes = Counter(case_of(word) for word in (name if head in name else (head, head, *name)))
    first = min(head.id, name[0].id)
    if first > 1 and sentence[first - 2].upos == "ADP":
        votes[case_of(sentence[first - 2])] += 3
    elif expected := _CASE_OF_RELATION.get(relation(head)):
        votes["Nom"] -= 1
        votes[expected] += 3 if expected == "Nom" else 1
    return next((case for case, _ in votes.most_common() if case in CASES), "Nom")
