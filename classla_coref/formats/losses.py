"""What a document has that a format cannot hold."""

from collections.abc import Callable, Iterator

from classla_coref.document import Document
from classla_coref.formats.spans import HeadlessMention, has_gap


def _contents(document: Document) -> Iterator[tuple[str, bool]]:
    entities, sentences, words = document.entities, document.sentences, list(document.words())
    mentions = [mention for entity in entities for mention in entity.mentions]
    zeros = {mention.head for mention in mentions}
    comments = {line[1:].partition("=")[0].strip() for sentence in sentences for line in sentence.comments}
    misc = {key for word in words for key in word.misc}
    yield "names", any(entity.name or entity.aliases or entity.is_named or entity.gender for entity in entities)
    yield "types", any(entity.type for entity in entities)
    yield "Bridge", any(entity.bridges for entity in entities)
    yield "SplitAnte", any(entity.split_antecedents for entity in entities)
    yield "kinds", any(mention.kind not in (None, "zero") for mention in mentions)
    yield "scores", any(mention.score is not None for mention in mentions)
    yield "heads", any(len(mention.nodes) > 1 and not isinstance(mention, HeadlessMention) for mention in mentions)
    yield "mention attributes", any(mention.extra for mention in mentions)
    yield "discontinuous parts", any(has_gap(document.surface_words(mention)) for mention in mentions)
    yield "multi-word tokens", any(sentence.multiword_tokens for sentence in sentences)
    yield "other empty nodes", any(node not in zeros for sentence in sentences for node in sentence.empty_nodes)
    yield "lemmas", any(word.lemma for word in words)
    yield "tags", any(word.upos or word.xpos for word in words)
    yield "XPOS", any(word.upos and word.xpos for word in words)
    yield "features", any(word.feats for word in words)
    yield "trees", any(word.head is not None for word in words)
    yield "spacing", "SpaceAfter" in misc
    yield "MISC", bool(misc - {"SpaceAfter"})
    yield "paragraphs", any(key.startswith("newpar") for key in comments)
    yield "speakers", "speaker" in comments
    yield "sentence ids", "sent_id" in comments
    yield (
        "comments",
        any(key not in ("text", "speaker", "sent_id") and not key.startswith("newpar") for key in comments),
    )
    yield "other JSON keys", bool(document.extra.keys() - {"id"})


def all_but(*held: str) -> Callable[[Document], set[str]]:
    """The `dropped` function of a format that holds the words, the chains and these."""
    return lambda document: {name for name, present in _contents(document) if present and name not in held}
