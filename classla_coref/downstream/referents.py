"""An entity's name in the forms that a sentence may ask for. `None` always means that the form is unsure."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from classla_coref.document import Document, Entity, Node
from classla_coref.downstream.name_spans import Rank
from classla_coref.downstream.name_words import MAX_DESCRIPTION_WORDS
from classla_coref.downstream.phrases import Phrase, read_phrases
from classla_coref.downstream.script import in_script_of, written
from classla_coref.languages import Language
from classla_coref.languages.grammar import Agreement
from classla_coref.languages.inflection import Part, Role
from classla_coref.preparation.script import to_latin


@dataclass
class Referent:
    entity: Entity
    phrase: Phrase
    language: Language
    is_given: bool = False  # by the user, and so it must be used, if need be in the nominative
    seen: frozenset[str] = frozenset()  # the forms that the text has for the entity's words
    attested: dict[str, Sequence[Node]] = field(default_factory=dict)  # the whole phrase in the text, by case

    @classmethod
    def of(cls, document: Document, entity: Entity, language: Language) -> Referent | None:
        """None for an entity that only pronouns mention, or whose name cannot stand in their place."""
        phrases = read_phrases(document, entity, language.inflector)
        if not phrases or not entity.name:
            return None
        seen = frozenset(word.norm for mention in entity.mentions for word in mention.nodes)
        uses = [phrase for phrase in phrases if written(phrase, language.orthography) == entity.name]
        if not uses:
            return cls(entity, _analysed(entity.name, entity, language), language, seen=seen)
        # Only a phrase that has been seen declined shows which of its words decline.
        phrase = next((use for use in uses if use.case not in ("Nom", "Voc", "Acc")), uses[0])
        attested = {use.case: use.words for use in reversed(uses)}
        return cls(entity, phrase, language, seen=seen, attested=attested) if _is_usable(phrase, language) else None

    @classmethod
    def given(cls, name: str, entity: Entity, language: Language) -> Referent:
        return cls(entity, _analysed(name, entity, language), language, is_given=True)

    def in_case(self, case: str) -> str | None:
        phrase, orthography = self.phrase, self.language.orthography
        if case == "Nom":
            return written(phrase, orthography)
        forms = [self._decline(index, case) for index in range(len(phrase.parts))]
        fixed = [part for part in phrase.parts if part.role is Role.FIXED]
        # Of `ministar obrane Ilić i general Perić`, some name may have been taken for a genitive.
        is_tangled = phrase.is_coordinated and any(part.text[0].isupper() for part in fixed)
        declines = len(fixed) < len(phrase.parts) and not is_tangled
        if declines and None not in forms:
            return written(phrase, orthography, [form or "" for form in forms])
        return written(phrase, orthography) if self.is_given else None

    def _decline(self, index: int, case: str) -> str | None:
        part, inflector = self.phrase.parts[index], self.language.inflector
        by_rule = inflector.decline(part, case, self.seen)
        words = self.attested.get(case, ())
        if len(words) != len(self.phrase.parts) or part.role is Role.FIXED:
            return by_rule
        # A form that the rules know in another case has a wrong tag; one that they do not know is the text's own.
        in_text = words[index].norm
        if self.phrase.rank is Rank.DESCRIPTION and part.text.islower():
            in_text = in_text.lower()
        return by_rule if any(in_text in paradigm for paradigm in inflector.paradigms(part)) else in_text

    def possessive(self, model: Node, *, short: bool = False) -> str | None:
        """The possessive adjective of a one-word name; if `short`, also of a person's first name or surname."""
        parts, index = self.phrase.parts, 0
        if len(parts) > 1:
            names = [index for index, part in enumerate(parts) if part.role is Role.PERSONAL_NAME]
            if not short or self.is_given or not names or self.entity.type != "person":
                return None
            index = names[0] if parts[names[0]].gender == "Fem" else names[-1]
        if not self._can_own(parts[index]):
            return None
        adjective = self.language.inflector.possessive(parts[index], model, self.seen)
        return adjective and in_script_of(self.phrase.words[index].form, adjective, self.language.orthography)

    def _can_own(self, part: Part) -> bool:
        """`Anin` and `Plivin`, but `vlada Njemačke` and `tekst zakona`."""
        is_named_body = self.entity.type == "org" and self.phrase.rank is Rank.NAME
        return part.role in (Role.NOUN, Role.PERSONAL_NAME) and (self.entity.type == "person" or is_named_body)

    def may_be(self, pronoun: Agreement) -> bool:
        """A firm may be `oni`, but a man is not `ona`, nor a contract `oni`: there the link or the name is wrong."""
        if self.is_given or self.entity.type in ("org", "place", "group"):
            return True
        return self.fits(pronoun if self.entity.type == "person" else pronoun._replace(gender=""))

    def fits(self, agreement: Agreement) -> bool:
        """Whether the name can be the subject of words that agree in this way."""
        if self.is_given:
            return True
        phrase = self.phrase
        if phrase.is_counted:
            return False
        head = phrase.parts[phrase.head]
        if phrase.is_coordinated:
            return agreement.number != "Sing"
        if agreement.number and head.plural != (agreement.number != "Sing"):
            return False
        gender = (self.entity.type == "person" and self.phrase.rank is Rank.NAME and self.entity.gender) or None
        return (gender or self.language.inflector.agreement_gender(head)) in (agreement.gender or "MascFemNeut")


def _is_usable(phrase: Phrase, language: Language) -> bool:
    """Not `mnogi`, nor a long list, nor a phrase whose nominative does not decline back into the text's own words."""
    if phrase.rank is Rank.DESCRIPTION:
        has_noun = phrase.words[phrase.head].upos in ("NOUN", "PROPN")
        if not has_noun or len(phrase.parts) > MAX_DESCRIPTION_WORDS:
            return False
    if any(word.upos == "PUNCT" and word.form not in "-.&," for word in phrase.words):
        return False
    if not language.inflector.declines or not phrase.case:
        return True
    return all(
        any(word.norm.lower() == form.lower() for paradigm in language.inflector.paradigms(part) for form in paradigm)
        or (part.role is not Role.ADJECTIVE and phrase.rank is Rank.NAME)
        for part, word in zip(phrase.parts, phrase.words, strict=True)
    )


def _analysed(name: str, entity: Entity, language: Language) -> Phrase:
    latin = to_latin(name, language.orthography)
    parts = language.inflector.analyse(latin, entity.gender, entity.type == "person")
    head = next((index for index, part in enumerate(parts) if part.role is not Role.ADJECTIVE), 0)
    rank = Rank.DESCRIPTION if name.islower() else Rank.NAME
    return Phrase(parts, head, rank, [Node(0, 0, form) for form in name.split()])
