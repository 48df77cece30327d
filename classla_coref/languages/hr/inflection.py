"""Croatian declension, possessive adjectives and clitics; Serbian and Bosnian share them."""

import re
from collections.abc import Collection, Sequence

from classla_coref.document import Node
from classla_coref.languages.hr import inflection_nominatives, inflection_rules
from classla_coref.languages.hr import inflection_words as words
from classla_coref.languages.hr.grammar import GRAMMAR
from classla_coref.languages.hr.lexicon import LEXICON
from classla_coref.languages.inflection import Inflector, Paradigm, Part, Role, Sighting

_POSSESSIVE = re.compile(r"(.+?)(ov|ev|in|(?<=^nj)en)(oga|ome|omu|ima|og|om|oj|im|ih|[aeiou]|)", re.IGNORECASE)
_ADJECTIVE = re.compile(r"(sk|čk|šk|ćk|[^aeiou]n|[aeo]n|[oe]v|lik|al)[aieo]$")
_ADJECTIVE_IN_NAME = re.compile(
    r"(nov|star|velik|mal|crn|bijel|svet|sjedinjen|ujedinjen|gornj|donj|srednj|južn|sjevern|zapadn|istočn|.{3,}[sčš]k)"
    r"(oga|og|eg|om|em|oj|im|ih|[aeiou])"
)
_COLLECTIVE = re.compile(r"(djec|dec|brać)(a|e|i|u|o|om)")
_DEMONYM = re.compile(r"...(anac|ijac|anin|[kjčć]anka|kinja|venac|venka|olac|gorac|gorka)$")


