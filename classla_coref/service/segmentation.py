"""UDPipe's ways of giving sentences and tokens in plain text."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import groupby

from classla_coref.document import Document, Node, Sentence


def horizontal(text: str) -> Document:
    """A sentence a line, with spaces between the tokens. A no-break space stands for a space inside a token."""
    lines = (re.findall(r"[^ \t]+", line) for line in text.splitlines())
    return _document([form.replace("\xa0", " ") for form in forms] for forms in lines)


def vertical(text: str) -> Document:
    """A token a line, in the first column, and a blank line after each sentence."""
    forms = (line.partition("\t")[0].strip() for line in text.splitlines())
    return _document(list(group) for _, group in groupby(forms, key=bool))


def _document(sentences: Iterable[list[str]]) -> Document:
    document = Document()
    for forms in sentences:
        if kept := [form.strip() for form in forms if form.strip()]:
            index = len(document.sentences)
            document.sentences.append(Sentence([Node(index, number, form) for number, form in enumerate(kept, 1)]))
    document.build_text()
    return document


def split_at_lines(document: Document) -> None:
    """Make each line of a tokenised text one sentence."""
    breaks = [match.start() for match in re.finditer(r"[\r\n]", document.text)]
    lines = groupby(document.words(), key=lambda word: bisect(breaks, word.start_char))
    document.sentences = [Sentence(list(words)) for _, words in lines]
    for index, sentence in enumerate(document.sentences):
        for number, word in enumerate(sentence.words, 1):
            word.sentence, word.id = index, number


def add_token_ranges(document: Document) -> None:
    for word in document.words():
        word.misc["TokenRange"] = f"{word.start_char}:{word.end_char}"
