"""Plain documents of any kind in, resolved ones out: what the command line and the service run."""

import os
import threading
from collections.abc import Iterable, Iterator
from typing import Any

from classla_coref.batching import batches
from classla_coref.document import Document
from classla_coref.formats.spans import find_heads
from classla_coref.preparation.limits import check_size
from classla_coref.preparation.script import read_in_latin
from classla_coref.resolver import Resolver
lazy from classla_coref.hosts.parser import Parser


class Annotator:
    """Parses the documents that need it, and resolves them. Threads may share one."""

    def __init__(
        self,
        lang: str = "hr",
        *,
        classla_dir: str | os.PathLike[str] | None = None,
        reparse: bool = False,
        gold_mentions: bool = False,
        **resolver_options: Any,
    ) -> None:
        self.lang = lang
        self.classla_dir = classla_dir
        self.reparse = reparse
        self.gold_mentions = gold_mentions
        self.resolver = Resolver(lang, **resolver_options)
        self._parser: Parser | None = None
        self._loading = threading.Lock()

    @property
    def parser(self) -> Parser:
        return self.load_parser()

    def load_parser(self) -> Parser:
        """Done on first use: input with trees needs neither classla nor torch."""
        with self._loading:
            if self._parser is None:
                self._parser = Parser(self.lang, self.classla_dir)
            return self._parser

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Annotate in place, lazily and in order."""
        for batch in batches(documents, lambda document: len(document.text)):
            for document in batch:
                check_size(document)
            if unparsed := [document for document in batch if self.needs_parser(document)]:
                self.parser.parse(unparsed)
            for document in batch:
                if self.gold_mentions:
                    find_heads(document)
                with read_in_latin(document, self.resolver.language.orthography):
                    self.resolver.annotate(document, self.gold_mentions)
                yield document

    def needs_parser(self, document: Document) -> bool:
        if not document.sentences:
            return bool(document.text.strip())
        return self.reparse or not document.has_trees
