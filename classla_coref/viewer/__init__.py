"""Chains as self-contained web pages. Files, notebooks and the service's front page share this one renderer."""

from collections.abc import Iterable
from typing import Any

from classla_coref.document import Document
from classla_coref.viewer.frame import Html, framed
from classla_coref.viewer.labels import ENGLISH, Labels
from classla_coref.viewer.view import view

__all__ = ["html", "page"]


def html(doc: Any) -> Html:
    """The page of a classla, Stanza or plain Document: a string to save, which Jupyter shows inline."""
    from classla_coref.hosts import to_document  # the hosts import the formats, which import this package

    return page([to_document(doc)])


def page(documents: Iterable[Document], labels: Labels = ENGLISH) -> Html:
    views = "\n".join(view(document, labels) for document in documents)
    return framed(f"<main>\n{views}\n</main>", labels("Coreference"), labels.lang)
