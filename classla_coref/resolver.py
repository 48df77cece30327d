"""The flow, from a parsed document to its entities."""

from pathlib import Path

from classla_coref import languages, models
from classla_coref.document import Document, Entity
from classla_coref.downstream.names import name_entities
from classla_coref.entities import build_entities
from classla_coref.errors import CorefError
from classla_coref.memory import collector_paused
from classla_coref.models.base import Model

OPTIONS = ("model", "singletons", "zeros", "min_score", "encoder", "wordnet")
SINGLETONS = ("none", "named", "all")


class Resolver:
    """Holds a model and no other state, so threads may share it."""

    def __init__(
        self,
        lang: str = "hr",
        *,
        model: str | Path | Model | None = None,
        singletons: str = "none",
        zeros: bool = True,
        min_score: float = 0.0,
        encoder: str | None = None,
        wordnet: str | None = None,
        use_gpu: bool = False,
    ) -> None:
        if singletons not in SINGLETONS:
            raise CorefError(f"singletons must be one of {', '.join(SINGLETONS)}, not {singletons!r}")
        if zeros not in (True, False):
            raise CorefError(f"zeros must be True or False, not {zeros!r}")
        if not isinstance(min_score, int | float) or not 0 <= min_score <= 1:
            raise CorefError(f"min_score must be a number from 0 to 1, not {min_score!r}")
        if not isinstance(model, str | Path | Model | None):
            raise CorefError(f"model must be one of {', '.join(models.available(lang))} or a folder, not {model!r}")
        self.language = languages.get(lang)
        self.singletons, self.zeros, self.min_score = singletons, zeros, min_score
        if not isinstance(model, Model):
            model = models.load(model, lang, encoder=encoder, wordnet=wordnet, use_gpu=use_gpu)
        self.model = model

    @property
    def name(self) -> str:
        return self.model.name

    @collector_paused()
    def resolve(self, document: Document, gold_mentions: bool = False) -> list[Entity]:
        """The document's entities. With `gold_mentions`, only the mentions that it already has are linked."""
        model, grammar = self.model, self.language.grammar
        given = [mention for entity in document.entities for mention in entity.mentions] if gold_mentions else None
        markables = model.mentions(document, grammar, self.zeros, given)
        if not markables:
            return []
        pairs = model.candidates(markables)
        scores = model.score(document, grammar, markables, pairs)
        clusters = model.decode(markables, pairs, scores, self.min_score)
        entities = build_entities(markables, clusters, scores, self.singletons)
        name_entities(document, entities, self.language)
        return entities

    def annotate(self, document: Document, gold_mentions: bool = False) -> None:
        """Replace the document's coreference, and drop the empty nodes that carried only the old."""
        entities = self.resolve(document, gold_mentions)
        unused = {m.head for entity in document.entities for m in entity.mentions if m.head.is_empty}
        unused -= {node for entity in entities for mention in entity.mentions for node in mention.nodes}
        for number in {node.sentence for node in unused}:
            document.sentences[number].drop_empty_nodes(unused)
        document.entities, document.model, document.lang = entities, self.name, self.language.code
