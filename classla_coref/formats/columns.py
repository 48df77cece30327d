"""What CoNLL-2012 and SemEval-2010 share: a word a line between `#begin document` and `#end document`.

The last column has the mentions: `(3` opens one of entity 3, and `3)` closes it. Neither format has zeros, and rows for
them would shift the words for other scorers; so a zero is a mention on its predicate, and a column that is otherwise
empty names its entity, as in `zero:3`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from classla_coref.document import Document, Entity, Node, in_order
from classla_coref.errors import FormatError
from classla_coref.formats import corefud, losses
from classla_coref.formats.base import Chunk, check_nesting, check_size
from classla_coref.formats.spans import span_mention
from classla_coref.formats.zeros import on_words

_BEGIN = re.compile(r"#\s*begin document\s*(.*)")
_END = re.compile(r"#\s*end document")
_BRACKET = re.compile(r"\(([^()|]+)(\))?|([^()|]+)\)|\||(.)")


@dataclass(slots=True)
class Row:
    word: Node
    line: int
    brackets: str
    zeros: str = ""


def split(lines: Iterable[str]) -> Iterator[Chunk]:
    chunk, size = Chunk(""), 0
    kept: list[str] = []
    begun = False
    for number, line in enumerate(lines, 1):
        line = line.rstrip().lstrip("\ufeff \t")
        begin, end = (_BEGIN.match(line), _END.match(line)) if line[:1] == "#" else (None, None)
        if begin or end:
            if begun:
                chunk.text = "\n".join(kept)
                yield chunk
            chunk, kept, size, begun = Chunk("", number + 1, begin[1] if begin else ""), [], 0, bool(begin)
        else:
            kept.append(line)
            begun = begun or line[:1] not in ("", "#")
            size += len(line)
            check_size(size)
    if begun:
        chunk.text = "\n".join(kept)
        yield chunk


def numbered_rows(chunk: Chunk) -> Iterator[tuple[int, str, bool]]:
    """Each word's line number, its line, and whether it starts a sentence."""
    starts = True
    for number, line in enumerate(chunk.text.split("\n"), chunk.line):
        if not line:
            starts = True
        elif line[0] != "#":
            yield number, line, starts
            starts = False


def spans(cells: Iterable[tuple[str, int]]) -> Iterator[tuple[str, int, int]]:
    """The label, first row and last row of each pair of brackets in a column, in the order in which they open."""
    found: list[tuple[str, int, int]] = []
    opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for place, (cell, line) in enumerate(cells):
        for opening, closes, closing, stray in _BRACKET.findall(cell) if cell not in ("-", "_", "*") else ():
            if stray:
                raise FormatError(f"expected brackets such as (3, 3) or (3), or -, but found {cell[:40]!r}", line)
            if opening:
                if not closes:
                    opened[opening].append((len(found), line))
                found.append((opening, place, place))
            elif closing:
                if not opened[closing]:
                    raise FormatError(f"'{closing})' closes a mention that is not open", line)
                at, _ = opened[closing].pop()
                found[at] = closing, found[at][1], place
    for label, stack in opened.items():
        if stack:
            raise FormatError(f"the mention '({label}' is never closed", stack[0][1])
    return iter(found)


def read_entities(rows: list[Row]) -> list[Entity]:
    entities: dict[str, Entity] = defaultdict(lambda: Entity([]))
    words = [row.word for row in rows]
    zeros = {at: row.zeros[5:].split(";") for at, row in enumerate(rows) if row.zeros.startswith("zero:")}
    covered = 0
    for label, first, last in spans((row.brackets, row.line) for row in rows):
        covered += last + 1 - first
        check_nesting(covered, len(rows), rows[first].line)
        mention = span_mention(words[first : last + 1])
        if first == last and label in zeros.get(first, ()):
            zeros[first].remove(label)
            mention.kind = "zero"
        entities[label].mentions.append(mention)
    return in_order(list(entities.values()))


def writable_entities(document: Document) -> list[Entity]:
    return corefud.allowed(on_words(document, gaps=False))[0]


def dropped(*held: str) -> Callable[[Document], set[str]]:
    def lost(document: Document) -> set[str]:
        forbidden = corefud.allowed(on_words(document, gaps=False))[1] - {"SplitAnte links with one antecedent"}
        return losses.all_but(*held)(document) | forbidden

    return lost


def brackets(labelled: Iterable[tuple[str, tuple[Node, ...]]]) -> dict[Node, str]:
    marks: dict[Node, list[tuple[int, int, str]]] = defaultdict(list)
    for label, words in labelled:
        if len(words) == 1:
            marks[words[0]].append((1, 0, f"({label})"))
        else:
            marks[words[0]].append((0, -len(words), f"({label}"))
            marks[words[-1]].append((2, len(words), f"{label})"))
    return {word: "|".join(mark for *_, mark in sorted(found)) for word, found in marks.items()}


def coreference_columns(entities: list[Entity]) -> tuple[dict[Node, str], dict[Node, str]]:
    """Each word's brackets, and its note of zeros."""
    mentions = [(str(number), mention) for number, entity in enumerate(entities) for mention in entity.mentions]
    zeros: dict[Node, str] = {}
    for label, mention in mentions:
        if mention.is_zero:
            zeros[mention.head] = f"{zeros[mention.head]};{label}" if mention.head in zeros else f"zero:{label}"
    return brackets((label, mention.nodes) for label, mention in mentions), zeros
