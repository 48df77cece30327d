"""Which response mention stands for which key mention, by the rules of the official CorefUD scorer.

Zeros are paired first, by what they depend on; then mentions with the same span; then the rest by head or by part.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from classla_coref.document import Document, Mention, Node
from classla_coref.errors import CorefError
from classla_coref.evaluation.assignment import best_matching
from classla_coref.evaluation.documents import check_words
from classla_coref.formats.spans import HeadlessMention, span_head
from classla_coref.formats.zeros import with_empty_nodes
lazy from classla_coref.mentions.zeros import is_verb_group

MATCHES = ("head", "partial", "exact")

Place = tuple[int, ...]  # a word's number in the document and 0; for an empty node, its sentence and index follow


@dataclass
class Alignment:
    """The scored entities of both sides, as lists of their own mentions, and the pairs among those."""

    key: Document
    response: Document
    key_entities: list[list[Mention]]
    response_entities: list[list[Mention]]
    pairs: dict[Mention, Mention]  # key to response


@dataclass(eq=False, slots=True)
class _Span:
    """A mention in terms that both sides share."""

    mention: Mention
    places: frozenset[Place]
    head: Place | None  # None where no file or tree tells it
    order: tuple[Place, Place, int]
    edges: set[tuple[Place, str]] = field(default_factory=set)  # of a zero: its governors and relations


class _Side:
    def __init__(self, document: Document, singletons: bool) -> None:
        self.document = document
        self.words = list(document.words())
        self._starts = [0]
        for sentence in document.sentences:
            self._starts.append(self._starts[-1] + len(sentence.words))
        self.entities = [
            [self._span(*pair) for pair in zip(entity.mentions, lifted.mentions, strict=True)]
            for entity, lifted in zip(document.entities, with_empty_nodes(document).entities, strict=True)
            if singletons or len(entity.mentions) > 1
        ]

    def spans(self) -> list[_Span]:
        return sorted((span for entity in self.entities for span in entity), key=lambda span: span.order)

    def place(self, node: Node) -> Place:
        return self._place(node.sentence, node.id, node.empty_index)

    def _place(self, sentence: int, id: int, empty_index: int) -> Place:
        # Node 0.1 and an empty node after the last word of the sentence before must stay apart.
        return (
            (self._starts[sentence] + id, 1 + (id == 0), empty_index)
            if empty_index
            else (self._starts[sentence] + id, 0)
        )

    def _span(self, mention: Mention, lifted: Mention) -> _Span:
        places = [self.place(node) for node in lifted.nodes]
        head = lifted.head
        known = None if isinstance(mention, HeadlessMention) else self.place(head)
        span = _Span(mention, frozenset(places), known, (places[0], places[-1], len(places)))
        for edge in head.deps.split("|") if head.is_empty else ():
            governor, _, relation = edge.partition(":")
            id, _, empty_index = governor.partition(".")
            if id.isdecimal() and (empty_index or "0").isdecimal() and len(governor) < 12:
                span.edges.add((self._place(head.sentence, int(id), int(empty_index or 0)), relation))
        return span

    def find_heads(self, other: _Side) -> None:
        """Where this file names no head, take that of the same span on the other side, or ask a tree."""
        headless = [span for span in self.spans() if span.head is None]
        if not headless:
            return
        heads = {_words(span): span.head for span in other.spans() if span.head and span.head[1] == 0}
        parsed = next((side for side in (self, other) if all(word.head is not None for word in side.words)), None)
        for span in headless:
            span.head = heads.get(_words(span))
            if span.head is None and parsed and (numbers := sorted(_words(span))):
                span.head = parsed.place(span_head([parsed.words[number - 1] for number in numbers]))

    def drop_repeats(self, identity: Callable[[_Span], Hashable]) -> None:
        """As in the reference scorer, a mention counts once, for the first entity that has it."""
        first = {identity(span): span for entity in reversed(self.entities) for span in reversed(entity)}
        kept = ([span for span in entity if first[identity(span)] is span] for entity in self.entities)
        self.entities = [entity for entity in kept if entity]


def align(key: Document, response: Document, match: str = "head", singletons: bool = False) -> Alignment:
    check_match(match)
    check_words(key, response)
    sides = keys, responses = _Side(key, singletons), _Side(response, singletons)

    def identity(span: _Span) -> Hashable:
        return span.places, span.head if match == "head" else None

    for side, other in sides, sides[::-1]:
        side.find_heads(other)
    for side in sides:
        side.drop_repeats(identity)

    pairing = _Pairing(keys.spans(), responses.spans())
    pairing.add(_governors, _governors, _dependency_overlap)
    pairing.add(lambda span: [identity(span)], lambda span: [identity(span)], lambda key, response: 1.0)
    if match == "head":
        pairing.add(_head, _head, _share)
    elif match == "partial":
        pairing.add(_head, lambda span: span.places, lambda k, r: _share(k, r) if r.places <= k.places else 0.0)
    if not _has_zeros(key):
        pairing.add(lambda span: _as_zero(span, keys), _governors, lambda key, response: 1.0)
    if not _has_zeros(response):
        pairing.add(_governors, lambda span: _as_zero(span, responses), lambda key, response: 1.0)
    entities = ([[span.mention for span in entity] for entity in side.entities] for side in sides)
    return Alignment(key, response, next(entities), next(entities), pairing.pairs)


def check_match(match: str) -> None:
    if match not in MATCHES:
        raise CorefError(f"unknown match {match!r}; choose from {', '.join(MATCHES)}")


class _Pairing:
    def __init__(self, keys: list[_Span], responses: list[_Span]) -> None:
        self._keys, self._responses = keys, responses
        self.pairs: dict[Mention, Mention] = {}

    def add(
        self,
        key_labels: Callable[[_Span], Iterable[Hashable]],
        response_labels: Callable[[_Span], Iterable[Hashable]],
        weight: Callable[[_Span, _Span], float],
    ) -> None:
        """Pair what is still single. Only spans that share a label are compared, which keeps long texts linear."""
        labelled: dict[Hashable, list[int]] = defaultdict(list)
        for row, span in enumerate(self._keys):
            for label in key_labels(span):
                labelled[label].append(row)
        weights = {
            (row, column): value
            for column, span in enumerate(self._responses)
            for label in response_labels(span)
            for row in labelled.get(label, ())
            if (value := weight(self._keys[row], span)) > 0
        }
        found = {self._keys[row]: self._responses[column] for row, column in best_matching(weights)}
        self.pairs.update((key.mention, response.mention) for key, response in found.items())
        taken = set(found.values())
        self._keys = [span for span in self._keys if span not in found]
        self._responses = [span for span in self._responses if span not in taken]


def _words(span: _Span) -> frozenset[int]:
    return frozenset(place[0] for place in span.places if place[1] == 0)


def _head(span: _Span) -> list[Place]:
    return [span.head] if span.head else []


def _governors(span: _Span) -> set[Place]:
    return {governor for governor, _ in span.edges}


def _share(key: _Span, response: _Span) -> float:
    return len(key.places & response.places) / len(key.places)


def _dependency_overlap(key: _Span, response: _Span) -> float:
    return 10 * _dice(key.edges, response.edges) + _dice(_governors(key), _governors(response))


def _dice(one: set, other: set) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _has_zeros(document: Document) -> bool:
    return any(mention.is_zero for entity in document.entities for mention in entity.mentions)


def _as_zero(span: _Span, side: _Side) -> list[Place]:
    """The predicates for whose unspoken subject a mention may stand, in a file that marks the verb or verb group."""
    words = list(span.mention.nodes)
    if not (is_verb_group(words) or (len(words) == 1 and words[0].upos in ("VERB", "AUX", ""))):
        return []
    helped = [
        side.document.sentences[word.sentence].words[word.head - 1]
        for word in words
        if word.head and word.deprel.startswith(("aux", "cop"))
    ]
    return [side.place(word) for word in (*words, *helped)]
