"""The text with names in the place of pronouns, possessives and unspoken subjects."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.downstream.referents import Referent
from classla_coref.downstream.renaming import rename
from classla_coref.downstream.rewriting import Rewriter
from classla_coref.downstream.source import named_document
from classla_coref.errors import CorefError
from classla_coref.hosts import to_document
from classla_coref.hosts.chains import Chain
from classla_coref.languages import Language

MIN_SCORE = 0.5  # a link that is likelier wrong than right changes no words

_Found = list[tuple[Mention, Referent]]


def resolved_text(doc: Any, names: Mapping[Any, str] | None = None) -> str:
    """Replace third-person pronouns, possessives and unspoken subjects by their entity's name, grammatically.

    Where the link is weak or the form unsure, the words stay. `names` maps chains of `doc.coref` to names of your own,
    which then stand for the entity's names and descriptions as well. That is no guarantee of anonymity.
    """
    source = to_document(doc)
    given = _given_names(source, names or {})
    if not source.entities:
        return source.text
    with named_document(source, "resolved text") as (document, language):
        pieces: list[str] = []
        end = 0
        for number, found in sorted(_replaceable(document, given, language).items()):
            words = document.sentences[number].words
            pieces += document.text[end : words[0].start_char], _rewrite(document, number, found, language)
            end = words[-1].end_char
        return "".join([*pieces, document.text[end:]])


def _given_names(document: Document, names: Mapping[Any, str]) -> dict[int, str]:
    """By the entity's place in the document."""
    if not isinstance(names, Mapping):
        raise CorefError("names must be a dictionary such as {doc.coref[0]: 'Osoba A'}")
    places = {entity: place for place, entity in enumerate(document.entities)}
    given = {}
    for key, name in names.items():
        place = key.index if isinstance(key, Chain) and _is_own(key, document) else places.get(key)
        if place is None:
            raise CorefError("each key of names must be one of this document's chains, such as doc.coref[0]")
        if not isinstance(name, str) or not name.strip():
            raise CorefError(f"each value of names must be a name, not {name!r}")
        given[place] = name
    return given


def _is_own(chain: Chain, document: Document) -> bool:
    if chain.index >= len(document.entities):
        return False
    mentions = document.entities[chain.index].mentions
    return [mention.text for mention in chain.mentions] == [document.mention_text(mention) for mention in mentions]


def _replaceable(document: Document, given: dict[int, str], language: Language) -> dict[int, _Found]:
    """The mentions that may be replaced, by sentence."""
    renamed = [document.entities[place] for place in given]
    hidden = {
        word for entity in renamed for mention in entity.mentions for word in mention.nodes if not mention.is_zero
    }
    found: dict[int, _Found] = defaultdict(list)
    for place, entity in enumerate(document.entities):
        referent: Referent | None
        if place in given:
            mentions = [mention for mention in entity.mentions if mention.kind not in ("relative", "reflexive")]
            referent = Referent.given(given[place], entity, language)
        else:
            mentions = list(_sure_anaphors(entity))
            referent = Referent.of(document, entity, language) if mentions else None
            # `Ana i Marko` for `oni` would bring back a name that the user has replaced.
            if referent and hidden and not hidden.isdisjoint(_name_words(referent)):
                continue
        if referent:
            for mention in mentions:
                found[mention.sentence].append((mention, referent))
    return found


def _name_words(referent: Referent) -> Iterator[Node]:
    """The words from which the name is made; for a name that the text does not have, all that might be."""
    if referent.attested:
        return iter(referent.phrase.words)
    return (word for mention in referent.entity.mentions for word in mention.nodes)


def _sure_anaphors(entity: Entity) -> Iterator[Mention]:
    for mention, following in zip(entity.mentions, [*entity.mentions[1:], None], strict=True):
        # A pronoun that comes first has no link of its own; the next mention's link is to it.
        score = following.score if mention.score is None and following else mention.score
        if _is_anaphor(mention) and (score is None or score >= MIN_SCORE):
            yield mention


def _is_anaphor(mention: Mention) -> bool:
    is_pronominal = mention.kind == "possessive" and mention.head.upos in ("DET", "PRON")
    return mention.is_zero or mention.kind == "pronoun" or is_pronominal


def _subject_and_object(document: Document, rewriter: Rewriter, found: _Found) -> set[Mention]:
    """`Rekao mu je` is about two people: where both are linked to one, either link may be the wrong one."""
    tree = rewriter.tree
    zeros = {(document.anchor(m).id - 1, referent.entity): m for m, referent in found if m.is_zero}
    clashing = set()
    for mention, referent in found:
        index = document.anchor(mention).id - 1
        zero = zeros.get((tree.parent[index], referent.entity))
        if zero and mention.kind == "pronoun" and tree.relation[index] in ("obj", "iobj"):
            clashing |= {mention, zero}
    return clashing


def _rewrite(document: Document, number: int, found: _Found, language: Language) -> str:
    rewriter = Rewriter(document, number, language)
    found.sort(key=lambda pair: pair[0].order)
    rename(document, rewriter, [pair for pair in found if not _is_anaphor(pair[0])])
    # Beside `ti` or a vocative, a verb that is tagged as third person is more often an imperative.
    addressed = {
        referent.entity
        for mention, referent in found
        if rewriter.is_addressed(document.anchor(mention).id - 1, is_zero=mention.is_zero)
    }
    clashing = _subject_and_object(document, rewriter, found)
    # Subjects come first, since they move the clitics that other names then replace.
    for mention, referent in sorted(found, key=lambda pair: not pair[0].is_zero):
        index = document.anchor(mention).id - 1
        if not _is_anaphor(mention) or rewriter.edits.is_changed(index) or mention in clashing:
            continue
        if mention.is_zero:
            if referent.entity not in addressed:
                rewriter.zero(index, referent)
        elif mention.kind == "pronoun":
            rewriter.pronoun(index, referent)
        elif rewriter.is_third_person_possessive(index):
            rewriter.possessive(index, referent)
    return rewriter.result()
