"""Many sentences through classla's tagger, lemmatiser and parser at once."""

from __future__ import annotations

from typing import Any

import classla
import torch

BATCHED_PROCESSORS = ("pos", "lemma", "depparse", "ner")


def tag(nlp: classla.Pipeline, sentences: list[Any]) -> None:
    """Annotate classla Sentences, of any number of documents, in place."""
    if not sentences:
        return
    joined = classla.Document([])
    joined.sentences = sentences
    joined.num_words = sum(len(sentence.words) for sentence in sentences)
    joined.num_tokens = sum(len(sentence.tokens) for sentence in sentences)
    with torch.inference_mode():
        for name in BATCHED_PROCESSORS:
            if name in nlp.processors:
                nlp.processors[name].process(joined)
