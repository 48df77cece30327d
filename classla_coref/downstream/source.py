"""The document that resolved text and triples start from, whether it comes from a pipeline or from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from classla_coref import languages
from classla_coref.document import Document, Entity
from classla_coref.downstream.names import name_entities
from classla_coref.errors import CorefError
from classla_coref.hosts import to_document
from classla_coref.languages import Language
from classla_coref.mentions import kind_of
from classla_coref.preparation.script import read_in_latin


@contextmanager
def named_document(doc: Any, purpose: str) -> Iterator[tuple[Document, Language]]:
    """A plain copy in which every mention has a kind and every entity a name. Entities keep their order."""
    document = to_document(doc)
    if not document.has_trees and (document.sentences or document.text.strip()):
        raise CorefError(f"{purpose} needs dependency trees, and this document has none; run `resolve` on it first")
    language = languages.get(document.lang or "hr")
    with read_in_latin(document, language.orthography):
        entities = [_completed(document, entity, language) for entity in document.entities]
        yield replace(document, entities=entities), language


def _completed(document: Document, entity: Entity, language: Language) -> Entity:
    mentions = [
        mention if mention.kind else replace(mention, kind=kind_of(document, mention, language.grammar))
        for mention in entity.mentions
    ]
    entity = replace(entity, mentions=mentions)
    if not entity.name:
        name_entities(document, [entity], language)
    return entity
