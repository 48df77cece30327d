"""An entity's name and aliases, in the nominative."""

from collections import Counter

from classla_coref.document import Document, Entity
from classla_coref.downstream.phrases import Phrase, PhraseReader, Rank
from classla_coref.languages import Language


def name_entities(document: Document, entities: list[Entity], language: Language) -> None:
    """Set each entity's name, aliases and is_named. Its type, its gender and its mentions' kinds should be known."""
    for entity in entities:
        phrases = ranked_phrases(document, entity, language)
        entity.is_named = bool(phrases) and phrases[0].rank > Rank.DESCRIPTION
        names = [written(phrase.text, phrase, language) for phrase in phrases]
        entity.name, *entity.aliases = names or [_pronoun(document, entity)]


def written(text: str, phrase: Phrase, language: Language) -> str:
    return text


def ranked_phrases(document: Document, entity: Entity, language: Language) -> list[Phrase]:
    """The entity's distinct names, the best first; none where the text has only pronouns for it."""
    phrases = PhraseReader(document, entity, language.inflector).phrases()
    if len(phrases) < 2:
        return phrases
    counts: Counter[str] = Counter()
    distinct: dict[str, Phrase] = {}
    for phrase in phrases:
        key = phrase.text.lower()
        counts[key] += 1
        if key not in distinct or phrase.rank > distinct[key].rank or distinct[key].parts[0].text.isupper():
            distinct[key] = phrase
    capitals = language.inflector.capitals
    by_use = sorted(distinct, key=lambda key: (distinct[key].text in capitals, -distinct[key].rank, -counts[key]))
    names = [distinct[key] for key in by_use]
    best = _full_personal_name(names) if entity.type == "person" else _full_name(names, counts, capitals)
    return [best, *(phrase for phrase in names if phrase is not best and phrase.rank is Rank.NAME)]


def _full_personal_name(names: list[Phrase]) -> Phrase:
    """`Ana Babić`, however often she is just `Babić`."""
    full = [phrase for phrase in names if sum(len(part.text) > 1 for part in phrase.parts) > 1]
    return next((phrase for phrase in full if _shares_word(phrase, names[0])), (full or names)[0])


def _full_name(names: list[Phrase], counts: Counter[str], capitals: frozenset[str]) -> Phrase:
    """The most used name, unless another spells it out: `Europska unija` for `EU` and for `Unija`."""
    usual = names[0]
    if _is_acronym(usual):
        spelled = [p for p in names if not _is_acronym(p) and p.text not in capitals]
        spelled = [p for p in spelled if _shares_initials(p, usual) or (p.rank is Rank.NAME and not _is_common_noun(p))]
        return max(spelled, key=lambda p: (_shares_initials(p, usual), len(p.parts) > 1), default=usual)
    short = usual.text.lower()
    is_common_noun = _is_common_noun(usual)
    if is_common_noun and (acronym := next(filter(_is_acronym, names), None)):
        usual = acronym  # `NATO`, not `Savez`
    for phrase in names[1:]:
        full = phrase.text.lower()
        is_plain = all(word.upos != "ADP" for word in phrase.words)
        if (is_common_noun and short in full.split()) or (
            is_plain and full.startswith(short + " ") and counts[full] * 2 > counts[short]
        ):
            return phrase
    return usual


def _shares_initials(phrase: Phrase, acronym: Phrase) -> bool:
    initials = {part.text[0].upper() for part in phrase.parts}
    return (len(phrase.parts) > 1 and len(initials & set(acronym.text)) >= 2) or len(phrase.parts) == len(acronym.text)


def _is_common_noun(phrase: Phrase) -> bool:
    return len(phrase.parts) == 1 and all(word.upos == "NOUN" for word in phrase.words) and not _is_acronym(phrase)


def _is_acronym(phrase: Phrase) -> bool:
    text = phrase.text
    return len(phrase.parts) == 1 and text[0].isupper() and text[-1].isupper()


def _shares_word(phrase: Phrase, other: Phrase) -> bool:
    beginnings = {part.text[:4].lower() for part in other.parts}
    return any(part.text[:4].lower() in beginnings for part in phrase.parts)


def _pronoun(document: Document, entity: Entity) -> str:
    return document.mention_text(entity.mentions[0])
