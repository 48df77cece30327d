"""For formats that have a text and tokens in it, where CoNLL-U has `SpaceAfter` and `# newpar`."""

from itertools import pairwise

from classla_coref.document import Document, Node, Sentence


def add_word(document: Document, form: str, *, starts_sentence: bool = False) -> Node:
    if starts_sentence or not document.sentences:
        document.sentences.append(Sentence([]))
    words = document.sentences[-1].words
    words.append(Node(len(document.sentences) - 1, len(words) + 1, form))
    return words[-1]


def mark_spacing(document: Document) -> None:
    """Note in MISC and comments what the offsets say."""
    for left, right in pairwise(document.words()):
        if left.end_char == right.start_char:
            left.misc["SpaceAfter"] = "No"
        elif right.id == 1 and "\n" in document.text[left.end_char : right.start_char]:
            document.sentences[right.sentence].comments.append("# newpar")


def text_with_ranges(document: Document) -> tuple[str, dict[Node, tuple[int, int]]]:
    """A text in which each word has a range of its own that spells its form.

    That is the document's text, unless it has multi-word tokens or words that preparation joined.
    """
    parts: list[str] = []
    ranges = {}
    length = copied = 0
    for word in document.words():
        gap = document.text[copied : word.start_char] if word.start_char >= copied else " "
        parts += gap, word.form
        ranges[word] = length + len(gap), length + len(gap) + len(word.form)
        length, copied = ranges[word][1], word.end_char
    return "".join(parts) + document.text[copied:], ranges
