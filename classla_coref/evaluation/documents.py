"""Pairing the documents of a key and a response, which must have the same words."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from classla_coref.document import Document, Node
from classla_coref.errors import CorefError
from classla_coref.formats.conll2012 import POSITIONS_ONLY
from classla_coref.formats.output import file_stem


def pair_documents(keys: Iterable[Document], responses: Iterable[Document]) -> Iterator[tuple[Document, Document]]:
    """By id where both sides have the same ids, as a file and a folder may in another order; otherwise in order."""
    keys, responses = iter(keys), iter(responses)
    for paired, (key, response) in enumerate(zip_longest(keys, responses)):
        if key is None or response is None or key.id != response.id:
            rest = [*filter(None, [key]), *keys], [*filter(None, [response]), *responses]
            yield from _pair_rest(*rest, paired)
            return
        yield key, response


def _pair_rest(keys: list[Document], responses: list[Document], paired: int) -> Iterable[tuple[Document, Document]]:
    # Not every format can hold a document without words.
    keys, responses = ([d for d in side if d.sentences or d.text.strip()] for side in (keys, responses))
    key_ids, response_ids = ({file_stem(d.id): d for d in side} for side in (keys, responses))
    if key_ids.keys() == response_ids.keys() and len(keys) == len(responses) == len(key_ids):
        return [(key, response_ids[id]) for id, key in key_ids.items()]
    if len(keys) == len(responses):
        return zip(keys, responses, strict=True)
    short, ids, others = (
        ("response", response_ids, key_ids) if len(keys) > len(responses) else ("key", key_ids, response_ids)
    )
    missing = [document.id for id, document in others.items() if id not in ids]
    raise CorefError(
        f"the key has {paired + len(keys)} documents and the response {paired + len(responses)}"
        + (f"; the {short} lacks {', '.join(missing[:3])}{', ...' * (len(missing) > 3)}" if missing else "")
    )


def check_words(key: Document, response: Document) -> None:
    """Sentence breaks and empty nodes may differ; the words may not."""
    for side, document in ("key", key), ("response", response):
        if not document.sentences and document.text.strip():
            raise CorefError(f"{document.id}: the {side} is only text, with no words or chains to score")
    if POSITIONS_ONLY in (key.source, response.source):
        lengths = [[len(sentence.words) for sentence in side.sentences] for side in (key, response)]
        if lengths[0] == lengths[1]:
            return
    for key_word, response_word in zip_longest(key.words(), response.words()):
        if not (key_word and response_word and _same(key_word.form, response_word.form)):
            raise CorefError(
                f"the words differ: the key has {_place(key, key_word)}, the response "
                f"{_place(response, response_word)}; to keep the key's words, run `resolve` on the key file"
            )


def _same(one: str, other: str) -> bool:
    return one == other or unicodedata.normalize("NFC", one).split() == unicodedata.normalize("NFC", other).split()


def sentence_name(document: Document, index: int) -> str:
    return document.sentences[index].comment("sent_id") or str(index + 1)


def _place(document: Document, word: Node | None) -> str:
    if word is None:
        return f"no more words in {document.id}"
    return f"{word.form[:40]!r} in {document.id}, sentence {sentence_name(document, word.sentence)}, word {word.id}"
