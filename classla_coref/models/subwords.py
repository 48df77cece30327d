"""A document as an encoder reads it: subwords, in overlapping windows."""

from typing import Any, NamedTuple

import numpy as np

from classla_coref.document import Document

CLINGS_TO_PREVIOUS = frozenset(".,;:!?)…")
LONGEST_WORD = 40  # characters
OVERLAP = 1 / 8  # of a window


class Window(NamedTuple):
    start: int
    end: int
    used_start: int  # the part whose vectors are taken from this window
    used_end: int


def split_into_subwords(document: Document, tokenizer: Any) -> tuple[list[int], np.ndarray]:
    """The subwords' ids, and for each the place of its word in the document."""
    texts, word_ends = [], []
    for sentence in document.sentences:
        text, ends, previous_end = "", [], -1
        for word in sentence.words:
            form = word.norm[-LONGEST_WORD:]
            is_attached = word.start_char == previous_end or form[:1] in CLINGS_TO_PREVIOUS
            text += form if is_attached or not text else " " + form
            ends.append(len(text))
            previous_end = word.end_char
        texts.append(text)
        word_ends.append(ends)
    subwords: list[int] = []
    owners = []
    offset = 0
    for text, ends in zip(texts, word_ends, strict=True):
        encoded = tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, split_special_tokens=True, verbose=False
        )
        subwords += encoded["input_ids"]
        # A subword that is only the space before a word ends past the previous word, and so joins the next.
        places = np.searchsorted(ends, [end for _, end in encoded["offset_mapping"]])
        owners.append(offset + places.clip(0, len(ends) - 1))
        offset += len(ends)
    return subwords, np.concatenate(owners)


def windows(length: int, longest: int) -> list[Window]:
    """As few as will do, all of one size so that none needs padding."""
    if length <= longest:
        return [Window(0, length, 0, length)]
    overlap = int(longest * OVERLAP)
    count = -(-(length - overlap) // (longest - overlap))
    size = -(-(length + (count - 1) * overlap) // count)
    starts = [number * (length - size) // (count - 1) for number in range(count)]
    # What came before tells more about a mention than what follows, so most of the overlap is left context.
    cuts = [0, *(start + overlap * 3 // 4 for start in starts[1:]), length]
    return [Window(start, start + size, cuts[number], cuts[number + 1]) for number, start in enumerate(starts)]
