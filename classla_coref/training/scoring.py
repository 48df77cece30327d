"""Score a model on labelled documents, through the flow that users get."""

from dataclasses import replace
from typing import Any

from classla_coref import evaluation
from classla_coref.document import Document
from classla_coref.models.base import Model
from classla_coref.resolver import Resolver


def evaluate(
    model: Model, keys: list[Document], lang: str, *, gold_mentions: bool = False, singletons: bool = False
) -> dict[str, Any]:
    resolver = Resolver(lang, model=model, singletons="all" if singletons else "none")
    responses = [replace(key, entities=resolver.resolve(key, gold_mentions)) for key in keys]
    return evaluation.score(keys, responses, singletons=singletons, lang=lang)
