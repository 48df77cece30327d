"""Reading CoNLL-U, a document at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from classla_coref.document import Document, Misc, MultiwordToken, Node, Sentence
from classla_coref.errors import FormatError
from classla_coref.formats import corefud
from classla_coref.formats.base import Chunk, check_size
from classla_coref.formats.trees import check_tree

# CoNLL-U demands a tree; this comment marks the stand-in that we write for a sentence without one.
PLACEHOLDER = "# tree = placeholder"

_NEWDOC = re.compile(r"#\s*newdoc(?:\s+id\s*=(.*)|\s.*)?$")
_DECLARATION = re.compile(r"#\s*global\.Entity\s*=(.*)")
_RANGE_OR_EMPTY = re.compile(r"([0-9]{1,9})([-.])([0-9]{1,9})")


@dataclass(slots=True)
class Opening:
    """How the document began in its file, so that it can be written the same way."""

    newdoc: str = ""  # the whole line
    id: str = ""
    comments_before: int = 0


def read(lines: Iterable[str]) -> Iterator[Document]:
    return map(parse, split(lines))


def split(lines: Iterable[str]) -> Iterator[Chunk]:
    kept: list[str] = []
    chunk = Chunk("", header=corefud.FIELDS)
    size = body = 0  # `body` counts the lines up to the last word; comments after it belong to what follows
    for line in lines:
        line = line.rstrip().lstrip("\ufeff ")
        if line.startswith("#"):
            if newdoc := _NEWDOC.match(line):
                if body:
                    chunk.text = "\n".join(kept[:body])
                    yield chunk
                    chunk, kept = Chunk("", chunk.line + body, header=chunk.header), kept[body:]
                    size = body = 0
                chunk.id = (newdoc[1] or "").strip()
            elif not body and (declaration := _DECLARATION.match(line)):
                chunk.header = declaration[1].strip()
        elif line:
            body = len(kept) + 1
        kept.append(line)
        size += len(line)
        check_size(size)
    if body:
        chunk.text = "\n".join(kept[:body])
        yield chunk


def parse(chunk: Chunk) -> Document:
    opening = Opening(id=chunk.id)
    document = Document(id=chunk.id, source=opening)
    decoder = corefud.Decoder(chunk.header)
    comments: list[str] = []
    rows: list[str] = []
    for number, line in enumerate([*chunk.text.split("\n"), ""], chunk.line):
        if line and line[0] != "#":
            rows.append(line)
            continue
        if rows:
            document.sentences.append(_sentence(len(document.sentences), comments, rows, number - len(rows), decoder))
            comments, rows = [], []
        if _NEWDOC.match(line):
            opening.newdoc, opening.comments_before = line, len(comments)
        elif declaration := _DECLARATION.match(line):
            decoder.declare(declaration[1].strip())
        elif line:
            comments.append(line)
    document.entities = decoder.entities()
    document.build_text()
    return document


def _sentence(index: int, comments: list[str], rows: list[str], first_line: int, decoder: corefud.Decoder) -> Sentence:
    sentence = Sentence([], comments)
    words = sentence.words
    nodes: list[Node] = []
    lines: list[int] = []
    for line, row in enumerate(rows, first_line):
        columns = row.split("\t")
        if len(columns) != 10:
            raise FormatError(f"expected 10 columns with tabs between them, found {len(columns)}: {row[:40]!r}", line)
        id, form, lemma, upos, xpos, feats, head, deprel, deps, misc = columns
        if not form.strip():
            raise FormatError("the FORM column is empty", line)
        if head != "_" and not (head.isdecimal() and len(head) < 9):
            raise FormatError(f"HEAD must be a word's number or _, not {head[:20]!r}", line)
        node = Node(
            index,
            len(words) + 1,
            form,
            "" if lemma == "_" else lemma,
            "" if upos == "_" else upos,
            "" if xpos == "_" else xpos,
            "" if feats == "_" else feats,
            None if head == "_" else int(head),
            "" if deprel == "_" else deprel,
            "" if deps == "_" else deps,
            {} if misc == "_" else _misc(misc, line),
        )
        if id == str(node.id):
            words.append(node)
        elif not _add_range_or_empty_node(id, node, sentence, line):
            continue
        nodes.append(node)
        lines.append(line)
    if not words or any(token.last > len(words) for token in sentence.multiword_tokens):
        raise FormatError("the sentence ends before the words that it needs", first_line + len(rows) - 1)
    word_lines = [at for node, at in zip(nodes, lines, strict=True) if not node.is_empty] if nodes != words else lines
    check_tree(words, word_lines)
    if PLACEHOLDER in comments:
        _remove_placeholder(sentence)
    decoder.read_sentence(nodes, lines)
    return sentence


def _add_range_or_empty_node(id: str, node: Node, sentence: Sentence, line: int) -> bool:
    """Whether the line was an empty node."""
    match = _RANGE_OR_EMPTY.fullmatch(id)
    first, mark, second = (int(match[1]), match[2], int(match[3])) if match else (0, "", 0)
    tokens, empty = sentence.multiword_tokens, sentence.empty_nodes
    if mark == "-" and first == node.id and second > first and not (tokens and tokens[-1].last >= first):
        if any(key in node.misc for key in corefud.KEYS):
            raise FormatError("coreference belongs on the words of a multi-word token, not on its range", line)
        tokens.append(MultiwordToken(first, second, node.form, node.misc, node.feats))
        return False
    expected = empty[-1].empty_index + 1 if empty and empty[-1].id == first else 1
    if mark == "." and first == node.id - 1 and second == expected:
        node.id, node.empty_index, node.head = first, second, None
        node.form = "" if node.form == "_" else node.form
        empty.append(node)
        return True
    hint = "; is a blank line missing before it?" if id == "1" else ""
    raise FormatError(f"ID {id[:20]!r} is out of order: word {node.id} comes next{hint}", line)


def _misc(column: str, line: int) -> Misc:
    misc: Misc = {}
    for item in column.split("|"):
        key, equals, value = item.partition("=")
        if key not in misc:
            misc[key] = value if equals else None
        elif key in corefud.KEYS:
            raise FormatError(f"MISC has a second {key}=; join the two values", line)
        else:
            misc[item] = None
    return misc


def _remove_placeholder(sentence: Sentence) -> None:
    sentence.comments.remove(PLACEHOLDER)
    # A parser that kept our comment may have put in a real tree since.
    if all((word.head, word.deprel) == placeholder_edge(word) for word in sentence.words):
        for word in sentence.words:
            word.head, word.deprel, word.deps = None, "", ""
            word.upos = "" if word.upos == "X" else word.upos


def placeholder_edge(word: Node) -> tuple[int, str]:
    return (0, "root") if word.id == 1 else (1, "dep")
