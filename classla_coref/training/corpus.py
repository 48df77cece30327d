"""Labelled documents for training: their types from a table beside them, and a second parse of each."""

import copy
import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path

from classla_coref import formats, languages
from classla_coref.document import TYPES, Document, Entity, Mention
from classla_coref.errors import CorefError
from classla_coref.formats.spans import find_heads
lazy from classla_coref.hosts.parser import Parser

LONGEST_PIECE = 1500  # words; it bounds the memory of one training step
EXCERPT_LENGTHS = (2, 3, 1, 4, 2, 6)  # sentences

Versions = list[Document]  # one document under different trees; the last are those that users will bring


@dataclass(frozen=True)
class Data:
    train: list[Path]
    dev: Path
    extra: list[Path] = field(default_factory=list)  # labelled by a model
    lang: str = "hr"
    classla_dir: Path | None = None
    encoding: str | None = None

    def read(self, paths: list[Path], reparse: bool = True) -> list[Versions]:
        return read_corpus(paths, self.lang, classla_dir=self.classla_dir, reparse=reparse, encoding=self.encoding)

    def read_dev(self) -> list[Document]:
        return [versions[-1] for versions in self.read([self.dev])]


def read_corpus(
    paths: list[Path], lang: str, *, classla_dir: Path | None = None, reparse: bool = True, encoding: str | None = None
) -> list[Versions]:
    """Each document under its own trees, if it has them, and under the parser's, if the language has one at hand."""
    documents = []
    for path in paths:
        found = list(formats.read_path(path, None, encoding))
        if not any(len(entity.mentions) > 1 for document in found for entity in document.entities):
            raise CorefError(f"{path} has no coreference to learn from; give files whose entities are labelled")
        _add_types(found, path)
        documents += [document for document in found if document.sentences]
    reparse = reparse and bool(classla_dir or languages.get(lang).bundled_parser)
    corpus = [
        [document, stretch(document, 0, len(document.sentences))] if document.has_trees and reparse else [document]
        for document in documents
    ]
    if unparsed := [versions[-1] for versions in corpus if len(versions) > 1 or not versions[0].has_trees]:
        Parser(lang, classla_dir).parse(unparsed)
        for document in unparsed:
            find_heads(document)
    return corpus


def _add_types(documents: list[Document], path: Path) -> None:
    table = path.with_name(path.name.removesuffix(".gz").removesuffix(".xz")).with_suffix(".entities.tsv")
    if not table.is_file():
        return
    rows = csv.DictReader(io.StringIO(formats.decode(table.read_bytes())), delimiter="\t", quoting=csv.QUOTE_NONE)
    if not {"document", "entity", "type"} <= set(rows.fieldnames or ()):
        raise CorefError(f"{table}, line 1: expected the tab-separated columns document, entity and type")
    types = {}
    for row in rows:
        label = (row["type"] or "").strip().lower()
        if label and label not in TYPES:
            raise CorefError(f"{table}, line {rows.line_num}: the type '{label}' is not one of {', '.join(TYPES)}")
        types[row["document"], row["entity"]] = label
    for document in documents:
        for entity in document.entities:
            entity.type = types.get((document.id, entity.id)) or entity.type


def pieces(document: Document) -> Iterator[Document]:
    """A long document as several of like length."""
    total = sum(len(sentence.words) for sentence in document.sentences)
    if total <= LONGEST_PIECE:
        yield document
        return
    size = total / -(-total // LONGEST_PIECE)
    start = words = 0
    for end, sentence in enumerate(document.sentences, 1):
        words += len(sentence.words)
        if words >= size or end == len(document.sentences):
            yield stretch(document, start, end)
            start, words = end, 0


def excerpts(document: Document) -> Iterator[Document]:
    """Runs of a few sentences that stand on their own, like the short texts that users try."""
    named, mentioned = defaultdict(set), defaultdict(set)  # each sentence's entities, of those that have a noun
    for entity in document.entities:
        nouns = [m for m in entity.mentions if not m.is_zero and m.head.upos in ("NOUN", "PROPN", "ADJ")]
        for mention in nouns:
            named[mention.sentence].add(entity)
        for mention in entity.mentions if nouns else ():
            mentioned[mention.sentence].add(entity)
    start = 0
    for length in cycle(EXCERPT_LENGTHS):
        if start >= len(document.sentences):
            return
        run = range(start, start + length)
        if all(any(entity in named[other] for other in run) for number in run for entity in mentioned[number]):
            yield stretch(document, start, start + length)
            start += length
        else:
            start += 1


def stretch(document: Document, start: int, end: int) -> Document:
    """These sentences and their mentions, on nodes of their own."""
    sentences = document.sentences[start:end]
    nodes = {
        node: replace(node, sentence=node.sentence - start, misc=dict(node.misc))
        for sentence in sentences
        for node in sentence.nodes
    }

    def moved(mention: Mention) -> Mention:
        mention = copy.copy(mention)
        mention.nodes, mention.head = tuple(nodes[node] for node in mention.nodes if node in nodes), nodes[mention.head]
        return mention

    entities = [
        Entity([moved(mention) for mention in entity.mentions if mention.head in nodes], type=entity.type)
        for entity in document.entities
    ]
    return replace(
        document,
        sentences=[
            replace(s, words=[nodes[word] for word in s.words], empty_nodes=[nodes[node] for node in s.empty_nodes])
            for s in sentences
        ],
        entities=[entity for entity in entities if entity.mentions],
    )
