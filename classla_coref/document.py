"""The plain document: the one data model, which knows no host and no format."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

KINDS = ("name", "noun", "coordination", "pronoun", "possessive", "reflexive", "relative", "zero")
TYPES = ("person", "group", "org", "place", "event", "time", "thing")
QUOTATION_MARKS = frozenset('"„“”‟«»')

Misc = dict[str, str | None]  # a MISC item without "=" has the value None


@lru_cache(maxsize=8192)
def parse_features(feats: str) -> Mapping[str, str]:
    return dict(item.partition("=")[::2] for item in feats.split("|") if item)


@dataclass(eq=False, slots=True)
class Node:
    """A word, or an empty node. A column without a value is the empty string."""

    sentence: int  # from 0
    id: int  # from 1; an empty node has the id of the word it follows, or 0
    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    feats: str = ""
    head: int | None = None  # a word's id, 0 for the root, None without a tree
    deprel: str = ""
    deps: str = ""
    misc: Misc = field(default_factory=dict)  # without the coreference keys
    empty_index: int = 0  # the k of empty node w.k; 0 for a word
    start_char: int = 0  # into Document.text; the words of a multi-word token share its range
    end_char: int = 0

    @property
    def is_empty(self) -> bool:
        return self.empty_index > 0

    @property
    def position(self) -> tuple[int, int, int]:
        return self.sentence, self.id, self.empty_index

    @property
    def features(self) -> Mapping[str, str]:
        return parse_features(self.feats)

    @property
    def norm(self) -> str:
        """The form as preparation mended it: Latin script, diacritics, ordinary case and quotation marks."""
        return self.misc.get("CorrectForm") or ('"' if self.form in QUOTATION_MARKS else self.form)


@dataclass(slots=True)
class MultiwordToken:
    first: int  # word ids, both inclusive
    last: int
    form: str
    misc: Misc = field(default_factory=dict)
    feats: str = ""


@dataclass(eq=False, slots=True)
class Sentence:
    words: list[Node]
    comments: list[str] = field(default_factory=list)  # whole lines, less `# newdoc` and `# global.Entity`
    empty_nodes: list[Node] = field(default_factory=list)
    multiword_tokens: list[MultiwordToken] = field(default_factory=list)

    @property
    def nodes(self) -> list[Node]:
        """Words and empty nodes in order."""
        if not self.empty_nodes:
            return self.words
        return sorted(self.words + self.empty_nodes, key=lambda node: node.position)

    def comment(self, key: str) -> str | None:
        """The value of `# key = value`; "" for a bare `# key`."""
        for line in self.comments:
            name, _, value = line[1:].partition("=")
            if name.strip() == key:
                return value.strip()
        return None

    def tokens(self) -> Iterator[tuple[Node | MultiwordToken, list[Node]]]:
        """Each surface token with its words."""
        multiword = {token.first: token for token in self.multiword_tokens}
        last = 0
        for word in self.words:
            if token := multiword.get(word.id):
                last = token.last
                yield token, self.words[token.first - 1 : last]
            elif word.id > last:
                yield word, [word]

    def drop_empty_nodes(self, unwanted: Container[Node]) -> None:
        """Remove these, number the rest anew, and mend the enhanced graph that pointed at them."""
        new_ids: dict[str, str] = {}
        counts: Counter[int] = Counter()
        for node in self.empty_nodes:
            old_id = f"{node.id}.{node.empty_index}"
            new_ids[old_id] = ""
            if node not in unwanted:
                counts[node.id] += 1
                node.empty_index = counts[node.id]
                new_ids[old_id] = f"{node.id}.{node.empty_index}"
        self.empty_nodes = [node for node in self.empty_nodes if node not in unwanted]
        for node in self.words + self.empty_nodes:
            if "." in node.deps:
                edges = [edge.partition(":") for edge in node.deps.split("|")]
                kept = [f"{new_ids.get(head, head)}:{label}" for head, _, label in edges if new_ids.get(head, head)]
                node.deps = "|".join(kept) or f"{node.head or 0}:{node.deprel or 'dep'}"

    def governor(self, empty_node: Node) -> Node:
        """The word on which an empty node depends or, lacking one, the word before it."""
        for edge in empty_node.deps.split("|"):
            head = edge.partition(":")[0]
            if head.isdecimal() and 0 < int(head) <= len(self.words):
                return self.words[int(head) - 1]
        return self.words[max(empty_node.id - 1, 0)]


@dataclass(eq=False, slots=True)
class Mention:
    """Nodes in order, perhaps with gaps. A zero is an empty node, or rides on its predicate word with kind `zero`."""

    nodes: tuple[Node, ...]
    head: Node
    kind: str | None = None  # one of KINDS
    score: float | None = None  # the probability of its link; None for a first mention
    extra: dict[str, str] = field(default_factory=dict)  # a file's other attributes of the mention

    @property
    def sentence(self) -> int:
        return self.head.sentence

    @property
    def is_zero(self) -> bool:
        return self.kind == "zero" or self.head.is_empty

    @property
    def order(self) -> tuple[int, ...]:
        """Sorts mentions by their start, the longer first."""
        return *self.nodes[0].position, -len(self.nodes)


@dataclass(eq=False, slots=True)
class Bridge:
    antecedent: Entity
    relation: str = ""
    mention: Mention | None = None  # where the link stands; None for the entity's first mention


@dataclass(eq=False, slots=True)
class Entity:
    mentions: list[Mention]  # in order
    id: str = ""  # as in the file it came from, if any
    name: str | None = None
    type: str | None = None  # one of TYPES, or a foreign file's own label
    aliases: list[str] = field(default_factory=list)
    is_named: bool = False
    gender: str | None = None  # as in UD: Masc, Fem or Neut
    bridges: list[Bridge] = field(default_factory=list)
    split_antecedents: list[Entity] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Document:
    sentences: list[Sentence] = field(default_factory=list)  # none yet in a document that is only text
    text: str = ""
    id: str = ""
    entities: list[Entity] = field(default_factory=list)  # in order of first mention
    model: str | None = None  # name and version of the model that found the entities
    lang: str | None = None
    extra: dict[str, Any] = field(default_factory=dict)  # the user's other JSON keys
    source: Any = None  # what a reader keeps for its writer, such as a TCF file's other layers

    def words(self) -> Iterator[Node]:
        for sentence in self.sentences:
            yield from sentence.words

    @property
    def has_trees(self) -> bool:
        return bool(self.sentences) and all(word.head is not None and word.upos for word in self.words())

    def anchor(self, mention: Mention) -> Node:
        """The mention's head as a word: for an empty node, its predicate."""
        head = mention.head
        return self.sentences[head.sentence].governor(head) if head.is_empty else head

    def surface_words(self, mention: Mention) -> list[Node]:
        """The words that show the mention where there are no empty nodes."""
        return [node for node in mention.nodes if not node.is_empty] or [self.anchor(mention)]

    def char_span(self, mention: Mention) -> tuple[int, int]:
        words = self.surface_words(mention)
        return words[0].start_char, words[-1].end_char

    def mention_text(self, mention: Mention) -> str:
        start, end = self.char_span(mention)
        return self.text[start:end]

    def build_text(self) -> None:
        """Set the text and the offsets from the tokens, for input that has no text of its own."""
        parts: list[str] = []
        length = 0
        space = ""
        for sentence in self.sentences:
            if parts and any(line.startswith("# newpar") for line in sentence.comments):
                space = "\n"
            for token, words in sentence.tokens():
                parts += space, token.form
                start = length + len(space)
                length = start + len(token.form)
                for word in words:
                    word.start_char, word.end_char = start, length
                space = "" if token.misc.get("SpaceAfter") == "No" else " "
        self.text = "".join(parts)


def in_order(entities: list[Entity]) -> list[Entity]:
    """Sort each entity's mentions, and the entities by their first."""
    for entity in entities:
        entity.mentions.sort(key=lambda mention: mention.order)
    return sorted(entities, key=lambda entity: entity.mentions[0].order)
