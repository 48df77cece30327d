"""A classla pipeline that prepares its text, and batching for any classla pipeline."""

from collections.abc import Iterable, Iterator
from typing import Any

import classla
from classla.pipeline.registry import PIPELINE_NAMES

from classla_coref.batching import batches
from classla_coref.document import Document, Node, Sentence
from classla_coref.errors import CorefError
from classla_coref.hosts.parser import PROCESSORS, Parser, locate_models
from classla_coref.hosts.processor import format_misc
from classla_coref.hosts.reading import TOKEN_RANGE, parse_misc, read_words
from classla_coref.hosts.shortcuts import take_shortcuts
from classla_coref.hosts.tagging import BATCHED_PROCESSORS, tag


def pipeline(lang: str = "hr", **options: Any) -> classla.Pipeline:
    """A `classla.Pipeline` with `coref` that also prepares text; it takes the same keyword options.

    `hr`, `sr` and `bs` use the bundled models unless `dir` is given; other languages use classla's downloaded ones.
    """
    return PreparingPipeline(lang.strip().lower(), **options)


def pipe(nlp: classla.Pipeline, texts: Iterable[Any]) -> Iterator[classla.Document]:
    """What `nlp(text)` gives for each text, lazily and in order, with many texts going through the parser at once."""
    if isinstance(texts, str | bytes):
        raise CorefError("pipe takes a list of texts; for one text, call nlp(text)")
    if not isinstance(nlp, classla.Pipeline):
        raise CorefError("pipe takes a classla pipeline; Stanza's has its own bulk_process and stream")
    return (doc for batch in batches(texts, lambda text: len(str(text))) for doc in _process(nlp, batch))


class PreparingPipeline(classla.Pipeline):
    def __init__(self, lang: str, **options: Any) -> None:
        self.coref_lang = lang
        for name in options.keys() - {"dir", "type", "processors", "verbose"}:
            if "_" not in name:
                raise CorefError(
                    f"unknown option {name}; a processor's options begin with its name, as in coref_{name}"
                )
        code, options["dir"] = locate_models(lang, options.get("dir"))
        super().__init__(code, **{"processors": f"{PROCESSORS},coref", "logging_level": "WARNING"} | options)
        take_shortcuts(self)
        self.parser = Parser(lang, nlp=self)

    def __call__(self, doc: Any) -> classla.Document:
        return self.process(doc)

    def process(self, doc: Any) -> classla.Document:
        return _process(self, [doc])[0]

    def parse(self, texts: list[Any]) -> list[classla.Document]:
        """The tagger and the parser read the mended words; the Documents show the user's."""
        tokenizer = self.processors["tokenize"]
        if tokenizer.config.get("pretokenized"):
            docs = [tokenizer.process(text.lstrip("\ufeff") if isinstance(text, str) else text) for text in texts]
            documents = [read_words(doc) for doc in docs]
            self.parser.parse(documents)
        else:
            for text in texts:
                if not isinstance(text, str):
                    raise CorefError(f"expected a str, not {type(text).__name__}; for many texts, use pipe(nlp, texts)")
            documents = [Document(text=text) for text in texts]
            self.parser.parse(documents)
            docs = [_tokens_of(document) for document in documents]
        for doc, document in zip(docs, documents, strict=True):
            _copy_analysis(document, doc)
        return docs


def _process(nlp: classla.Pipeline, texts: list[Any]) -> list[classla.Document]:
    if isinstance(nlp, PreparingPipeline) and "depparse_pretagged" not in nlp.kwargs:
        docs = nlp.parse(texts)
    else:
        docs = [nlp.processors["tokenize"].process(text) for text in texts]
        tag(nlp, [sentence for doc in docs for sentence in doc.sentences])
    if "ner" in nlp.processors:
        for doc in docs:
            doc.build_ents()
    for name in PIPELINE_NAMES:
        if name in nlp.processors and name not in ("tokenize", *BATCHED_PROCESSORS):
            docs = [nlp.processors[name].process(doc) for doc in docs]
    return docs


def _tokens_of(document: Document) -> classla.Document:
    tokens = [[_token(word, document.text) for word in sentence.words] for sentence in document.sentences]
    return classla.Document(tokens, document.text, metasentences=list(_metadata(document.sentences)))


def _token(word: Node, text: str) -> dict[str, Any]:
    misc = word.misc
    if text[word.start_char : word.end_char] != word.form:
        misc = misc | {TOKEN_RANGE: f"{word.start_char}:{word.end_char}"}
    return {"text": word.form, "misc": format_misc(misc), "start_char": word.start_char, "end_char": word.end_char}


def _metadata(sentences: list[Sentence]) -> Iterator[str]:
    """Comments as classla's tokenisers write them."""
    paragraph = number = 0
    for sentence in sentences:
        starts_paragraph = sentence.comment("newpar") is not None
        paragraph, number = (paragraph + 1, 1) if starts_paragraph else (paragraph, number + 1)
        text = "".join(word.form + ("" if "SpaceAfter" in word.misc else " ") for word in sentence.words).rstrip()
        yield f"# newpar id = {paragraph}\n" * starts_paragraph + f"# sent_id = {paragraph}.{number}\n# text = {text}\n"


def _copy_analysis(document: Document, doc: classla.Document) -> None:
    for node, word in zip(document.words(), doc.iter_words(), strict=True):
        word.lemma, word.upos, word.xpos, word.feats = (
            node.lemma or None,
            node.upos or None,
            node.xpos or None,
            node.feats or None,
        )
        word.head, word.deprel = node.head, node.deprel or None
        word.parent.ner = node.misc.get("NER")
        if "CorrectForm" in node.misc:
            word.misc = format_misc(parse_misc(word.misc) | {"CorrectForm": node.norm})
    for sentence in doc.sentences if document.has_trees else ():
        sentence.build_dependencies()
