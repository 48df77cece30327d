"""WebAnno TSV 3, for INCEpTION's built-in coreference layer.

Each word of a mention has `label[chain]` and `label->chain-link`. The layer has no other features, so the first label
carries the kind, the head's place and, on an entity's first mention, its name and type. Offsets count UTF-16 units.
"""

import re
from collections import defaultdict
from itertools import zip_longest

from classla_coref.document import Document, Entity, Mention, Node, in_order
from classla_coref.errors import FormatError
from classla_coref.formats import attributes, losses
from classla_coref.formats.base import Chunk, Format
from classla_coref.formats.spans import HeadlessMention, span_mention
from classla_coref.formats.tokens import add_word, mark_spacing, text_with_ranges
from classla_coref.formats.zeros import on_words

_HEADER = """#FORMAT=WebAnno TSV 3.3
#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType

"""
_ROW = re.compile(r"([0-9]+)-[0-9]+(\.[0-9]+)?\t([0-9]{1,10})-([0-9]{1,10})\t")
_STACKED = re.compile(r"(?:\\.|[^|\\])+")
_LINK = re.compile(r"->([0-9]+)-([0-9]+)$")
_CHAIN = re.compile(r"\[[0-9]+\]$")
_LONGEST_GAP = 1000  # of blanks for text that the file does not have; an offset must not claim all memory
_LETTERS = {"\t": "t", "\n": "n", "\r": "r"}
_CONTROLS = {letter: control for control, letter in _LETTERS.items()}
_RESERVED_IN_VALUES = re.compile(r"[\\\[\]|_;*\t\n\r]|->")
_RESERVED_IN_TEXT = re.compile(r"[\\\t\r]")

Links = dict[tuple[str, str], tuple[str, list[Node]]]  # by chain and link: the label and the words


def parse(chunk: Chunk) -> Document:
    lines = re.split(r"\r\n|\r|\n", chunk.text)
    columns = _chain_columns(lines)
    document = Document()
    text = _Text()
    links: Links = {}
    sentence, word = None, None
    for number, line in enumerate(lines, 1):
        if line.startswith("#Text="):
            text.lines.append(_unescape(line[6:]))
        elif line.startswith("#Sentence.id="):
            text.sentence_id = "_".join(line.partition("=")[2].split())
        elif line.strip() and line[0] != "#":
            row, cells = _ROW.match(line), line.split("\t")
            if not row or (row[2] and word is None):
                raise FormatError(f"expected a row such as 1-1, 0-3, Ana, with tabs: {line[:40]!r}", number)
            if not row[2]:  # a row such as 1-3.1 is part of a word, and we take the whole word
                word = add_word(document, cells[2], starts_sentence=row[1] != sentence)
                sentence = row[1]
                text.place(document, word, int(row[3]), int(row[4]), number)
            if columns and word:
                _read_links(cells, columns, word, links, number)
    document.text = "".join(text.parts)
    mark_spacing(document)
    entities: dict[str, Entity] = defaultdict(lambda: Entity([]))
    for (chain, _), (label, words) in links.items():
        entities[chain].mentions.append(_mention(label, words, entities[chain]))
    document.entities = in_order(list(entities.values()))
    return document


def _chain_columns(lines: list[str]) -> tuple[int, int] | None:
    """The columns of the links and of the labels, in the chain layer named for coreference, or the first."""
    if not next(filter(str.strip, lines), "").startswith("#FORMAT=WebAnno TSV 3"):
        raise FormatError("a WebAnno file begins with #FORMAT=WebAnno TSV 3; for another format, give --from", 1)
    layers = []
    column = 3
    for number, line in enumerate(lines, 1):
        if line.startswith(("#T_SP=", "#T_CH=", "#T_RL=")):
            name, *features = line.rstrip().rstrip("|").split("|")
            if name.startswith("#T_CH="):
                if not {"referenceRelation", "referenceType"} <= set(features):
                    raise FormatError("a chain layer needs referenceRelation and referenceType", number)
                found = column + features.index("referenceRelation"), column + features.index("referenceType")
                layers.append(("coref" not in name.lower(), found))
            column += len(features) or 1
    return min(layers)[1] if layers else None


