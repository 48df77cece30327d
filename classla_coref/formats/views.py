"""The outputs that other parts of the package make. They are imported late, since they read hosts' documents too."""

from classla_coref.document import Document
from classla_coref.formats.base import Format
lazy from classla_coref import viewer
lazy from classla_coref.downstream.resolved import resolved_text
lazy from classla_coref.downstream.triples import HEADER, triples, tsv


def _html(document: Document, number: int) -> str:
    return str(viewer.page([document]))


def _resolved(document: Document, number: int) -> str:
    text = resolved_text(document)
    return ("\n" if number > 1 else "") + text + ("" if text.endswith("\n") else "\n")


def _triples(document: Document, number: int) -> str:
    return tsv(triples(document))


def _triples_header() -> str:
    return HEADER


TRIPLES = Format("triples", ".triples.tsv", "text/tab-separated-values", write=_triples, write_header=_triples_header)
HTML = Format("html", ".html", "text/html", write=_html, one_document=True)
RESOLVED = Format("resolved", ".resolved.txt", "text/plain", write=_resolved)
