"""How large an input may be."""

from classla_coref.document import Document
from classla_coref.errors import LimitError

DOCUMENT_CHARACTERS = 5_000_000
DOCUMENT_WORDS = 1_000_000
SENTENCE_WORDS = 5_000  # in input that has its own sentences; those of raw text are cut at PARSED_WORDS
TOKEN_CHARACTERS = 500  # raw text is cut after so many characters without a space

# The parser's memory grows with the square of a sentence's length, and the tagger's with the longest token.
PARSED_WORDS = 200
PARSED_CHARACTERS = 100


def check_size(document: Document) -> None:
    if len(document.text) > DOCUMENT_CHARACTERS:
        raise _too_large(f"{len(document.text):,} characters", DOCUMENT_CHARACTERS)
    lengths = [len(sentence.words) for sentence in document.sentences]
    check_words(sum(lengths) or len(document.text.split()))
    for number, length in enumerate(lengths, 1):
        if length > SENTENCE_WORDS:
            raise LimitError(f"sentence {number} has {length:,} words, and the limit is {SENTENCE_WORDS:,}; split it")


def check_words(count: int) -> None:
    if count > DOCUMENT_WORDS:
        raise _too_large(f"{count:,} words or more", DOCUMENT_WORDS)


def _too_large(size: str, limit: int) -> LimitError:
    return LimitError(f"the document has {size}, and the limit is {limit:,}; split it into several")
