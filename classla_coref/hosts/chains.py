"""What `doc.coref` and `word.coref_chains` hold. They store indices, not the host's objects, so they survive saving."""

from dataclasses import dataclass, field

from classla_coref.document import Document, Entity, Mention


@dataclass
class ChainMention:
    sentence: int  # from 0
    start_word: int  # from 0
    end_word: int  # exclusive
    head: int
    start_char: int  # into doc.text
    end_char: int
    text: str
    kind: str | None
    score: float | None  # the probability of its link; None for a first mention


@dataclass(unsafe_hash=True)
class Chain:
    """The mentions of one entity. A chain can be a key of a dictionary."""

    index: int
    mentions: list[ChainMention] = field(hash=False)
    representative_text: str
    representative_index: int
    name: str | None = field(hash=False)
    aliases: list[str] = field(hash=False)
    is_named: bool = field(hash=False)
    type: str | None = field(hash=False)
    gender: str | None = field(hash=False)


@dataclass(repr=False)
class Attachment:
    """A word's place in one mention."""

    chain: Chain
    is_start: bool
    is_end: bool
    is_representative: bool

    def __repr__(self) -> str:
        return f"Attachment(chain={self.chain.index}, representative={self.chain.representative_text!r})"


def chains_of(document: Document) -> list[Chain]:
    """A chain for each entity, in the same order."""
    chains = []
    for index, entity in enumerate(document.entities):
        mentions = [_chain_mention(document, mention) for mention in entity.mentions]
        best = representative_index(entity)
        chains.append(
            Chain(
                index,
                mentions,
                mentions[best].text,
                best,
                entity.name or mentions[best].text,
                list(entity.aliases),
                entity.is_named,
                entity.type,
                entity.gender,
            )
        )
    return chains


def representative_index(entity: Entity) -> int:
    """The longest name or, lacking one, the longest noun phrase; of equals, the first."""

    def weight(index: int) -> tuple[bool, bool, bool, int]:
        mention = entity.mentions[index]
        return mention.kind == "name", mention.kind in ("noun", "coordination"), not mention.is_zero, len(mention.nodes)

    return max(range(len(entity.mentions)), key=weight)


def _chain_mention(document: Document, mention: Mention) -> ChainMention:
    words = document.surface_words(mention)
    start, end = document.char_span(mention)
    return ChainMention(
        mention.sentence,
        words[0].id - 1,
        words[-1].id,
        document.anchor(mention).id - 1,
        start,
        end,
        document.text[start:end],
        "zero" if mention.is_zero else mention.kind,
        None if mention.score is None else round(float(mention.score), 4),  # as CoNLL-U keeps it
    )


def entity_of(chain: Chain, document: Document) -> Entity:
    mentions = []
    for mention in chain.mentions:
        words = document.sentences[mention.sentence].words
        nodes = tuple(words[mention.start_word : mention.end_word])
        mentions.append(Mention(nodes, words[mention.head], mention.kind, mention.score))
    return Entity(
        mentions,
        name=chain.name,
        type=chain.type,
        aliases=list(chain.aliases),
        is_named=chain.is_named,
        gender=chain.gender,
    )
