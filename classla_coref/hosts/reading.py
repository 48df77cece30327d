"""From a classla or Stanza Document to the plain one. The two hosts' classes are alike enough to share this."""

import re
from typing import Any

from classla_coref.document import Document, Misc, MultiwordToken, Node, Sentence
from classla_coref.errors import CorefError
from classla_coref.hosts.chains import entity_of

COREFERENCE_KEYS = ("Entity", "Bridge", "SplitAnte")
# Says where a token lies when the text spells it otherwise, with a soft hyphen for instance.
TOKEN_RANGE = "TokenRange"
OWN_COMMENTS = ("# global.Entity", "# coref_model", "# coref_lang")
_RANGE = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")
_VISIBLE = re.compile(r"\S")


def to_document(doc: Any) -> Document:
    """The plain document of a host's, whose `doc.coref[i]` becomes `entities[i]`. A plain one is returned as it is."""
    if isinstance(doc, Document):
        return doc
    document = read_words(doc)
    if not hasattr(doc, "coref_model"):
        raise CorefError("this Document has no chains; add 'coref' to classla's processors, or 'slavcoref' to Stanza's")
    first_comments = comments_of(doc.sentences[0]) if doc.sentences else []
    document.id = next((line.partition("=")[2].strip() for line in first_comments if line.startswith("# newdoc")), "")
    document.lang, document.model = doc.coref_lang, doc.coref_model
    document.entities = [entity_of(chain, document) for chain in doc.coref]
    return document


def read_words(doc: Any) -> Document:
    """The sentences and the text, without any coreference."""
    if not hasattr(doc, "sentences"):
        raise CorefError(f"expected the Document that a pipeline returns, not a {type(doc).__name__}")
    document = Document([_read_sentence(index, sentence) for index, sentence in enumerate(doc.sentences)])
    document.text = doc.text or ""
    if not _locate_tokens(document):
        document.build_text()
    return document


def comments_of(sentence: Any) -> list[str]:
    if hasattr(sentence, "comments"):
        return list(sentence.comments)
    return [line for line in (sentence._metadata or "").split("\n") if line]


def parse_misc(misc: str | None) -> Misc:
    if not misc or misc == "_":
        return {}
    return {key: value if equals else None for key, equals, value in (item.partition("=") for item in misc.split("|"))}


def _read_sentence(index: int, sentence: Any) -> Sentence:
    comments = [line for line in comments_of(sentence) if not line.startswith(("# newdoc", *OWN_COMMENTS))]
    result = Sentence([], comments)
    for token in sentence.tokens:
        words = [_read_word(index, word) for word in token.words]
        result.words += words
        misc = words[0].misc
        if len(words) > 1:
            misc = parse_misc(token.misc)
            result.multiword_tokens.append(MultiwordToken(words[0].id, words[-1].id, token.text, misc))
        if token.ner:
            for word in words:
                word.misc["NER"] = token.ner
        if getattr(token, "spaces_after", None) == "":
            misc["SpaceAfter"] = "No"
        if TOKEN_RANGE in misc and (span := _RANGE.fullmatch(misc[TOKEN_RANGE] or "")):
            words[0].start_char, words[0].end_char = int(span[1]), int(span[2])
        elif hasattr(token, "spaces_after") and token.end_char:  # Stanza's offsets can be trusted
            words[0].start_char, words[0].end_char = token.start_char, token.end_char
    return result


def _read_word(sentence: int, word: Any) -> Node:
    misc = parse_misc(word.misc)
    for key in COREFERENCE_KEYS if misc else ():
        misc.pop(key, None)
    upos, xpos, feats, deprel = [
        tag if tag and tag != "_" else "" for tag in (word.upos, word.xpos, word.feats, word.deprel)
    ]
    return Node(sentence, word.id, word.text, word.lemma or "", upos, xpos, feats, word.head, deprel, "", misc)


def _locate_tokens(document: Document) -> bool:
    """Find the tokens in the text, in order, since classla's offsets restart on each line; tell if all are there.

    Where no comment marks paragraphs, the text's lines do.
    """
    text, end = document.text, 0
    previous: Misc = {}
    has_paragraphs = any(line.startswith("# newpar") for sentence in document.sentences for line in sentence.comments)
    for sentence in document.sentences:
        for token, words in sentence.tokens():
            if not (span := _find(token.form, text, end, words[0])):
                return False
            if span[0] == end:
                previous["SpaceAfter"] = "No"
            elif words[0].id == 1 and not has_paragraphs and "\n" in text[end : span[0]]:
                sentence.comments.insert(0, "# newpar")
            end, previous = span[1], token.misc
            for word in words:
                word.start_char, word.end_char = span
    return True


def _find(form: str, text: str, end: int, stated: Node) -> tuple[int, int] | None:
    """A token's stated place counts only if it does not simply come next: it may be a place in another text."""
    visible = _VISIBLE.search(text, end)
    start = visible.start() if visible else end
    if not text.startswith(form, start):
        if end <= stated.start_char < stated.end_char <= len(text):
            return stated.start_char, stated.end_char
        start = text.find(form, end)
    return (start, start + len(form)) if start >= 0 else None
