"""classla's own `Document.from_serialized` fails on every document that has a sentence."""

import io
import pickle
import re
from typing import NoReturn

import classla

from classla_coref.errors import CorefError
from classla_coref.formats import corefud
from classla_coref.hosts.processor import attach_chains
from classla_coref.hosts.reading import parse_misc, read_words


class _DataOnly(pickle.Unpickler):
    """A serialised Document holds only lists, dictionaries, strings and numbers, so nothing in one need be run."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"it holds a {module}.{name}")


def from_serialized(data: bytes) -> classla.Document:
    """The Document of `doc.to_serialized()`, with its chains."""
    try:
        text, sentences = _DataOnly(io.BytesIO(data)).load()
        comments = [metadata for _, metadata in sentences]
        doc = classla.Document([tokens for tokens, _ in sentences], text, metasentences=comments)
    except (pickle.UnpicklingError, EOFError, TypeError, ValueError, LookupError, AttributeError) as error:
        raise CorefError(f"these bytes are not from a classla Document's to_serialized(): {error}") from error

    document = read_words(doc)
    for word, node in zip(doc.iter_words(), document.words(), strict=True):
        node.misc = parse_misc(word.misc)
        word.parent._start_char, word.parent._end_char = node.start_char, node.end_char
    corefud.decode(document)
    attach_chains(doc, document)
    stated = dict(re.findall(r"^# coref_(model|lang) = (.*)$", "".join(filter(None, comments[:1])), re.MULTILINE))
    doc.coref_model, doc.coref_lang = stated.get("model"), stated.get("lang")
    if any(token.ner for token in doc.iter_tokens()):
        doc.build_ents()
    return doc
