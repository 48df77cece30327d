"""Mends text before classla sees it, and keeps the user's offsets."""

from collections.abc import Callable

from classla_coref.document import Document, Node, Sentence
from classla_coref.languages import Language
from classla_coref.preparation.limits import check_size


def prepare(document: Document, language: Language, split: Callable[[str], list[list[str]]]) -> None:
    check_size(document)
    end = 0
    for index, forms in enumerate(split(document.text)):
        words = []
        for number, form in enumerate(forms, 1):
            start = document.text.index(form, end)
            end = start + len(form)
            words.append(Node(index, number, form, start_char=start, end_char=end))
            if document.text[end : end + 1].strip():
                words[-1].misc["SpaceAfter"] = "No"
        document.sentences.append(Sentence(words))


def mend_tokens(document: Document, language: Language) -> None:
    check_size(document)
