"""Chains as self-contained web pages. Files, notebooks and the service's front page share this one renderer."""

from collections.abc import Iterable
from typing import Any

from classla_coref.document import Document
from classla_coref.viewer.frame import Html, asset, framed
from classla_coref.viewer.labels import ENGLISH, Labels
from classla_coref.viewer.spans import as_text
from classla_coref.viewer.view import view
lazy from classla_coref.evaluation import align, pair_documents
lazy from classla_coref.hosts import to_document
lazy from classla_coref.viewer.comparison import comparison

__all__ = ["differences", "html", "page"]


def html(doc: Any) -> Html:
    """The page of a classla, Stanza or plain Document: a string to save, which Jupyter shows inline."""
    return page([to_document(doc)])


def page(documents: Iterable[Document], labels: Labels = ENGLISH) -> Html:
    views = "\n".join(view(document, labels) for document in documents)
    return framed(f"<main>\n{views}\n</main>", labels("Coreference"), labels.lang)


def differences(
    keys: Iterable[Document], responses: Iterable[Document], match: str = "head", singletons: bool = False
) -> Html:
    """Two annotations side by side, with mentions paired as the scorer pairs them."""
    views = "\n".join(comparison(align(*pair, match, singletons)) for pair in pair_documents(keys, responses))
    heading = (
        f"<h1>Differences</h1>\n<p>{as_text(match.capitalize())} match, {'with' if singletons else 'without'} "
        "singletons. Entities that correspond share a number; Ø is an unspoken subject.</p>\n"
        '<p><label><input type="checkbox" id="only-differences"> Only the sentences that differ</label></p>'
    )
    return framed(f"{heading}\n<main>\n{views}\n</main>", "Differences", ENGLISH.lang, style=asset("comparison.css"))
