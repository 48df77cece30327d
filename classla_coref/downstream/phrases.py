"""An entity's names as phrases in the nominative, which can then be put in any case."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.downstream import name_shapes
from classla_coref.downstream.name_spans import Rank, Span, name_span
from classla_coref.downstream.name_words import is_capitalised, is_possessive, opens_sentence
from classla_coref.languages.inflection import Inflector, Part, Role, Sighting, spell

MOST_SIGHTINGS = 20


@dataclass(slots=True)
class Phrase:
    parts: list[Part]
    head: int = 0  # index into parts
    rank: Rank = Rank.NAME
    words: Sequence[Node] = ()  # where each part stands in the text
    case: str = ""  # in which it stands there
    is_counted: bool = False
    is_coordinated: bool = False

    @property
    def text(self) -> str:
        return spell(self.parts)


def read_phrases(document: Document, entity: Entity, inflector: Inflector) -> list[Phrase]:
    """A phrase for each mention with a proper name; failing those, for the first that describes the entity."""
    spans, owners = [], []
    for mention in filter(_is_nominal, entity.mentions):
        if mention.kind == "possessive" or (len(mention.nodes) == 1 and is_possessive(mention.head)):
            owners.append(mention.head)
        else:
            spans.append(name_span(document, entity, mention, inflector))
    named = _proper_names(spans, entity, inflector)
    if not named:
        owned = [phrase for word in owners[:MOST_SIGHTINGS] if (phrase := _owner(document, entity, word, inflector))]
        if owned := [phrase for phrase in owned if phrase.rank is Rank.NAME] or ([] if spans else owned):
            return owned[:1]
    # Each use of a word is evidence for its nominative in all the others.
    sightings: dict[str, dict[Sighting, None]] = defaultdict(dict)
    for span in named or spans[:MOST_SIGHTINGS]:
        for word in span.words if named else [span.head]:
            if len(uses := sightings[word.norm[:2]]) < MOST_SIGHTINGS:
                uses[word.norm, span.case, word.lemma] = None
    read: dict[tuple[object, ...], Phrase] = {}
    phrases = []
    for span in named or [span for span in spans if span.case != "Voc"][:1] or spans[:1]:
        key = (span.case, span.rank, *(word.form for word in span.words))
        if key not in read:
            read[key] = _phrase(span, entity, sightings, inflector)
            _lower_first_word(document, read[key])
        phrases.append(read[key])
    return phrases


def _is_nominal(mention: Mention) -> bool:
    if mention.is_zero or mention.kind in ("pronoun", "reflexive", "relative"):
        return False
    is_phrase = mention.kind in ("name", "coordination") and len(mention.nodes) > 1
    return mention.head.upos not in ("PRON", "DET", "VERB", "AUX", "PUNCT") or is_phrase


def _proper_names(spans: list[Span], entity: Entity, inflector: Inflector) -> list[Span]:
    """The spans that are names, less those that another mention shows to be something else."""
    if len(spans) < 2:
        return [span for span in spans if span.rank > Rank.DESCRIPTION]
    in_lower_case = {span.words[0].lemma for span in spans if span.words[0].norm.islower()}
    nouns = {span.words[-1].norm.rstrip("aeiou") for span in spans}

    def is_name(span: Span) -> bool:
        first = span.words[0]
        if span.rank is not Rank.NAME:
            return span.rank is Rank.CAPITALISED and (first.norm.islower() or first.lemma not in in_lower_case)
        if len(span.words) > 1 or (entity.gender == "Fem" and inflector.is_womans_surname(first)):
            return True
        owner = inflector.owner(first)  # the tagger takes `Arturova` for a noun
        return not owner or owner.rstrip("aeiou") not in nouns

    return list(filter(is_name, spans))


def _owner(document: Document, entity: Entity, word: Node, inflector: Inflector) -> Phrase | None:
    """`Mirna`, where the text has only `Mirnin`."""
    owner = inflector.owner(word)
    if not owner:
        return None
    is_first = opens_sentence(word, document.sentences[word.sentence].words)
    is_name = is_capitalised(word) and not (is_first and word.lemma.islower())
    is_person = entity.type == "person"
    gender = (is_person and entity.gender) or ("Fem" if owner.endswith("a") else "Masc")
    role = Role.PERSONAL_NAME if is_person and is_name else Role.NOUN
    part = Part(owner if is_name else owner.lower(), role, gender, animate=is_person)
    return Phrase([part], 0, Rank.NAME if is_name else Rank.DESCRIPTION, [word])


def _phrase(span: Span, entity: Entity, sightings: dict[str, dict[Sighting, None]], inflector: Inflector) -> Phrase:
    shapes = name_shapes.declining_words(span, entity, inflector)
    parts = []
    for index, word in enumerate(span.words):
        part = shapes.get(word, Part(""))._replace(text=word.norm)
        if part.role is not Role.FIXED:
            use = (word.norm, span.case, word.lemma)
            uses = [use, *(other for other in sightings[word.norm[:2]] if other != use)]
            part = part._replace(text=inflector.nominative(part, uses))
        if index and span.words[index - 1].end_char >= word.start_char:
            part = part._replace(space="")
        parts.append(part)
    if len(parts) > 1 and parts[-1].text != span.words[-1].norm:
        parts = [_fixed_if_undeclined(*pair, span.case, inflector) for pair in zip(parts, span.words, strict=True)]
    if span.is_personal_name:
        parts = [part._replace(text=part.text.title()) if _is_shouted(part.text) else part for part in parts]
    is_coordinated = len(parts) > 2 and bool(name_shapes.conjuncts(span, inflector))
    return Phrase(parts, span.words.index(span.head), span.rank, span.words, span.case, span.is_counted, is_coordinated)


def _fixed_if_undeclined(part: Part, word: Node, case: str, inflector: Inflector) -> Part:
    """`Ali` in `Mehmetom Ali Talatom` could decline, and does not."""
    stays = part.text == word.norm and inflector.decline(part, case) not in (part.text, None)
    return part._replace(role=Role.FIXED) if stays else part


def _is_shouted(name: str) -> bool:
    """`HORVAT:` before a turn in an interview."""
    return len(name) > 3 and name.isupper() and "." not in name


def _lower_first_word(document: Document, phrase: Phrase) -> None:
    word = phrase.words[0]
    is_common = word.upos != "PROPN" and word.norm[1:].islower() and not word.lemma[:1].isupper()
    is_honorific = [part.role for part in phrase.parts] == [Role.NOUN, Role.PERSONAL_NAME]
    is_description = phrase.rank is Rank.DESCRIPTION and is_common
    if (is_honorific or is_description) and opens_sentence(word, document.sentences[word.sentence].words):
        phrase.parts[0] = phrase.parts[0]._replace(text=phrase.parts[0].text.lower())