class _Text:
    """The document's text, rebuilt from the words. The file does not record what stands between sentences."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.lines: list[str] = []  # of the coming sentence
        self.sentence_id = ""
        self._sentence = b""
        self._sentence_start = self._units = self._length = 0

    def place(self, document: Document, word: Node, start: int, end: int, line: int) -> None:
        if _units(word.form) != end - start:
            word.form = _unescape(word.form)
        if start < self._units or end <= start or not word.form.strip():
            raise FormatError(f"the word at {start}-{end} is blank, or does not follow the word before it", line)
        if word.id == 1:
            self._sentence, self._sentence_start, self.lines = "\n".join(self.lines).encode("utf-16-le"), start, []
            if self.sentence_id:
                document.sentences[-1].comments.append(f"# sent_id = {self.sentence_id}")
                self.sentence_id = ""
        first, last = (2 * max(at - self._sentence_start, 0) for at in (self._units, start))
        gap = self._sentence[first:last].decode("utf-16-le", "replace")
        if _units(gap) != start - self._units or any(map(str.isalnum, gap)):
            gap = " " * min(start - self._units, _LONGEST_GAP)
        self.parts += gap, word.form
        word.start_char = self._length + len(gap)
        word.end_char = self._length = word.start_char + len(word.form)
        self._units = end


def _read_links(cells: list[str], columns: tuple[int, int], word: Node, links: Links, line: int) -> None:
    if len(cells) <= max(columns):
        raise FormatError(f"the header asks for {max(columns) + 1} columns, and this row has {len(cells)}", line)
    relations, labels = (cells[column].strip() for column in columns)
    if relations == "_":
        return
    for relation, label in zip_longest(_STACKED.findall(relations), _STACKED.findall(labels), fillvalue="*"):
        if not (link := _LINK.search(relation)):
            raise FormatError(f"expected a link such as *->1-2, found {relation[:40]!r}", line)
        words = links.setdefault((link[1], link[2]), (_CHAIN.sub("", label), []))[1]
        if not words or words[-1] is not word:
            words.append(word)


def _mention(label: str, words: list[Node], entity: Entity) -> Mention:
    pairs = [] if label in ("*", "_") else attributes.unpack_label(_unescape(label))
    heads = {("head", str(place)): word for place, word in enumerate(words, 1)}
    mention = span_mention(words, next((heads[pair] for pair in pairs if pair in heads), None))
    attributes.apply([pair for pair in pairs if pair not in heads], entity, mention)
    return mention


def write(document: Document, number: int = 1) -> str:
    text, ranges = text_with_ranges(document)
    marks: dict[Node, list[tuple[str, str]]] = defaultdict(list)
    for chain, entity in enumerate(on_words(document, gaps=False), 1):
        for link, mention in enumerate(entity.mentions, 1):
            pairs = attributes.of_mention(mention) + (attributes.of_entity(entity) if link == 1 else [])
            if len(mention.nodes) > 1 and not isinstance(mention, HeadlessMention):
                pairs.append(("head", str(mention.nodes.index(mention.head) + 1)))
            label = _escape(attributes.label(pairs)) or "*"
            for word in mention.nodes:
                marks[word].append((f"*->{chain}-{link}", f"{label}[{chain}]"))
    lines = [_HEADER]
    units = counted = 0
    for index, sentence in enumerate(document.sentences, 1):
        if id := sentence.comment("sent_id"):
            lines.append(f"#Sentence.id={' '.join(id.split())}")
        covered = text[ranges[sentence.words[0]][0] : ranges[sentence.words[-1]][1]]
        lines += (f"#Text={_escape(line, _RESERVED_IN_TEXT)}" for line in covered.split("\n"))
        for word in sentence.words:
            start = units + _units(text[counted : ranges[word][0]])
            units, counted = start + _units(word.form), ranges[word][1]
            cells = ["|".join(column) for column in zip(*marks[word], strict=True)] if word in marks else ["_", "_"]
            lines.append(f"{index}-{word.id}\t{start}-{units}\t{_escape(word.form)}\t{cells[0]}\t{cells[1]}\t")
        lines.append("")
    return "\n".join(lines)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _escape(text: str, reserved: re.Pattern[str] = _RESERVED_IN_VALUES) -> str:
    return reserved.sub(lambda match: "\\" + _LETTERS.get(match[0], match[0]), text)


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: _CONTROLS.get(match[1], match[1]), text)


FORMAT = Format(
    "webanno",
    ".tsv",
    "text/tab-separated-values",
    parse=parse,
    write=write,
    dropped=losses.all_but("names", "types", "kinds", "heads", "mention attributes", "spacing", "sentence ids"),
    one_document=True,
)
