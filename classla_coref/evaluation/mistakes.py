"""A response's errors in context: missed and spurious mentions, split and merged entities."""

from collections.abc import Iterator
from dataclasses import dataclass

from classla_coref.document import Document, Mention
from classla_coref.evaluation.documents import sentence_name
from classla_coref.evaluation.matching import Alignment
from classla_coref.formats.chains import mention_label, printable

_CONTEXT = 40  # characters on each side


@dataclass
class Mistake:
    type: str  # missed, spurious, split or merged
    document: str
    sentence: str
    context: str  # with the mention in brackets
    # For a mention, another of its entity; for an entity, where the part begins from which this one was split or
    # with which it was merged.
    other: str | None


def mistakes(alignment: Alignment) -> list[Mistake]:
    """In order of type, then of place."""
    back = {response: key for key, response in alignment.pairs.items()}
    key, response = alignment.key_entities, alignment.response_entities
    found = [
        *_one_way(alignment.key, key, response, alignment.pairs, "missed", "split"),
        *_one_way(alignment.response, response, key, back, "spurious", "merged"),
    ]
    order = ("missed", "spurious", "split", "merged")
    return [mistake for _, mistake in sorted(found, key=lambda item: (order.index(item[1].type), item[0].order))]


def _one_way(
    document: Document,
    entities: list[list[Mention]],
    other_entities: list[list[Mention]],
    pairs: dict[Mention, Mention],
    unmatched: str,
    divided: str,
) -> Iterator[tuple[Mention, Mistake]]:
    def mistake(type: str, mention: Mention, other: Mention | None) -> tuple[Mention, Mistake]:
        sentence = sentence_name(document, mention.sentence)
        label = f"{mention_label(document, other)} ({sentence_name(document, other.sentence)})" if other else None
        return mention, Mistake(type, document.id, sentence, _in_context(document, mention), label)

    number = {mention: at for at, entity in enumerate(other_entities) for mention in entity}
    for entity in entities:
        parts: dict[int, Mention] = {}
        for mention in entity:
            if mention not in pairs:
                yield mistake(unmatched, mention, next((other for other in entity if other is not mention), None))
            elif parts.setdefault(number[pairs[mention]], mention) is mention and len(parts) > 1:
                yield mistake(divided, mention, next(iter(parts.values())))


def _in_context(document: Document, mention: Mention) -> str:
    start, end = document.char_span(mention)
    before, after = document.text[max(start - _CONTEXT, 0) : start], document.text[end : end + _CONTEXT]
    return printable(f"{before}[{mention_label(document, mention)}]{after}")
