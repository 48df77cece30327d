"""SemEval-2010 Task 1: 17 or more columns with tabs between them; `_` is no value.

Lemma, tag, features, head and relation each have a gold and a predicted column: we read the gold one where it is
filled, and write both. NE has the mentions' types, and PPRED the zeros.
"""

import re

from classla_coref.document import TYPES, Document, Entity, Node
from classla_coref.errors import FormatError
from classla_coref.formats import columns
from classla_coref.formats.base import Chunk, Format
from classla_coref.formats.tokens import add_word
from classla_coref.formats.trees import UPOS, check_tree

COLUMNS = 17
_TYPE, _ZEROS = 12, 15


def parse(chunk: Chunk) -> Document:
    document = Document(id=chunk.id)
    rows: list[columns.Row] = []
    types = []
    for number, line, starts in columns.numbered_rows(chunk):
        cells = line.split("\t") if "\t" in line else line.split()
        if len(cells) < COLUMNS or not cells[1].strip():
            raise FormatError(f"expected a word in {COLUMNS} or more columns, found {len(cells)} columns", number)
        word = add_word(document, cells[1], starts_sentence=starts or cells[0] == "1")
        word.lemma, tag, word.feats, head, word.deprel = (_value(*cells[at : at + 2]) for at in range(2, 12, 2))
        word.upos, word.xpos = (tag, "") if tag in UPOS else ("", tag)
        if not re.fullmatch("[0-9]{0,8}", head):
            raise FormatError(f"HEAD must be a word's number or _, not {head[:20]!r}", number)
        word.head = int(head) if head else None
        rows.append(columns.Row(word, number, cells[-1], cells[_ZEROS]))
        types.append((cells[_TYPE], number))
    lines = {row.word: row.line for row in rows}
    for sentence in document.sentences:
        check_tree(sentence.words, [lines[word] for word in sentence.words])
    document.entities = columns.read_entities(rows)
    type_of = {(rows[first].word, rows[last].word): label for label, first, last in columns.spans(types)}
    for entity in document.entities:
        labels = (type_of.get((m.nodes[0], m.nodes[-1])) for m in entity.mentions if not m.is_zero)
        entity.type = next(filter(None, labels), None)
    document.build_text()
    return document


def _value(gold: str, predicted: str) -> str:
    return gold if gold != "_" else predicted if predicted != "_" else ""


def write(document: Document, number: int = 1) -> str:
    entities = columns.writable_entities(document)
    coreference, zeros = columns.coreference_columns(entities)
    types = columns.brackets(_typed_spans(entities))
    name = " ".join(document.id.split()) or f"d{number}"
    lines = [f"#begin document {name}"]
    for sentence in document.sentences:
        for word in sentence.words:
            head = "" if word.head is None else str(word.head)
            values = word.form, word.lemma, word.upos or word.xpos, word.feats, head, word.deprel
            form, *tags = (" ".join(value.split()) or "_" for value in values)
            marks = types.get(word, "_"), "_", "_", zeros.get(word, "_"), coreference.get(word, "_")
            lines.append("\t".join([str(word.id), form, *(f"{tag}\t{tag}" for tag in tags), *marks]))
        lines.append("")
    return "\n".join([*lines, f"#end document {name}\n"])


def _typed_spans(entities: list[Entity]) -> list[tuple[str, tuple[Node, ...]]]:
    """A mention to carry each entity's type. Brackets of one label cannot overlap, and a zero has none of its own."""
    spans = []
    taken: set[tuple[str, Node]] = set()
    for entity in entities:
        for mention in entity.mentions if entity.type in TYPES else ():
            # A one-word mention, as (person), is safe even within another.
            marks = {(str(entity.type), word) for word in mention.nodes if len(mention.nodes) > 1}
            if not mention.is_zero and not marks & taken:
                taken |= marks
                spans.append((str(entity.type), mention.nodes))
                break
    return spans


def _dropped(document: Document) -> set[str]:
    lost = columns.dropped("types", "lemmas", "tags", "features", "trees")(document)
    if len(_typed_spans(columns.writable_entities(document))) < sum(bool(e.type) for e in document.entities):
        lost.add("some types")
    return lost


FORMAT = Format("semeval", ".semeval", "text/plain", columns.split, parse, write, dropped=_dropped)
