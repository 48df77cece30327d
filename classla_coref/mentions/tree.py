"""A sentence's dependency tree, indexed for the questions that the mention rules ask."""

from functools import cache

from classla_coref.document import Sentence

ROOT = -1
NOMINAL = frozenset({"NOUN", "PROPN", "X"})
SEPARATORS = frozenset(",;:()[]–—") | {"-", "--"}
CLAUSE_RELATIONS = frozenset({"root", "ccomp", "xcomp", "advcl", "acl", "csubj"})
CLAUSE_SIGNS = frozenset({"cop", "aux", "nsubj"})


@cache
def _universal(deprel: str) -> str:
    return deprel.partition(":")[0]


class Tree:
    """Words are numbered from 0, and `offset` is the number of words before the sentence."""

    __slots__ = (
        "children",
        "clause",
        "features",
        "forms",
        "lemmas",
        "offset",
        "order",
        "parent",
        "relation",
        "tags",
        "words",
    )

    def __init__(self, sentence: Sentence, offset: int = 0) -> None:
        self.words = words = sentence.words
        self.offset = offset
        self.forms = [word.norm for word in words]
        self.lemmas = [(word.lemma or word.form).lower() for word in words]
        self.tags = [word.upos for word in words]
        self.features = [word.features for word in words]
        self.parent = [(word.head or 0) - 1 for word in words]
        self.relation = [_universal(word.deprel) for word in words]
        self._mend_names()
        self.children: list[list[int]] = [[] for _ in range(len(words) + 1)]  # the last list is ROOT's
        for index, parent in enumerate(self.parent):
            self.children[parent].append(index)
        self.order = list(self.children[ROOT])  # parents before children
        for index in self.order:
            self.order += self.children[index]
        self.clause = list(range(len(words)))  # the predicate of each word's clause
        for index in self.order:
            parent = self.parent[index]
            if parent != ROOT and not self._heads_clause(index):
                self.clause[index] = self.clause[parent]

    def child(self, index: int, relation: str) -> int | None:
        for child in self.children[index]:
            if self.relation[child] == relation:
                return child
        return None

    def case(self, index: int) -> str:
        return self.features[index].get("Case", "")

    def _heads_clause(self, index: int) -> bool:
        relation = self.relation[index]
        if relation in CLAUSE_RELATIONS:
            return True
        return relation in ("conj", "parataxis") and (
            self.tags[index] in ("VERB", "AUX") or any(self.relation[c] in CLAUSE_SIGNS for c in self.children[index])
        )

    def _mend_names(self) -> None:
        """Write a title with its name one way, as `flat`, whichever convention the parser follows."""
        for index, relation in enumerate(self.relation):
            parent = self.parent[index]
            if relation not in ("appos", "flat") or not 0 <= parent < index or self.tags[parent] not in NOMINAL:
                continue
            if relation == "appos":
                # premijer Sanader, but not: Sanader, premijer
                if index - parent > 8 or not self.forms[index][:1].isupper():
                    continue
                if not SEPARATORS.isdisjoint(self.forms[parent:index]):
                    continue
                self.relation[index] = "flat"
            # Ustavnom sudu Makedonije: a genitive that does not agree with the noun is its owner, not its name.
            if self.tags[parent] == "NOUN" and self.case(index) == "Gen" != self.case(parent) and index == parent + 1:
                self.relation[index] = "nmod"
            # predsjednik Srbije Boris Tadić: the name agrees with the title, not with the genitive next to it.
            title = self.parent[parent]
            if (
                self.relation[parent] == "nmod"
                and 0 <= title < parent
                and self.tags[title] == "NOUN"
                and self.tags[index] == "PROPN"
                and self.case(parent) == "Gen" != self.case(index) == self.case(title)
            ):
                self.parent[index] = title
