"""Many sentences through classla's tagger, lemmatiser and parser at once."""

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
            if name == "lemma" and name in nlp.processors:
                _lemmatize(nlp.processors[name], list(joined.iter_words()))
            elif name in nlp.processors:
                nlp.processors[name].process(joined)


def _lemmatize(lemmatizer: Any, words: list[Any]) -> None:
    """The lemmatiser sees no context, so it is asked once about each form with each tag."""
    keys = [(word.text, word.xpos, word.lemma) for word in words]
    distinct = list(dict.fromkeys(keys))
    listing = classla.Document([[{"text": text, "xpos": xpos, "lemma": lemma} for text, xpos, lemma in distinct]])
    lemmas = dict(zip(distinct, lemmatizer.process(listing).get("lemma"), strict=True))
    for word, key in zip(words, keys, strict=True):
        word.lemma = lemmas[key]
