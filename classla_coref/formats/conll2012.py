"""CoNLL-2012: document, part, word number, form, tag, parse, lemma, frameset, sense, speaker, names, ..., mentions.

Scorers' own files have fewer columns, so only the last is relied on. The sense column has the zeros.
Blanks part the columns, so a blank within a form is written as a no-break space.
"""

import re

from classla_coref.document import Document
from classla_coref.errors import FormatError
from classla_coref.formats import columns, semeval
from classla_coref.formats.base import Chunk, Format
from classla_coref.formats.tokens import add_word
from classla_coref.formats.trees import UPOS

# The `source` of a file made only for the reference scorer, which ignores forms, so that they may be anything.
POSITIONS_ONLY = "positions only"

_NAME = re.compile(r"\((.*)\);?\s*(?:part\s+0*([0-9]*))?")
_PART = re.compile(r"(.+)\.part([1-9][0-9]{0,2})")
_BLANKS = re.compile("[ \t]+")
_FULL_ROW = 12


def parse(chunk: Chunk) -> Document:
    name = _NAME.fullmatch(chunk.id)
    document = Document(id=name[1] + (f".part{name[2]}" if name[2] else "") if name else chunk.id)
    rows: list[columns.Row] = []
    for number, line, starts in columns.numbered_rows(chunk):
        cells = [cell.replace("\xa0", " ") for cell in _BLANKS.split(line)]
        if not rows and not name and cells[0] == "1" and len(cells) >= semeval.COLUMNS:
            return semeval.parse(chunk)  # such files end in .conll too
        if len(cells) == 2:
            cells[1:1] = "0", "0", "_"
        if len(cells) < 5 or not cells[2].isdecimal() or not cells[3].strip():
            hint = "; if this is CoNLL-U, give --from conllu" if len(cells) == 10 else ""
            raise FormatError(f"expected a document, part, word number, form and mentions: {line[:40]!r}{hint}", number)
        word = add_word(document, cells[3], starts_sentence=starts)
        rows.append(columns.Row(word, number, cells[-1]))
        if len(cells) <= 5:
            document.source = POSITIONS_ONLY
        elif len(cells) >= _FULL_ROW:
            tag, word.lemma, speaker = ("" if cells[at] in ("-", "_") else cells[at] for at in (4, 6, 9))
            word.upos, word.xpos = (tag, "") if tag in UPOS else ("", tag)
            rows[-1].zeros = cells[8]
            if speaker and word.id == 1:
                document.sentences[-1].comments.append(f"# speaker = {speaker}")
    document.entities = columns.read_entities(rows)
    document.build_text()
    return document


def write(document: Document, number: int = 1) -> str:
    coreference, zeros = columns.coreference_columns(columns.writable_entities(document))
    id = " ".join(document.id.split()) or f"d{number}"
    name, part = (match[1], int(match[2])) if (match := _PART.fullmatch(id)) else (id, 0)
    lines = [f"#begin document ({name}); part {part:03}"]
    start = f"{_cell(name.lstrip('#'))}\t{part}"
    for sentence in document.sentences:
        speaker = _cell(sentence.comment("speaker") or "")
        for word in sentence.words:
            tags = f"{_cell(word.form)}\t{_cell(word.upos or word.xpos)}\t*\t{_cell(word.lemma)}"
            marks = f"{zeros.get(word, '-')}\t{speaker}\t*\t{coreference.get(word, '-')}"
            lines.append(f"{start}\t{word.id - 1}\t{tags}\t-\t{marks}")
        lines.append("")
    return "\n".join([*lines, "#end document\n"])


def _cell(text: str) -> str:
    return "\xa0".join(text.split()) or "-"


FORMAT = Format(
    "conll2012",
    ".conll",
    "text/plain",
    columns.split,
    parse,
    write,
    dropped=columns.dropped("lemmas", "tags", "speakers"),
    also=(".gold_conll", ".v4_gold_conll", ".v4_auto_conll"),
    other_extensions=(".key", ".response"),
)
