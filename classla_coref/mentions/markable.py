"""A markable is a phrase that may be a mention, with what the rules have found out about it."""

from dataclasses import dataclass

from classla_coref.document import Mention, Node
from classla_coref.mentions.tree import Tree


@dataclass(eq=False, slots=True)
class Markable:
    tree: Tree
    index: int  # of the head in the tree
    start: int
    end: int  # exclusive
    kind: str
    given: Mention | None = None  # the labelled mention that it was made from

    # Of the referent: for a possessive, the possessor's.
    person: str = "3"
    number: str = ""
    gender: str = ""
    natural_gender: str = ""  # set only on good evidence, and meaningful only if this is a person

    is_nominal: bool = False  # it has words of its own to compare: not a pronoun or a zero
    lemma: str = ""
    stem: str = ""
    names: tuple[str, ...] = ()  # stems of the referent's own name, less titles
    modifiers: frozenset[str] = frozenset()  # stems of the other content words
    closing_name: str = ""  # the stem of its last word if that is a name, for the parser may have misplaced it
    acronym: str = ""  # its initial letters or, if it is an acronym, itself
    is_acronym: bool = False
    needs_name: bool = False  # as its antecedent

    paragraph: int = 0
    quote: int = 0  # the number of the quotation or turn in which it stands; 0 in the writer's own text
    speaker: Markable | None = None
    addressee: Markable | None = None
    participant: str = ""  # the labelled speaker that it refers to; different participants never corefer
    term: str = ""  # the defined term or the initials that it shares with its coreferents

    @property
    def head(self) -> Node:
        return self.tree.words[self.index]

    @property
    def position(self) -> int:
        return self.tree.offset + self.index

    @property
    def is_subject(self) -> bool:
        return self.kind == "zero" or self.tree.relation[self.index] == "nsubj"

    def mention(self, score: float | None = None) -> Mention:
        if self.given:
            return Mention(self.given.nodes, self.given.head, self.kind, score)
        return Mention(tuple(self.tree.words[self.start : self.end]), self.head, self.kind, score)
