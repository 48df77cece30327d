"""From a classla or Stanza Document to the plain one. The two hosts' classes are alike enough to share this."""

from __future__ import annotations

import re
from typing import Any

from classla_coref.document import Document, Misc, MultiwordToken, Node, Sentence
from classla_coref.errors import CorefError
from classla_coref.hosts.chains import entity_of

COREFERENCE_KEYS = ("Entity", "Bridge", "SplitAnte")
# Says where a token lies when the text spells it otherwise, with a soft hyphen for instance.
TOKEN_RANGE = "TokenRange"


def to_document(doc: Any) -> Document:
    """The plain document of a host's, whose `doc.coref[i]` becomes `entities[i]`. A plain one is returned as it is."""
    if isinstance(doc, Document):
        return doc
    if not hasattr(doc, "sentences"):
        raise CorefError(f"expected the Document that a pipeline returns, not a {type(doc).__name__}")
    if not hasattr(doc, "coref_model"):
        raise CorefError("this Document has no chains; add 'coref' to classla's processors, or 'slavcoref' to Stanza's")
    document = read_words(doc)
    document.lang, document.model = doc.coref_lang, doc.coref_model
    document.entities = [entity_of(chain, document) for chain in doc.coref]
    return document


def read_words(doc: Any) -> Document:
    """The sentences and the text, without any coreference."""
    document = Document([_read_sentence(index, sentence) for index, sentence in enumerate(doc.sentences)])
    document.text = doc.text or ""
    if not _locate_tokens(document):
        document.build_text()
    return document


def parse_misc(misc: str | None) -> Misc:
    """A host's MISC, less the coreference keys."""
    if not misc or misc == "_":
        return {}
    items = (item.partition("=") for item in misc.split("|"))
    return {key: value if equals else None for key, equals, value in items if key not in COREFERENCE_KEYS}


def _read_sentence(index: int, sentence: Any) -> Sentence:
    lines = sentence.comments if hasattr(sentence, "comments") else (sentence._metadata or "").split("\n")
    comments = [line for line in lines if line and not line.startswith(("# newdoc", "# global.Entity", "# coref_"))]
    result = Sentence([], comments)
    for token in sentence.tokens:
        for word in token.words:
            node = Node(index, word.id, word.text, word.lemma or "", head=word.head, misc=parse_misc(word.misc))
            node.upos, node.xpos, node.feats, node.deprel = (
                value if value and value != "_" else "" for value in (word.upos, word.xpos, word.feats, word.deprel)
            )
            if token.ner:
                node.misc["NER"] = token.ner
            result.words.append(node)
        if len(token.words) > 1:
            first, last = token.words[0].id, token.words[-1].id
            result.multiword_tokens.append(MultiwordToken(first, last, token.text, parse_misc(token.misc)))
    return result


def _locate_tokens(document: Document) -> bool:
    """Find every token in the text, in order, since classla's own offsets restart on each line; tell if all are there.

    The text then also decides the spacing, and a sentence that begins a line begins a paragraph.
    """
    text, end = document.text, 0
    previous: Misc = {}
    has_paragraphs = any(line.startswith("# newpar") for sentence in document.sentences for line in sentence.comments)
    for sentence in document.sentences:
        for token, words in sentence.tokens():
            if span := re.fullmatch(r"(\d+):(\d+)", token.misc.get(TOKEN_RANGE) or ""):
                start, length = int(span[1]), int(span[2]) - int(span[1])
                if start < end or start + length > len(text):
                    return False
            elif (start := text.find(token.form, end)) < 0:
                return False
            else:
                length = len(token.form)
            if start == end:
                previous["SpaceAfter"] = "No"
            elif words[0].id == 1 and not has_paragraphs and "\n" in text[end:start]:
                sentence.comments.insert(0, "# newpar")
            end, previous = start + length, token.misc
            for word in words:
                word.start_char, word.end_char = start, end
    return True