class CroatianInflector(Inflector):
    declines = True
    lexicon = LEXICON

    def paradigms(self, part: Part) -> tuple[Paradigm, ...]:
        return inflection_rules.paradigms(part)

    def nominative(self, part: Part, sightings: Sequence[Sighting]) -> str:
        return inflection_nominatives.nominative(part, tuple(sightings))

    def possessive(self, owner: Part, model: Node, seen: Collection[str] = ()) -> str | None:
        """Ana and njegovim give Aninim: the model's ending fits any possessive, however it was tagged."""
        ending = _POSSESSIVE.fullmatch(model.norm)
        genitive, instrumental = self.decline(owner, "Gen", seen), self.decline(owner, "Ins", seen)
        if not ending or not genitive or not instrumental or owner.plural or instrumental == owner.text:
            return None
        if owner.text.lower() in ("bog", "gospod"):
            return None  # božji, gospodnji
        if re.search(r"(sk|čk|šk)[ai]$|..[oe]va?$", owner.text) and len(owner.text) > 5:
            return None  # Gruevski and Kovačeva are adjectives already
        stem = genitive[:-1]
        if genitive.endswith("e"):
            suffixed = re.sub(r"(?<=i)c$|(?<=j)k$", "č", stem) + "in"
        elif not genitive.endswith("a"):
            return None
        elif stem.endswith("c"):
            suffixed = stem[:-1] + "čev"
        elif stem.endswith("v") and owner.role is Role.PERSONAL_NAME:
            suffixed = stem + "ljev"
        else:
            suffixed = stem + ("ev" if stem.endswith(inflection_rules.PALATALS) else "ov")
        return suffixed + ending[3].lower()

    def owner(self, possessive: Node) -> str | None:
        found = _POSSESSIVE.fullmatch(possessive.norm)
        if not found or possessive.upos in ("DET", "PRON"):
            return None
        stem = found[1].removesuffix("-j").removesuffix("-")
        if stem[-1].isupper():
            return stem
        if found[2] == "in":
            return re.sub(r"(?<=i)č$", "c", re.sub(r"(?<=j)č$", "k", stem)) + "a"
        stem = re.sub(r"(?<=v)lj$", "", re.sub(r"(?<![aeiou])č$|(?<=^[Oo])č$", "c", stem))
        part = Part(stem + "a", Role.PERSONAL_NAME, animate=True)
        return self.nominative(part, [(part.text, "Gen", "")])

    def analyse(self, name: str, gender: str | None, is_person: bool) -> list[Part]:
        """Every word of a person's name declines; elsewhere, the first noun and the adjectives before it."""
        texts = name.split()
        if any(len(text) > 4 and text.isupper() for text in texts):
            return list(map(Part, texts))  # a placeholder such as PERSON
        if is_person and all(not text.islower() or text in self.lexicon.name_particles for text in texts):
            person = Part("", Role.PERSONAL_NAME, gender or "Masc", animate=True)
            return [Part(text) if text.islower() else person._replace(text=text) for text in texts]
        head = 0
        while head + 1 < len(texts) and _ADJECTIVE.search(texts[head]) and self._agree(*texts[head : head + 2]):
            head += 1
        noun = Part(texts[head], Role.NOUN, "Fem" if texts[head].endswith("ost") else "Masc")
        noun = noun._replace(gender=self.agreement_gender(noun), animate=is_person)
        adjectives = [noun._replace(text=text, role=Role.ADJECTIVE) for text in texts[:head]]
        return [*adjectives, noun, *map(Part, texts[head + 1 :])]

    @staticmethod
    def _agree(adjective: str, noun: str) -> bool:
        if len(noun) < 3 or not noun.isalpha():
            return False
        return noun[-1] in {"a": "at", "o": "oe", "e": "oe"}.get(adjective[-1], "") or (
            adjective[-1] == "i" and noun[-1] not in "aeo"
        )

    def is_collective(self, word: Node) -> bool:
        return bool(_COLLECTIVE.fullmatch(word.norm.lower()))

    def agreement_gender(self, part: Part) -> str:
        if part.animate or part.plural:
            return part.gender
        if part.text in words.FEMININE_ACRONYMS or (part.text[-1] in "aA" and part.text != "doba"):
            return "Fem"
        if part.text[-1].isupper():
            return "Masc"
        if part.text[-1] in "oe" and (part.gender == "Neut" or part.text.endswith(("stvo", "je", "će", "ište"))):
            return "Neut"
        return "Fem" if (part.gender == "Fem" and part.text.islower()) or part.text.endswith("ost") else "Masc"

    def is_title(self, word: Node) -> bool:
        return word.lemma.lower() in words.TITLES or (bool(_DEMONYM.search(word.lemma)) and len(word.lemma) > 7)

    def is_womans_surname(self, word: Node) -> bool:
        return bool(GRAMMAR.womans_surname_form.search(word.norm))

    def is_adjective(self, word: Node) -> bool:
        return word.upos == "ADJ" or bool(_ADJECTIVE_IN_NAME.fullmatch(word.norm.lower()))

    def is_clitic(self, word: Node) -> bool:
        if word.norm == "li":
            return True
        return super().is_clitic(word) and word.features.get("Case") != "Nom"  # `mi` and `ti` are subjects too

    def preposition_before(self, preposition: str, following: str) -> str:
        lower = preposition.lower()
        if lower in ("s", "sa"):
            return preposition[0] + "a" * (following[0].lower() in "sšzž")
        if lower in ("k", "ka"):
            return preposition[0] + "a" * (following[0].lower() in "kgh")
        return preposition[:-1] if lower in ("preda", "nada", "poda", "uza", "kroza", "niza") else preposition

    def participle(self, word: Node) -> str:
        return word.norm.lower().rstrip("aeio")

    def holds_its_clitics(self, verb: Node) -> bool:
        """Serbian `vratiće se`."""
        return verb.features.get("Tense") == "Fut" or bool(re.search(r"..[aieuš]će$", verb.norm))

    def verb_after_clitics(self, verb: Node) -> str:
        """`Vratit će se` loses the -i of its infinitive only before the clitic."""
        is_clipped = verb.norm.endswith("t") and verb.upos in ("VERB", "AUX") and verb.lemma.endswith("ti")
        return verb.norm + "i" if is_clipped else verb.norm


INFLECTOR = CroatianInflector()
