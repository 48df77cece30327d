"""An entity's name and aliases, in the nominative."""

from collections import Counter

from classla_coref.document import Document, Entity
from classla_coref.downstream.name_spans import Rank
from classla_coref.downstream.phrases import Phrase, read_phrases
from classla_coref.downstream.script import in_script_of, written
from classla_coref.languages import Language
from classla_coref.languages.grammar import Agreement
from classla_coref.languages.inflection import Role
from classla_coref.mentions.tree import Tree
from classla_coref.mentions.zeros import predicate_agreement


def name_entities(document: Document, entities: list[Entity], language: Language) -> None:
    """Set each entity's name, aliases and is_named. Its type, its gender and its mentions' kinds should be known."""
    for entity in entities:
        phrases = ranked_phrases(document, entity, language)
        entity.is_named = bool(phrases) and phrases[0].rank > Rank.DESCRIPTION
        names = [written(phrase, language.orthography) for phrase in phrases]
        entity.name, *entity.aliases = names or [_pronoun(document, entity, language)]


def ranked_phrases(document: Document, entity: Entity, language: Language) -> list[Phrase]:
    """The entity's distinct names, the best first; none where the text has only pronouns for it."""
    phrases = read_phrases(document, entity, language.inflector)
    if len(phrases) < 2:
        return phrases
    counts: Counter[str] = Counter()
    distinct: dict[str, Phrase] = {}
    for phrase in phrases:
        key = phrase.text.lower()
        counts[key] += 1
        if key not in distinct or phrase.rank > distinct[key].rank or distinct[key].parts[0].text.isupper():
            distinct[key] = phrase
    capitals = language.inflector.lexicon.capitals
    by_use = sorted(distinct, key=lambda key: (distinct[key].text in capitals, -distinct[key].rank, -counts[key]))
    names = [distinct[key] for key in by_use]
    if entity.type == "person":
        best = _full_personal_name(names)
    elif _is_acronym(names[0]):
        best = _spelled_out(names[0], [phrase for phrase in names if phrase.text not in capitals], entity)
    else:
        best = _full_name(names, counts)
    return [best, *(phrase for phrase in names if phrase is not best and phrase.rank is Rank.NAME)]


def _full_personal_name(names: list[Phrase]) -> Phrase:
    """`Ana Babić`, however often she is just `Babić`."""
    usual = {part.text[:4] for part in names[0].parts}
    full = [phrase for phrase in names if sum(len(part.text) > 1 for part in phrase.parts) > 1]
    full.sort(key=lambda phrase: phrase.parts[0].role is Role.NOUN)  # `gospođa Ana` only for want of `Ana Babić`
    related = [phrase for phrase in full if any(part.text[:4] in usual for part in phrase.parts)]
    return (related or full or names)[0]


def _spelled_out(acronym: Phrase, names: list[Phrase], entity: Entity) -> Phrase:
    """`Europska unija` for `EU`, but not `Savez` for `NATO`. The letters may be those of another language."""

    def fit(phrase: Phrase) -> tuple[int, int]:
        words = [part.text for part in phrase.parts if len(part.text) > 2 and part.text[0].isalpha()]
        words = [piece for word in words for piece in word.split("-") if piece]
        shared = len({word[0].upper() for word in words} & set(acronym.text))
        is_country = entity.type == "place" and shared > 0
        is_long = len(words) >= min(sum(map(str.isupper, acronym.text)), 3) and (
            phrase.rank is Rank.NAME or len(words) > 2
        )
        is_short = _is_acronym(phrase) or acronym.text in phrase.text
        return not is_short and (shared > 1 or is_country or is_long), shared

    best = max(names, key=fit, default=acronym)
    return best if fit(best)[0] else acronym


def _full_name(names: list[Phrase], counts: Counter[str]) -> Phrase:
    """The most used name, unless it is short for another: `Komisija` for `Europska komisija`."""
    usual = names[0]
    short = usual.text.lower()
    is_common_noun = len(usual.words) == 1 and usual.words[0].upos == "NOUN"
    for phrase in names[1:]:
        full = phrase.text.lower()
        extends = full.startswith(short + " ") and all(word.upos != "ADP" for word in phrase.words)
        if (is_common_noun and short in full.split()) or (extends and counts[full] * 2 > counts[short]):
            return phrase
    return next(filter(_is_acronym, names), usual) if is_common_noun else usual


def _is_acronym(phrase: Phrase) -> bool:
    text = phrase.parts[0].text
    return len(phrase.parts) == 1 and text[0].isupper() and text[-1].isupper()


def _pronoun(document: Document, entity: Entity, language: Language) -> str:
    """`ja`, `ona` or `netko`, for an entity that no noun mentions."""
    mention = entity.mentions[0]
    word = document.anchor(mention)
    form, lemma, grammar = word.norm.lower(), word.lemma.lower(), language.grammar
    if mention.is_zero or word.upos in ("VERB", "AUX"):
        agreement = predicate_agreement(Tree(document.sentences[mention.sentence]), word.id - 1)
    else:
        agreement = grammar.pronoun_forms.get(form) or grammar.possessive_lemmas.get(lemma)
    if agreement is None and word.features.get("PronType") == "Prs":
        agreement = Agreement(*(word.features.get(key, "") for key in ("Person", "Number", "Gender")))
    name = agreement and language.inflector.pronoun(agreement._replace(gender=entity.gender or agreement.gender))
    if not name and len(mention.nodes) > 1:
        return document.mention_text(mention)
    # The lemma of `tome` is the masculine `taj`.
    is_kept = word.features.get("Case", "Nom") == "Nom" or word.features.get("PronType") == "Dem"
    return in_script_of(word.form, name or (form if is_kept else lemma or form), language.orthography)
