"""Mends the tokeniser's sentence ends: around quotation marks, dashes and abbreviations, and in endless sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from classla_coref.languages.orthography import Orthography
from classla_coref.preparation.limits import PARSED_WORDS

DASHES = frozenset({"-", "--", "---", "–", "—", "―", "‒", "−"})
_OPENERS = DASHES | {'"', "'", "(", "["}


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    starts_sentence: bool  # in the tokeniser's view


def is_terminal(word: str) -> bool:
    return word[0] in ".!?…"


def free_full_stops(tokens: list[Token], orthography: Orthography) -> Iterator[Token]:
    """`Pomogli smo im.` ends with a pronoun, not with a numeral."""
    pattern = orthography.false_abbreviations
    for token in tokens:
        if token.text[-1] == "." and pattern and pattern.fullmatch(token.text):
            yield Token(token.text[:-1], token.start, token.end - 1, token.starts_sentence)
            token = Token(".", token.end - 1, token.end, False)
        yield token


def join_abbreviations(tokens: Iterable[Token], abbreviations: frozenset[str]) -> list[Token]:
    """Give `okr.` its full stop, and let the sentence go on."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and token.text == "." and last.end == token.start and _abbreviation(last.text) in abbreviations:
            last.text, last.end = last.text + ".", token.end
            continue
        if last and last.text.endswith(".") and _abbreviation(last.text[:-1]) in abbreviations:
            token.starts_sentence = False
        joined.append(token)
    return joined


def _abbreviation(word: str) -> str:
    return word.rpartition("-")[2].lower()  # I-okr., the first defendant


def split_sentences(tokens: list[Token], orthography: Orthography) -> Iterator[list[Token]]:
    """The sentences of one paragraph."""
    closing = _closing_marks(tokens)
    starts = [index for index in range(1, len(tokens)) if _starts_sentence(tokens, index, closing, orthography)]
    for start, end in pairwise([0, *starts, len(tokens)]):
        while end - start > PARSED_WORDS:
            cut = _best_cut(tokens, start)
            yield tokens[start:cut]
            start = cut
        yield tokens[start:end]


def _closing_marks(tokens: list[Token]) -> set[int]:
    """Spacing tells a closing quotation mark from an opening one; where it does not, they take turns."""
    closing = set()
    is_open = {'"': False, "'": False}
    for index, token in enumerate(tokens):
        if token.text in is_open:
            touches_left = index > 0 and tokens[index - 1].end == token.start
            touches_right = index + 1 < len(tokens) and tokens[index + 1].start == token.end
            closes = touches_left if touches_left != touches_right else is_open[token.text]
            is_open[token.text] = not closes
            if closes:
                closing.add(index)
        elif token.text in (")", "]"):
            closing.add(index)
    return closing


def _starts_sentence(tokens: list[Token], index: int, closing: set[int], orthography: Orthography) -> bool:
    if index in closing:
        return False
    last = index - 1
    while last in closing and last > max(index - 4, 0):
        last -= 1
    first = index
    while tokens[first].text in _OPENERS and first < min(index + 3, len(tokens) - 1):
        first += 1
    before, word = tokens[last].text, tokens[first].text
    if tokens[index].starts_sentence:
        # In text that was in capitals, the tokeniser took every word for a sentence's first.
        return not (word[0].islower() and not is_terminal(before)) and not _names_law(tokens, index, orthography)
    if not word[0].isupper():
        return False
    if tokens[index - 1].text == ")" and tokens[max(last - 1, 0)].text == "(":  # (!) and (...)
        return False
    ends_with_year = before[-1] == "." and before[:-1].isdigit() and len(before) == 5
    is_quoted = tokens[index - 1].text == '"'
    return is_terminal(before) or (ends_with_year and (is_quoted or tokens[index].text in DASHES - {"-"}))


def _names_law(tokens: list[Token], index: int, orthography: Orthography) -> bool:
    """čl. 230. Kaznenog zakona; st. 12. ZKP-a"""
    word = tokens[index].text
    return (
        tokens[index - 1].text[0].isdigit()
        and any(token.text.lower() in orthography.numbered for token in tokens[max(index - 4, 0) : index - 1])
        and (word[:2].isupper() or (len(word) > 4 and word.endswith(orthography.genitive_endings)))
    )


def _best_cut(tokens: list[Token], start: int) -> int:
    """After the strongest punctuation mark that leaves at least a quarter of the longest sentence."""

    def strength(cut: int) -> int:
        mark = tokens[cut - 1].text
        return 3 if is_terminal(mark) else 2 if mark in (";", ":") else 1 if mark == "," else 0

    return max(range(start + PARSED_WORDS, start + PARSED_WORDS // 4, -1), key=strength)
