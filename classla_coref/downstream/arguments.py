"""What a subject or object stands for: its entity if it is in a chain, and else its own words in the nominative."""

from collections import defaultdict
from dataclasses import dataclass

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.downstream.names import name_entities
from classla_coref.languages import Language
from classla_coref.mentions import Markable, find_markables
from classla_coref.mentions.tree import ROOT, Tree


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    start: int  # into the text; those of its verb for an unspoken subject
    end: int
    is_named: bool = False
    type: str | None = None
    id: int | None = None  # the chain's index
    score: float | None = None


class Arguments:
    """The words of a sentence are numbered from 0."""

    def __init__(self, document: Document, language: Language) -> None:
        self._document, self._language = document, language
        # Keyed by the head, and by whether it is a zero, which may share its word with another mention.
        self._linked: dict[tuple[Node, bool], tuple[int, Mention]] = {}
        self._found: dict[tuple[Node, bool], Markable] = {}
        self._in_sentence: dict[int, list[Markable]] = defaultdict(list)
        for number, entity in enumerate(document.entities):
            for mention in entity.mentions:
                key = document.anchor(mention), mention.is_zero
                # `Ana i Marko` give a row each, but `Bosna i Hercegovina` is one.
                if mention.kind != "coordination" or (entity.type != "group" and key not in self._linked):
                    self._linked[key] = number, mention
        for markable in find_markables(document, language.grammar):
            if markable.kind != "coordination":
                self._found[markable.head, markable.kind == "zero"] = markable
                self._in_sentence[markable.head.sentence].append(markable)

    def markables(self, sentence: int) -> list[Markable]:
        return self._in_sentence[sentence]

    def with_conjuncts(self, tree: Tree, word: int) -> list[int]:
        conjuncts = [c for c in tree.children[word] if tree.relation[c] == "conj" and tree.clause[c] != c]
        linked = self._linked.get((tree.words[word], False))
        is_one_entity = linked and linked[1].kind == "coordination"
        return [word] if is_one_entity else [word, *conjuncts]

    def unspoken(self, tree: Tree, predicate: int) -> Argument | None:
        """The subject that a chain gives this predicate."""
        auxiliaries = [child for child in tree.children[predicate] if tree.relation[child] in ("aux", "cop")]
        for word in (predicate, *auxiliaries):
            linked = self._linked.get((tree.words[word], True))
            if linked:
                return self._from_chain(*linked)
        return None

    def speaker_or_addressee(self, tree: Tree, predicate: int) -> Argument | None:
        """`ja` or `vi`, for an unspoken subject that is in no chain."""
        markable = self._found.get((tree.words[predicate], True))
        return self._from_words(markable) if markable and markable.person in ("1", "2") else None

    def of_markable(self, markable: Markable) -> Argument | None:
        if markable.kind == "zero":
            return self.unspoken(markable.tree, markable.index)
        return self.spoken(markable.tree, markable.index)

    def spoken(self, tree: Tree, index: int) -> Argument:
        word = tree.words[index]
        if linked := self._linked.get((word, False)):
            return self._from_chain(*linked)
        markable = self._found.get((word, False))
        if markable is None:
            text = self._document.text[word.start_char : word.end_char]
            return Argument(text, word.start_char, word.end_char)
        if markable.kind == "relative" and (noun := _modified_noun(tree, index)) is not None:
            linked, antecedent = self._linked.get((tree.words[noun], False)), self._found.get((tree.words[noun], False))
            if found := self._from_chain(*linked) if linked else antecedent and self._from_words(antecedent):
                return Argument(found.name, word.start_char, word.end_char, found.is_named, found.type, found.id)
        return self._from_words(markable)

    def _from_chain(self, number: int, mention: Mention) -> Argument:
        entity = self._document.entities[number]
        start, end = self._document.char_span(mention)
        return Argument(entity.name or "", start, end, entity.is_named, entity.type, number, mention.score)

    def _from_words(self, markable: Markable) -> Argument:
        mention = markable.mention()
        entity = Entity([mention], type="person" if self._looks_like_person(markable) else None)
        entity.gender = markable.natural_gender or None
        name_entities(self._document, [entity], self._language)
        return Argument(entity.name or "", *self._document.char_span(mention), entity.is_named)

    def _looks_like_person(self, markable: Markable) -> bool:
        """Enough to put `s Ivanom Kovač` in the nominative, though not to give it a type."""
        if len(markable.names) < 2 or not markable.natural_gender:
            return False
        words = markable.tree.words[markable.end - 2 : markable.end]
        return all(word.upos == "PROPN" and not self._language.inflector.is_adjective(word) for word in words)


def _modified_noun(tree: Tree, relative: int) -> int | None:
    clause = tree.clause[relative]
    while tree.relation[clause] in ("xcomp", "conj"):
        clause = tree.parent[clause]
    noun = tree.parent[clause]
    return noun if tree.relation[clause] == "acl" and noun != ROOT else None
