"""The processor `coref` of classla."""

from typing import Any, ClassVar

import classla
from classla.models.common.doc import Word
from classla.pipeline.processor import Processor, register_processor
from classla.pipeline.registry import PIPELINE_NAMES

from classla_coref.document import Document, Misc
from classla_coref.errors import CorefError
from classla_coref.formats import corefud
from classla_coref.hosts.chains import Attachment, chains_of
from classla_coref.hosts.reading import OWN_COMMENTS, comments_of, parse_misc
from classla_coref.hosts.resolving import make_resolver, resolve_host
from classla_coref.memory import collector_paused

NAME = "coref"


class CorefProcessor(Processor):
    PROVIDES_DEFAULT: ClassVar[set[str]] = {NAME}
    REQUIRES_DEFAULT: ClassVar[set[str]] = {"depparse"}

    def __init__(self, config: dict[str, Any], pipeline: classla.Pipeline, use_gpu: bool) -> None:
        if "depparse" not in pipeline.processors:
            raise CorefError("coref needs depparse; use processors='tokenize,pos,lemma,depparse,coref'")
        super().__init__(config, pipeline, use_gpu)
        # Serbian on the Croatian parser is still Serbian.
        lang = getattr(pipeline, "coref_lang", config["lang"])
        self.resolver = make_resolver(NAME, lang, pipeline.kwargs, use_gpu)

    @collector_paused()
    def process(self, doc: classla.Document) -> classla.Document:
        document = resolve_host(doc, self.resolver)
        attach_chains(doc, document)
        _write_corefud(doc, document)
        return doc


def attach_chains(doc: classla.Document, document: Document) -> None:
    doc._coref = chains_of(document)
    for word in doc.iter_words():
        word._coref_chains = []
    for chain in doc._coref:
        for index, mention in enumerate(chain.mentions):
            words = doc.sentences[mention.sentence].words[mention.start_word : mention.end_word]
            for word in words:
                attachment = Attachment(chain, word is words[0], word is words[-1], index == chain.representative_index)
                word._coref_chains.append(attachment)


def format_misc(misc: Misc) -> str | None:
    return "|".join(key if value is None else f"{key}={value}" for key, value in misc.items()) or None


def _write_corefud(doc: classla.Document, document: Document) -> None:
    """MISC and comments are all that `to_conll`, `to_dict` and `to_serialized` carry."""
    keys = corefud.encode(document)
    for word, node in zip(doc.iter_words(), document.words(), strict=True):
        if node in keys or (word.misc and any(key in word.misc for key in corefud.KEYS)):
            others = {key: value for key, value in parse_misc(word.misc).items() if key not in corefud.KEYS}
            word.misc = format_misc(keys.get(node, {}) | others)
    for index, sentence in enumerate(doc.sentences):
        if index == 0 or "# global.Entity" in (sentence._metadata or ""):
            comments = [line for line in comments_of(sentence) if not line.startswith(OWN_COMMENTS)]
            newdoc = [line for line in comments if line.startswith("# newdoc")]
            own = [corefud.HEADER, f"# coref_model = {doc.coref_model}", f"# coref_lang = {doc.coref_lang}"]
            lines = [*(newdoc or ["# newdoc"] * (index == 0)), *own, *(line for line in comments if line not in newdoc)]
            sentence._metadata = "".join(f"{line}\n" for line in lines)


# classla fails on a name that is registered twice, as it would be after a reload.
if NAME not in PIPELINE_NAMES:
    register_processor(NAME)(CorefProcessor)
    classla.Document.add_property("coref")
    Word.add_property("coref_chains")
