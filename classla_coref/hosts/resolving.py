"""What the processors of both hosts do: make a resolver from a pipeline's options, and run it on a Document."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from classla_coref.document import Document, Entity, Node
from classla_coref.errors import CorefError
from classla_coref.hosts.reading import comments_of, read_words
from classla_coref.preparation.limits import check_size
from classla_coref.preparation.script import read_in_latin
from classla_coref.resolver import OPTIONS, Resolver


def make_resolver(processor: str, lang: str, keywords: dict[str, Any], use_gpu: bool) -> Resolver:
    """`keywords` are the user's own: a processor's config also has a `model_path` that the host made up."""
    prefix = f"{processor}_"
    options = {key.removeprefix(prefix): value for key, value in keywords.items() if key.startswith(prefix)}
    if "model_path" in options:
        options["model"] = options.pop("model_path")
    for name in options:
        if name not in OPTIONS:
            valid = ", ".join(prefix + option for option in OPTIONS)
            raise CorefError(f"unknown option {prefix}{name}; the options are {valid}")
    return Resolver(lang, use_gpu=use_gpu, **options)


def resolve_host(doc: Any, resolver: Resolver) -> Document:
    """The plain document with its entities. The host's learns its model, its language and, if it had none, its text."""
    document = read_words(doc)
    if document.sentences and not document.has_trees:
        raise CorefError("coreference needs tags and trees; add pos, lemma and depparse to the pipeline's processors")
    # Both hosts read all the documents of a CoNLL-U file into one.
    starts = [index for index, sentence in enumerate(doc.sentences) if index == 0 or starts_document(sentence)]
    for start, end in pairwise([*starts, len(document.sentences)]):
        document.entities += _resolve_part(document, start, end, resolver)
    doc.text, doc.coref_model, doc.coref_lang = document.text, resolver.name, resolver.language.code
    return document


def starts_document(sentence: Any) -> bool:
    return any(line.startswith("# newdoc") for line in comments_of(sentence))


def _resolve_part(document: Document, start: int, end: int, resolver: Resolver) -> list[Entity]:
    part = replace(document, sentences=document.sentences[start:end], entities=[])
    words = list(part.words())
    offset = words[0].start_char
    part.text = document.text[offset : words[-1].end_char]
    check_size(part)
    _shift(words, -start, -offset)
    with read_in_latin(part, resolver.language.orthography):
        entities = resolver.resolve(part)
    _shift(words, start, offset)
    return entities


def _shift(words: list[Node], sentences: int, characters: int) -> None:
    for word in words if sentences or characters else ():
        word.sentence += sentences
        word.start_char += characters
        word.end_char += characters
