"""Mention detection and links by kind of mention."""

from collections import Counter
from collections.abc import Callable

from classla_coref.document import Document, Mention
from classla_coref.evaluation.matching import Alignment
lazy from classla_coref import languages
lazy from classla_coref.mentions import kind_of

UNKNOWN = "unknown"


def count_kinds(alignment: Alignment, lang: str | None = None) -> Counter[tuple[str, str]]:
    """Counts by kind and role. A matched pair counts under the key's kind.

    A mention that is not its entity's first has a link, and the link is right if some earlier mention shares both its
    key entity and its response entity. Summed over the kinds, that is MUC.
    """
    lang = lang or alignment.response.lang or alignment.key.lang or "hr"
    key_kind, response_kind = _kind_finder(alignment.key, lang), _kind_finder(alignment.response, lang)
    pairs = alignment.pairs
    number = {mention: at for at, entity in enumerate(alignment.response_entities) for mention in entity}
    counts: Counter[tuple[str, str]] = Counter()
    kinds: dict[Mention, str] = {}
    firsts = {entity[0] for entity in alignment.response_entities}
    for entity in alignment.key_entities:
        seen: set[int] = set()
        for at, mention in enumerate(entity):
            match = pairs.get(mention)
            kind = (
                "zero" if match and match.is_zero else key_kind(mention) or (match and response_kind(match)) or UNKNOWN
            )
            counts[kind, "key mentions"] += 1
            counts[kind, "key links"] += at > 0
            if match:
                kinds[match] = kind
                counts[kind, "right mentions"] += 1
                counts[kind, "right links"] += number[match] in seen
                seen.add(number[match])
    for mention in number:
        kind = kinds.get(mention) or response_kind(mention) or UNKNOWN
        counts[kind, "response mentions"] += 1
        counts[kind, "response links"] += mention not in firsts
    return counts


def _kind_finder(document: Document, lang: str) -> Callable[[Mention], str | None]:
    if not document.has_trees:
        return lambda mention: "zero" if mention.is_zero else mention.kind

    grammar = languages.get(lang).grammar
    return lambda mention: "zero" if mention.is_zero else mention.kind or kind_of(document, mention, grammar)
