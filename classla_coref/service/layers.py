"""The parser fills in all of a word's columns. A service in a chain of tools has to give back those that it got."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from classla_coref.document import Document, Node

TAGS = ("lemma", "upos", "xpos", "feats")
TREE = ("head", "deprel", "deps")


@dataclass
class GivenLayers:
    redo_tags: bool = False
    redo_trees: bool = False
    _values: list[tuple[Node, str, Any]] = field(default_factory=list)

    def remember(self, documents: Iterable[Document]) -> None:
        self._values = []
        for document in documents:
            if document.has_trees and not (self.redo_tags or self.redo_trees):
                continue
            for sentence in document.sentences:
                keeps_tree = not self.redo_trees and all(word.head is not None for word in sentence.words)
                for word in sentence.words:
                    kept = [column for column in TAGS if getattr(word, column) and not self.redo_tags]
                    self._values += [(word, column, getattr(word, column)) for column in [*kept, *TREE * keeps_tree]]
                    word.head = None  # which is what makes the annotator parse it

    def restore(self) -> None:
        for word, column, value in self._values:
            setattr(word, column, value)
