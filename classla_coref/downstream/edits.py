"""Changes to the words of one sentence, and the text that they give. All else stays as it is, to the character."""

from collections import defaultdict
from enum import IntEnum
from typing import NamedTuple

from classla_coref.document import Sentence
from classla_coref.downstream.script import in_script_of
from classla_coref.languages import Language
from classla_coref.preparation.script import to_latin


class Slot(NamedTuple):
    """The place just before or just after a word, which is numbered from 0."""

    word: int
    is_after: bool = False


class Order(IntEnum):
    """Of the words that go into one slot."""

    POSSESSOR = 0
    SUBJECT = 1
    CLITIC = 2
    DATIVE = 3
    OBJECT = 4


class _Piece(NamedTuple):
    gap: str  # the white space before it
    text: str
    is_new: bool = False
    is_preposition: bool = False


class Edits:
    def __init__(self, text: str, sentence: Sentence, language: Language) -> None:
        self._text, self._words, self._language = text, sentence.words, language
        self._inserted: dict[Slot, list[tuple[Order, int, str]]] = defaultdict(list)
        self._replaced: dict[int, str] = {}  # "" removes the word
        self._swallowed: set[int] = set()  # the later words of a replaced range

    def source(self, index: int) -> str:
        """The word as the user wrote it."""
        return self._text[self._words[index].start_char : self._words[index].end_char]

    def is_changed(self, index: int) -> bool:
        return index in self._replaced or index in self._swallowed

    def insert(self, slot: Slot, text: str, order: Order) -> None:
        self._inserted[slot].append((order, len(self._inserted[slot]), text))

    def replace(self, first: int, text: str, last: int | None = None) -> None:
        self._replaced[first] = text
        self._swallowed.update(range(first + 1, (last or first) + 1))

    def remove(self, index: int) -> None:
        self._replaced[index] = ""

    def move(self, index: int, slot: Slot) -> None:
        """Move a clitic, unless it is gone already."""
        if not self.is_changed(index):
            self.insert(slot, self.source(index), Order.CLITIC)
            self.remove(index)

    def result(self) -> str:
        """The new text from the sentence's first character to its last."""
        pieces = self._pieces()
        is_shouted = self._text[self._words[0].start_char : self._words[-1].end_char].isupper()
        written: list[str] = []
        for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
            text = piece.text
            if piece.is_preposition and following and following.is_new:
                text = self._preposition(text, following.text)
            written += piece.gap, text.upper() if is_shouted else text
        return "".join(written)

    def _pieces(self) -> list[_Piece]:
        pieces: list[_Piece] = []
        end = self._words[0].start_char
        left_gap: str | None = None  # of the words just removed
        owes_capital = False
        for index, word in enumerate(self._words):
            # The later words of a multi-word token have no text of their own.
            is_inside = index in self._swallowed or word.start_char < end
            gap = "" if is_inside else self._text[end : word.start_char]
            end = max(end, word.end_char)
            before, after = (sorted(self._inserted.get(Slot(index, side), ())) for side in (False, True))
            own = "" if is_inside else self._replaced.get(index, self.source(index))
            if (before or index in self._replaced) and self._has_opening_capital(index):
                owes_capital = True
                if before and own and self._is_common_word(index):
                    own = own[0].lower() + own[1:]
            is_new = index in self._replaced or left_gap is not None
            new = [_Piece(" ", text, True) for *_, text in before]
            new += [_Piece(" ", own, is_new, word.upos == "ADP")] if own else []
            new += [_Piece(" ", text, True) for *_, text in after]
            if not new:
                left_gap = left_gap if is_inside else _joined(left_gap, gap)
                continue
            first = new[0].text
            first = first[0].upper() + first[1:] if owes_capital and first[:2].islower() else first
            pieces += new[0]._replace(gap=" " if is_inside else _joined(left_gap, gap), text=first), *new[1:]
            left_gap, owes_capital = None, False
        return pieces

    def _has_opening_capital(self, index: int) -> bool:
        """At the start of the sentence or of a quotation in it."""
        if not self.source(index)[:1].isupper():
            return False
        if index and self._words[index - 1].upos == "PUNCT" and self._words[index - 1].form not in ",(":
            return self._words[index].upos != "PROPN" or index < 3
        return index == 0

    def _is_common_word(self, index: int) -> bool:
        word = self._words[index]
        is_ours = index in self._replaced and word.upos not in ("VERB", "AUX")
        return not is_ours and word.upos != "PROPN" and not word.lemma[:1].isupper() and not word.norm[1:2].isupper()

    def _preposition(self, preposition: str, following: str) -> str:
        orthography = self._language.orthography
        latin = to_latin(preposition, orthography)
        shaped = self._language.inflector.preposition_before(latin, to_latin(following, orthography))
        return in_script_of(preposition, shaped, orthography)


def _joined(left_gap: str | None, gap: str) -> str:
    """One gap for the two around a removed word: none beside punctuation, and a line break is kept."""
    if left_gap is None:
        return gap
    if "\n" in left_gap + gap:
        return gap if "\n" in gap else left_gap
    return left_gap if gap else gap
