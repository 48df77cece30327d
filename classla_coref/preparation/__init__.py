"""Mends text before classla sees it, and keeps the user's offsets.

A `form` is the user's, less what cannot be seen; `misc["CorrectForm"]` is what the models read, where it differs.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from classla_coref.document import Document, Node, Sentence
from classla_coref.languages import Language
from classla_coref.languages.orthography import Orthography
from classla_coref.preparation.case import CaseRestorer
from classla_coref.preparation.characters import normalize, normalize_word
from classla_coref.preparation.diacritics import DiacriticsRestorer
from classla_coref.preparation.limits import TOKEN_CHARACTERS, check_size, check_words
from classla_coref.preparation.offsets import EditedText
from classla_coref.preparation.quotes import straighten
from classla_coref.preparation.script import to_latin, transliterate
from classla_coref.preparation.sentences import Token, free_full_stops, join_abbreviations, split_sentences
from classla_coref.preparation.unwrapping import unwrap
from classla_coref.preparation.vocabulary import vocabulary_of

Tokenizer = Callable[[str], list[list[str]]]  # a line's sentences

_ENDLESS_TOKEN = re.compile(rf"(?<!\S)\S{{{TOKEN_CHARACTERS + 1},}}")
_LINE = re.compile(".+")


def prepare(document: Document, language: Language, tokenize: Tokenizer) -> None:
    """Give sentences to a document that is only text."""
    check_size(document)
    visible = EditedText(document.text)
    normalize(visible)
    _unwrap(visible, language)

    readable = EditedText(visible.text)
    transliterate(readable, language.orthography)
    straighten(readable)
    readable.edit(
        (cut, cut, " ")
        for run in _ENDLESS_TOKEN.finditer(readable.text)
        for cut in range(run.start() + TOKEN_CHARACTERS, run.end(), TOKEN_CHARACTERS)
    )

    paragraphs = list(_tokenize(readable.text, tokenize, language.orthography))
    spellings = [[token.text for token in tokens] for tokens in paragraphs]
    _restore_spelling(spellings, language)
    for tokens, words in zip(paragraphs, spellings, strict=True):
        for token, word in zip(tokens, words, strict=True):
            token.text = word
        _add_paragraph(document, split_sentences(tokens, language.orthography), readable, visible)


def mend_tokens(document: Document, language: Language) -> None:
    """Mend the spelling in a document that has its own tokens and sentences."""
    check_size(document)
    spellings = [
        [to_latin(normalize_word(word.norm or "_"), language.orthography) for word in sentence.words]
        for sentence in document.sentences
    ]
    _restore_spelling(spellings, language)
    for sentence, words in zip(document.sentences, spellings, strict=True):
        for node, word in zip(sentence.words, words, strict=True):
            _set_spelling(node, word)


def _unwrap(text: EditedText, language: Language) -> None:
    def is_word(word: str) -> bool:
        lang = language.bundled_parser
        return lang is not None and to_latin(word.lower(), language.orthography) in vocabulary_of(lang).words

    unwrap(text, lambda word: to_latin(word, language.orthography) in language.orthography.proclitics, is_word)


def _tokenize(text: str, tokenize: Tokenizer, orthography: Orthography) -> Iterator[list[Token]]:
    """Each paragraph's tokens."""
    count = 0
    for line in _LINE.finditer(text):
        tokens, end = [], line.start()
        for sentence in tokenize(line[0]):
            for index, word in enumerate(sentence):
                if (start := text.find(word, end, line.end())) >= 0:
                    end = start + len(word)
                    tokens.append(Token(word, start, end, index == 0))
        check_words(count := count + len(tokens))
        if tokens:
            yield join_abbreviations(free_full_stops(tokens, orthography), _abbreviations(orthography))


@cache
def _abbreviations(orthography: Orthography) -> frozenset[str]:
    tables = [str.maketrans(dict(table)) for table in ({}, *orthography.bare_letters)]
    return frozenset(word.translate(table) for word in orthography.abbreviations for table in tables)


def _restore_spelling(paragraphs: list[list[str]], language: Language) -> None:
    if language.bundled_parser:
        for restorer in _restorers(language.bundled_parser, language.orthography):
            restorer.restore(paragraphs)


@cache
def _restorers(lang: str, orthography: Orthography) -> tuple[DiacriticsRestorer, CaseRestorer]:
    return DiacriticsRestorer(vocabulary_of(lang), orthography), CaseRestorer(vocabulary_of(lang))


def _add_paragraph(
    document: Document, sentences: Iterator[list[Token]], readable: EditedText, visible: EditedText
) -> None:
    comments = ["# newpar"]
    previous: Node | None = None
    previous_end = 0
    for tokens in sentences:
        words: list[Node] = []
        for token in tokens:
            start, end = readable.source_span(token.start, token.end)
            start = max(start, previous_end)  # the tokeniser may cut a letter that became two
            if start >= end:
                continue
            if previous and start == previous_end:
                previous.misc["SpaceAfter"] = "No"
            previous, previous_end = Node(len(document.sentences), len(words) + 1, visible.text[start:end]), end
            previous.start_char, previous.end_char = visible.source_span(start, end)
            _set_spelling(previous, token.text)
            words.append(previous)
        if words:
            document.sentences.append(Sentence(words, comments))
            comments = []


def _set_spelling(word: Node, spelling: str) -> None:
    if spelling != word.norm and "|" not in spelling and "=" not in spelling:  # MISC has no room for those
        word.misc["CorrectForm"] = spelling
