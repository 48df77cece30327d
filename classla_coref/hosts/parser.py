"""classla's tokeniser, tagger, lemmatiser and parser for plain documents."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import classla
from classla.resources.common import DEFAULT_MODEL_DIR

from classla_coref import languages, preparation
from classla_coref.batching import batches
from classla_coref.document import Document, Node
from classla_coref.errors import CorefError
from classla_coref.hosts.shortcuts import take_shortcuts
from classla_coref.hosts.tagging import tag
from classla_coref.paths import RESOURCES
from classla_coref.preparation.limits import PARSED_CHARACTERS, PARSED_WORDS

PROCESSORS = "tokenize,pos,lemma,depparse"
WORDS_AT_ONCE = 20_000


def locate_models(lang: str, folder: str | os.PathLike[str] | None) -> tuple[str, str]:
    """The language under which classla keeps the models for `lang`, and their folder."""
    related = languages.get(lang).bundled_parser
    folder = os.fspath(folder or (RESOURCES if related else DEFAULT_MODEL_DIR))
    for code in filter(None, (lang, related)):
        if Path(folder, "resources.json").is_file() and Path(folder, code).is_dir():
            return code, folder
    raise CorefError(
        f"{folder} has no classla models for '{lang}'; where classla has that language, get them with "
        f"classla.download('{lang}') or name their folder; otherwise give CoNLL-U with trees"
    )


class Parser:
    """Tags and parses plain documents in place. Threads may share one."""

    def __init__(
        self, lang: str, classla_dir: str | os.PathLike[str] | None = None, *, nlp: classla.Pipeline | None = None
    ) -> None:
        self.language = languages.get(lang)
        self.nlp = nlp or _load(*locate_models(lang, classla_dir))
        self._tokenizer = self.nlp.processors["tokenize"]._tokenizer
        self._pretags = lru_cache(maxsize=10_000)(self._tokenizer_tags)

    def tokenize(self, document: Document) -> None:
        """Prepare a document that is only text, and give it sentences."""
        preparation.prepare(document, self.language, self._split)

    def parse(self, documents: list[Document]) -> None:
        """Documents that have tokens keep their nodes and entities."""
        for document in documents:
            if document.sentences:
                preparation.mend_tokens(document, self.language)
            else:
                self.tokenize(document)
        self.tag(documents)

    def tag(self, documents: list[Document]) -> None:
        """Tag and parse documents that are already prepared."""
        pieces = [
            sentence.words[start : start + PARSED_WORDS]
            for document in documents
            for sentence in document.sentences
            for start in range(0, len(sentence.words), PARSED_WORDS)
        ]
        for batch in batches(pieces, len, WORDS_AT_ONCE, most=WORDS_AT_ONCE):
            tagged = classla.Document([[self._token(word) for word in piece] for piece in batch]).sentences
            tag(self.nlp, tagged)
            for piece, sentence in zip(batch, tagged, strict=True):
                _copy_analysis(sentence, piece)
        for document in documents:
            for sentence in document.sentences:
                # A given sentence that is too long for the parser was parsed in pieces, each with a root.
                roots = [word for word in sentence.words if word.head == 0]
                for root in roots[1:]:
                    root.head, root.deprel = roots[0].id, "parataxis"

    def _split(self, text: str) -> list[list[str]]:
        return [[token["text"] for token in sentence] for sentence in self._tokenizer.tokenize(text)[1]]

    def _token(self, word: Node) -> dict[str, Any]:
        form = word.norm[-PARSED_CHARACTERS:] or "_"
        return {"text": form} if form.isalpha() else {"text": form, **self._pretags(form)}

    def _tokenizer_tags(self, form: str) -> dict[str, str]:
        """classla leaves punctuation and symbols to its tokeniser, so given tokens have to be shown to it too."""
        tokens = [token for sentence in self._tokenizer.tokenize(form)[1] for token in sentence]
        if tokens and all("upos" in token for token in tokens):
            return {"upos": tokens[0]["upos"], "xpos": tokens[0]["xpos"], "lemma": form}
        return {}


def _load(lang: str, folder: str) -> classla.Pipeline:
    # Entity types are better with NER, which only the downloaded models have.
    has_ner = any(Path(folder, lang, "ner").glob("*.pt"))
    try:
        nlp = classla.Pipeline(lang, dir=folder, processors=PROCESSORS + ",ner" * has_ner, verbose=False)
    except (OSError, KeyError, json.JSONDecodeError) as error:
        raise CorefError(f"classla's models in {folder} are incomplete ({error}); download them again") from error
    take_shortcuts(nlp)
    return nlp


def _copy_analysis(sentence: Any, piece: list[Node]) -> None:
    offset = piece[0].id - 1
    for node, word in zip(piece, sentence.words, strict=True):
        node.lemma = (word.lemma or "") if len(node.norm) <= PARSED_CHARACTERS else node.norm
        node.upos, node.xpos, node.feats = word.upos or "", word.xpos or "", word.feats or ""
        node.head, node.deprel, node.deps = word.head and word.head + offset, word.deprel or "", ""
        if word.parent.ner:
            node.misc["NER"] = word.parent.ner
