"""A mention's name as a phrase in the nominative, which can then be put in any case."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.downstream import naming_words
from classla_coref.downstream.naming_words import is_capitalised, opens_sentence, relation
from classla_coref.languages.inflection import CASES, Inflector, Part, Role, spell

_CASE_OF = {"nmod": "Gen", "obj": "Acc", "iobj": "Dat"}


class Rank(IntEnum):
    """How good a name a phrase makes."""

    DESCRIPTION = 1
    CAPITALISED = 2  # `Europska unija` at the start of a sentence: perhaps a name
    NAME = 3


@dataclass(slots=True)
class Phrase:
    parts: list[Part]
    head: int  # index into parts
    rank: Rank = Rank.NAME
    words: Collection[Node] = ()  # where it stands in the text
    is_counted: bool = False  # `pet zemalja`, which has its own agreement and does not decline
    is_coordinated: bool = False

    @property
    def text(self) -> str:
        return spell(self.parts)

    def in_case(self, case: str, inflector: Inflector, seen: Collection[str] = ()) -> str | None:
        """None where the form of some word is unsure."""
        forms = [inflector.decline(part, case, seen) for part in self.parts]
        known = [form for form in forms if form is not None]
        return spell(self.parts, known) if len(known) == len(forms) else None


@dataclass(slots=True)
class _Span:
    words: list[Node]
    head: Node
    rank: Rank
    case: str
    is_personal_name: bool = False


class PhraseReader:
    """Reads the phrases of one entity. Each use of a word is evidence for its nominative in all the others."""

    def __init__(self, document: Document, entity: Entity, inflector: Inflector) -> None:
        self._document, self._entity, self._inflector = document, entity, inflector
        self._sightings: dict[str, dict[tuple[str, str, str], None]] = defaultdict(dict)

    def phrases(self) -> list[Phrase]:
        """A phrase for each mention with a proper name; failing those, for the first that describes the entity."""
        mentions = [mention for mention in self._entity.mentions if _is_nominal(mention)]
        owners = [mention for mention in mentions if self._is_possessive(mention)]
        spans = [self._span(mention) for mention in mentions if not self._is_possessive(mention)]
        best = max((span.rank for span in spans), default=Rank.DESCRIPTION)
        if best is Rank.DESCRIPTION and (
            named := self._owner([m for m in owners if is_capitalised(m.head)], bool(spans))
        ):
            return named
        spans = spans[:1] if best is Rank.DESCRIPTION else [span for span in spans if span.rank > Rank.DESCRIPTION]
        for span in spans:
            for word in span.words:
                uses = self._sightings[word.norm[:2]]
                if len(uses) < 20:
                    uses[word.norm, span.case, word.lemma] = None
        read: dict[tuple[str, ...], Phrase] = {}
        phrases = []
        for span in spans:
            key = (span.case, *(word.form for word in span.words))
            if key not in read:
                read[key] = self._phrase(span)
            phrases.append(read[key])
        return phrases or self._owner(owners, False)

    def _is_possessive(self, mention: Mention) -> bool:
        return mention.kind == "possessive" or (mention.kind is None and naming_words.is_possessive(mention.head))

    def _owner(self, mentions: list[Mention], must_be_name: bool) -> list[Phrase]:
        """`Mirna`, where the text has only `Mirnin`."""
        for mention in mentions:
            word = mention.head
            if owner := self._inflector.owner(word):
                is_name = is_capitalised(word) and not (word.lemma.islower() and self._opens_sentence(word))
                if must_be_name and not is_name:
                    continue
                is_person = self._entity.type == "person"
                gender = (is_person and self._entity.gender) or ("Fem" if owner.endswith("a") else "Masc")
                role = Role.PERSONAL_NAME if is_person and is_name else Role.NOUN
                part = Part(owner if is_name else owner.lower(), role, gender, animate=is_person)
                return [Phrase([part], 0, Rank.NAME if is_name else Rank.DESCRIPTION, [word])]
        return []

    def _opens_sentence(self, word: Node) -> bool:
        return opens_sentence(word, self._document.sentences[word.sentence].words)

    def _span(self, mention: Mention) -> _Span:
        head = mention.head
        sentence = self._document.sentences[head.sentence].words
        words = [w for w in mention.nodes if w is head or not (w.is_empty or self._inflector.is_clitic(w))]
        case = head.features.get("Case", "Nom")
        if case not in CASES:
            case = "Nom"
        if mention.kind == "coordination" and self._entity.type != "person":
            conjuncts = [word for word in words if word is head or (word.head == head.id and word.deprel == "conj")]
            is_named = all(is_capitalised(word) for word in conjuncts) and conjuncts[-1].upos == "PROPN"
            start = words.index(naming_words.description(words, head)[0])
            return _Span(words[start:], head, Rank.NAME if is_named else Rank.DESCRIPTION, case)
        if self._entity.type == "person":
            if name := naming_words.personal_name(words, head, sentence, self._inflector):
                return _Span(name, name[0], Rank.NAME, _case_of_name(name, head, sentence), True)
        else:
            name, name_head = naming_words.proper_name(words, head, sentence, self._inflector)
            if name:
                if name_head is not head and name_head.features.get("Case") == "Nom":
                    case = "Nom"  # `u selu Kondovo`
                elif case == "Nom" and name[-1].lemma != name[-1].norm and relation(head) in _CASE_OF:
                    case = _CASE_OF[relation(head)]
                return _Span(name, self._noun_of(name, name_head), Rank.NAME, case)
        described = naming_words.description(words, head)
        if self._may_be_name(described, mention):
            return _Span(naming_words.with_tail(words, words.index(described[0]), head), head, Rank.CAPITALISED, case)
        return _Span(described, head, Rank.DESCRIPTION, case)

    def _may_be_name(self, words: list[Node], mention: Mention) -> bool:
        """`Sudsko vijeće` at the start of a sentence, if no other mention has `sudsko`."""
        first, head = words[0], mention.head
        if len(words) < 2 or not is_capitalised(first) or naming_words.is_possessive(first):
            return False
        if self._entity.type != "org" and (self._entity.type != "place" or mention.kind != "name"):
            return False
        if head.lemma in self._inflector.descriptors or head.features.get("Number") == "Plur":
            return False
        return first.lemma not in self._lower_case

    @cached_property
    def _lower_case(self) -> set[str]:
        return {m.nodes[0].lemma for m in self._entity.mentions if m.nodes[0].norm.islower()}

    def _noun_of(self, name: list[Node], head: Node) -> Node:
        """In `Novi Zeland` the parser's head may be the first word."""
        for word in name[name.index(head) :]:
            if not self._inflector.is_adjective(word):
                return word if word is head or relation(word) == "flat" else head
        return head

    def _phrase(self, span: _Span) -> Phrase:
        shapes = self._personal_shapes(span) if span.is_personal_name else self._nominal_shapes(span)
        parts = []
        for index, word in enumerate(span.words):
            is_glued = index > 0 and span.words[index - 1].end_char == word.start_char
            part = shapes.get(word, Part(""))._replace(text=word.norm, space="" if is_glued else " ")
            if part.role is not Role.FIXED:
                use = (word.norm, span.case, word.lemma)
                others = [other for other in self._sightings[word.norm[:2]] if other != use]
                part = part._replace(text=self._inflector.nominative(part, [use, *others]))
                if part.text == word.norm and self._stays_undeclined(part, span):
                    part = part._replace(role=Role.FIXED)
            if span.is_personal_name and len(part.text) > 3 and part.text.isupper() and "." not in part.text:
                part = part._replace(text=part.text.title())  # `HORVAT:` before a turn in an interview
            parts.append(part)
        first = span.words[0]
        if span.rank is Rank.DESCRIPTION and self._opens_sentence(first) and _is_common(first):
            parts[0] = parts[0]._replace(text=parts[0].text.lower())
        is_coordinated = (
            sum(part.role is Role.NOUN and relation(w) == "conj" for part, w in zip(parts, span.words, strict=True)) > 0
        )
        return Phrase(parts, span.words.index(span.head), span.rank, span.words, _is_counted(span), is_coordinated)

    def _stays_undeclined(self, part: Part, span: _Span) -> bool:
        """`Ali` in `Mehmetom Ali Talatom`."""
        if span.case in ("Nom", "Voc", "Acc") or part.text == span.words[-1].norm:
            return False
        return self._inflector.decline(part, span.case) not in (part.text, None)

    def _personal_shapes(self, span: _Span) -> dict[Node, Part]:
        gender = self._entity.gender or span.head.features.get("Gender", "Masc")
        shape = Part("", Role.PERSONAL_NAME, "Fem" if gender == "Fem" else "Masc", animate=True)
        return {
            word: shape
            for word, following in zip(span.words, [*span.words[1:], None], strict=True)
            if is_capitalised(word) and not (following and following.form in ("-", "."))
        }

    def _nominal_shapes(self, span: _Span) -> dict[Node, Part]:
        """The words that change with the case: the head, its conjuncts, and the adjectives and names of each."""
        if _is_counted(span):
            return {}
        shapes: dict[Node, Part] = {}
        words, head = span.words, span.head
        for noun in (head, *self._conjuncts(span)):
            shape = self._noun_shape(noun)
            index = words.index(noun)
            is_adjective = noun.upos == "ADJ" and not is_capitalised(noun)
            shapes[noun] = shape._replace(role=Role.ADJECTIVE) if is_adjective else shape
            for word in reversed(words[:index]):
                if word in shapes or word.upos in ("NOUN", "ADP"):
                    break
                is_modifier = word.upos == "DET" or word.lemma == "jedan" or self._inflector.is_adjective(word)
                if is_modifier and word.norm[-1].islower() and words[words.index(word) + 1].form != "-":
                    shapes[word] = shape._replace(role=Role.ADJECTIVE, lemma="")
            self._add_names(shapes, span, index)
        return shapes

    def _conjuncts(self, span: _Span) -> list[Node]:
        """The parser joins `Bosna i Hercegovina` as one name, and so only the conjunction tells."""
        position = span.words.index(span.head)
        first = {word.id for word in span.words[: position + 1]}
        found = []
        for index in range(position + 1, len(span.words)):
            word, before = span.words[index], span.words[index - 1]
            if (word.head in first and relation(word) == "conj" and word.upos != "ADJ") or (before.upos == "CCONJ" and relation(before) == "flat" and span.head.upos == "PROPN"):
                found.append(self._noun_of(span.words, word))
        return found

    def _add_names(self, shapes: dict[Node, Part], span: _Span, index: int) -> None:
        """The names after a noun: both decline in `Republika Hrvatska`, only the last in `Red Bull`."""
        noun = span.words[index]
        names = []
        for word in span.words[index + 1 :]:
            is_postposed = relation(word) == "amod" and word.head == noun.id
            if word.upos == "CCONJ" or not (relation(word) in ("flat", "appos") or is_postposed or word.form == "-"):
                break
            if word.norm[-1].isalpha():
                names.append(word)
        if not names:
            return
        shape, last = shapes[noun], names[-1]
        agrees = len(names) == 1 and last.norm[-1] == noun.norm[-1]
        if relation(last) == "amod":
            shapes[last] = shape._replace(role=Role.ADJECTIVE)
        elif self._entity.type == "group":
            shapes.update({word: self._noun_shape(word)._replace(role=Role.PERSONAL_NAME) for word in names})
        elif noun.lemma.lower() in self._inflector.classifiers:
            if len(names) == 1 and (span.case != "Nom" or agrees or shape.gender == "Masc"):
                shapes[last] = self._noun_shape(last)
        elif noun.upos != "NOUN" and (noun.norm == noun.lemma or noun.upos == "X"):
            if not (agrees and shape.gender == "Fem"):  # `Banja Luka`
                del shapes[noun]
            shapes[last] = self._noun_shape(last)
        elif noun.upos != "NOUN" and last.features.get("Case") == span.case and is_capitalised(last):
            shapes[last] = self._noun_shape(last)

    def _noun_shape(self, word: Node) -> Part:
        features = word.features
        is_person = self._entity.type in ("person", "group")
        plural = features.get("Number") == "Plur" and self._entity.type != "person"
        animate = is_person or features.get("Animacy") == "Anim"
        gender = features.get("Gender", "Masc")
        return Part(
            "",
            Role.NOUN,
            gender if gender in ("Fem", "Neut") else "Masc",
            plural,
            animate,
            word.lemma if plural else "",
        )


def _is_nominal(mention: Mention) -> bool:
    return not mention.is_zero and mention.head.upos not in ("PRON", "DET", "VERB", "AUX", "PUNCT")


def _is_common(word: Node) -> bool:
    return word.upos != "PROPN" and word.norm[1:].islower() and not word.lemma[:1].isupper()


def _is_counted(span: _Span) -> bool:
    before = span.words[: span.words.index(span.head)]
    return span.head.upos == "NUM" or any(word.upos == "NUM" and word.lemma != "jedan" for word in before)


def _case_of_name(name: list[Node], head: Node, sentence: list[Node]) -> str:
    """Names are often tagged wrongly, so the words vote, and a title counts most."""
    votes: Counter[str] = Counter()
    for word in name if head in name else (head, head, *name):
        votes[word.features.get("Case", "")] += 1
    before = sentence[min(head.id, name[0].id) - 2]
    if head.id > 1 and before.upos == "ADP":
        votes[before.features.get("Case", "")] += 3
    elif oblique := _CASE_OF.get(relation(head)):
        votes[oblique] += 1
        votes["Nom"] -= 1
    return next((case for case, _ in votes.most_common() if case in CASES), "Nom")
