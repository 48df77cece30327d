"""What the routes share in reading a request's documents and writing them back."""

import json
import re
from itertools import islice

from classla_coref import formats
from classla_coref.document import Document
from classla_coref.errors import CorefError, LimitError
from classla_coref.service.answers import DROPPED_HEADER, header_value

MAX_DOCUMENTS = 10_000

# Neither has a media type that clients agree on, and resolving their markup as prose would be silently wrong.
SIGNATURES = {
    "tcf": re.compile(r"\A\s*<[^\0]{0,2000}http://www\.dspin\.de/data"),
    "conllu": re.compile(r"\A(?:[ \t\r]*\n|#[^\n]*\n)*[\d.-]+(?:\t[^\t\n]*){9}"),
}


def recognised_format(text: str) -> str:
    """For what came as plain text, or without a type."""
    return next((name for name, signature in SIGNATURES.items() if signature.match(text[:100_000])), "text")


def read_documents(text: str, format: str) -> list[Document]:
    if formats.get(format, "read").write_files:
        raise CorefError(f"{format} is several files, and a request brings one; use `classla-coref resolve`")
    documents = list(islice(formats.read_string(text, format), MAX_DOCUMENTS + 1))
    if len(documents) > MAX_DOCUMENTS:
        raise LimitError(f"a request may hold {MAX_DOCUMENTS:,} documents; send them in parts")
    try:
        json.dumps([document.extra for document in documents], allow_nan=False)
    except ValueError:
        raise CorefError("NaN and infinite numbers are not JSON, so they cannot be passed through") from None
    return documents


def loss_headers(documents: list[Document], format: str) -> dict[str, str]:
    dropped = {loss for document in documents for loss in formats.FORMATS[format].dropped(document)}
    return {DROPPED_HEADER: header_value(formats.dropped_line(format, dropped))} if dropped else {}
