"""Put names for the pronouns, possessives and unspoken subjects of one sentence."""

from classla_coref.document import Document
from classla_coref.downstream.edits import Edits, Order, Slot
from classla_coref.downstream.referents import Referent
from classla_coref.downstream.script import in_script_of
from classla_coref.downstream.word_order import WordOrder
from classla_coref.languages import Language
from classla_coref.languages.grammar import Agreement
from classla_coref.mentions.tree import ROOT, Tree
from classla_coref.mentions.zeros import predicate_agreement

_COMPLEMENTS = ("obj", "iobj", "obl")
_HARMLESS_DEPENDENTS = ("case", "cc", "conj", "punct", "advmod", "discourse", "mark")


class Rewriter:
    """Each method leaves the words alone where the result might not be grammatical. Words are numbered from 0."""

    def __init__(self, document: Document, number: int, language: Language) -> None:
        sentence = document.sentences[number]
        self.tree = Tree(sentence)
        self.edits = Edits(document.text, sentence, language)
        self.order = WordOrder(self.tree, language)
        self._language = language
        self._subjects: set[int] = set()  # the predicates that have been given one
        self._moves: list[tuple[range, Slot]] = []

    def result(self) -> str:
        for clitics, slot in self._moves:
            for clitic in clitics:
                self.edits.move(clitic, slot)
        return self.edits.result()

    def zero(self, predicate: int, referent: Referent) -> None:
        tree = self.tree
        if tree.relation[predicate] in ("aux", "cop") and tree.parent[predicate] != ROOT:
            predicate = tree.parent[predicate]
        agreement = predicate_agreement(tree, predicate)
        if not agreement or agreement.person != "3" or not referent.fits(agreement):
            return
        if predicate in self._subjects or self._has_subject(predicate) or self._is_controlled(predicate):
            return
        place, name = self.order.subject(predicate), referent.in_case("Nom")
        if not place or not name:
            return
        self._subjects.add(predicate)
        self.edits.insert(place.slot, name, Order.SUBJECT)
        if place.moved:
            self._moves.append((place.moved, place.slot))
            host = tree.words[place.moved.start - 1]
            if (full := self._language.inflector.verb_after_clitics(host)) != host.norm:
                self.edits.replace(host.id - 1, in_script_of(host.form, full, self._language.orthography))

    def is_addressed(self, index: int, *, is_zero: bool) -> bool:
        """Whether the mention is a vocative or in the second person."""
        tree = self.tree
        if is_zero:
            agreement = predicate_agreement(tree, index)
            return agreement is not None and agreement.person == "2"
        return tree.case(index) == "Voc" or tree.features[index].get("Person") == "2"

    def _has_subject(self, predicate: int) -> bool:
        """Also one that the parser has taken for something else."""
        tree = self.tree
        for child in tree.children[predicate]:
            relation = tree.relation[child]
            is_nominative = tree.case(child) == "Nom" and tree.tags[child] in ("NOUN", "PROPN", "PRON")
            if relation in ("nsubj", "csubj") or (
                is_nominative and relation in ("obj", "obl", "iobj", "flat", "appos")
            ):
                return True
        return False

    def _is_controlled(self, predicate: int) -> bool:
        """`Mora da ode` takes no second subject."""
        tree = self.tree
        is_complement = tree.relation[predicate] == "ccomp" and predicate > tree.parent[predicate]
        modal = tree.lemmas[tree.parent[predicate]] in self._language.inflector.lexicon.modal_verbs
        return tree.relation[predicate] == "xcomp" or (is_complement and modal)

    def pronoun(self, index: int, referent: Referent) -> None:
        tree = self.tree
        agreement = self._third_person(index, is_person=referent.entity.type == "person")
        if not agreement or not referent.may_be(agreement):
            return
        if any(tree.relation[child] not in _HARMLESS_DEPENDENTS for child in tree.children[index]):
            return
        case = tree.case(index) or "Nom"
        if case == "Nom":
            if tree.relation[index] == "nsubj" and tree.child(index, "conj") is None:
                agreement = predicate_agreement(tree, tree.parent[index]) or agreement
            if agreement.person != "3" or not referent.fits(agreement):
                return
        elif self._has_agreeing_word(index):
            return
        if self.order.is_clitic[index]:
            self._clitic(index, case, referent)
        elif name := referent.in_case(case):
            self.edits.replace(index, name)

    def _third_person(self, index: int, *, is_person: bool) -> Agreement | None:
        tree, grammar = self.tree, self._language.grammar
        features, form = tree.features[index], tree.forms[index].lower()
        tagged = Agreement(features.get("Person", ""), features.get("Number", ""), features.get("Gender", ""))
        if is_person and features.get("PronType") == "Dem" and tagged.number == "Sing" and tagged.gender != "Neut":
            return tagged._replace(person="3")  # `ovaj mu odgovori`
        agreement = grammar.pronoun_forms.get(form, tagged)
        return agreement if agreement.person == "3" and tree.tags[index] in ("PRON", "DET") else None

    def _has_agreeing_word(self, index: int) -> bool:
        """`sve ih`, `njih dvoje`, `njega samog`: the pronoun is only a part of its phrase."""
        tree = self.tree
        if tree.relation[index] in ("det", "nummod", "amod") or tree.tags[tree.parent[index]] == "NUM":
            return True
        return (
            any(
                sibling != index
                and tree.tags[sibling] in ("ADJ", "DET", "NUM")
                and tree.case(sibling) in (tree.case(index), "" if tree.tags[sibling] == "NUM" else None)
                and "Rel" not in tree.features[sibling].get("PronType", "")
                and tree.child(sibling, "case") is None
                for sibling in tree.children[tree.parent[index]]
            )
            and tree.relation[index] in _COMPLEMENTS
        )

    def _clitic(self, index: int, case: str, referent: Referent) -> None:
        tree = self.tree
        governor = tree.parent[index]
        if tree.relation[index] not in _COMPLEMENTS or tree.clause[governor] != governor:
            return  # `otac mu`, `ima ih pet`
        if self._may_be_auxiliary(index) or self._is_resumptive(index):
            return
        name = referent.in_case(case)
        is_ambiguous = case != "Dat" and self._takes_genitive(governor)
        if not name or (is_ambiguous and not referent.is_given and referent.in_case("Gen") != referent.in_case("Acc")):
            return
        moved_to = next((slot for clitics, slot in self._moves if index in clitics), None)
        self.edits.remove(index)
        if case == "Dat":
            self.edits.insert(moved_to or self.order.complement(index, is_object=False), name, Order.DATIVE)
        else:
            self.edits.insert(self.order.complement(index, is_object=True), name, Order.OBJECT)

    def _may_be_auxiliary(self, index: int) -> bool:
        """`je` is "her" only where the verb needs no auxiliary or has another."""
        tree = self.tree
        if tree.forms[index].lower() not in self._language.grammar.clitics_like_other_words:
            return False
        clause = tree.parent[index]
        while tree.relation[clause] == "xcomp":
            clause = tree.parent[clause]
        is_finite = tree.features[clause].get("VerbForm") in ("Fin", "Conv")
        return not is_finite and tree.child(clause, "aux") is None

    def _is_resumptive(self, index: int) -> bool:
        """`zakon što ga je donio`."""
        tree = self.tree
        clause = tree.parent[index]
        while tree.relation[clause] == "xcomp":
            clause = tree.parent[clause]
        before = self.order.cluster(index).start - 1
        is_relative = tree.lemmas[before] in self._language.grammar.relative_lemmas
        return tree.relation[clause] == "acl" and is_relative and tree.features[before].get("Number") is None

    def _takes_genitive(self, verb: int) -> bool:
        tree = self.tree
        is_reflexive = any(tree.features[child].get("Reflex") for child in tree.children[verb])
        verbs = [verb, *(child for child in tree.children[verb] if tree.relation[child] == "xcomp")]
        return is_reflexive or any(
            tree.lemmas[verb] in self._language.inflector.lexicon.genitive_verbs for verb in verbs
        )

    def is_third_person_possessive(self, index: int) -> bool:
        tree = self.tree
        known = self._language.grammar.possessive_lemmas.get(tree.lemmas[index])
        person = known.person if known else tree.features[index].get("Person")
        return person == "3" and "Reflex" not in tree.features[index]

    def possessive(self, index: int, referent: Referent) -> None:
        """`Anin ured` for a name of one word, `ured Ane Babić` for a longer one, where the noun has room for it."""
        tree, word = self.tree, self.tree.words[index]
        noun = tree.parent[index]
        is_attribute = noun != ROOT and tree.relation[index] in ("det", "amod") and tree.tags[noun] in ("NOUN", "PROPN")
        has_room = is_attribute and tree.child(index, "conj") is None and self._has_room_for_genitive(noun, index)
        genitive = referent.in_case("Gen")
        if adjective := referent.possessive(word, short=not (has_room and genitive)):
            self.edits.replace(index, adjective)
        elif genitive and is_attribute and index < noun and (has_room or referent.is_given):
            end = noun
            while end + 1 < len(tree.tags) and tree.relation[end + 1] == "flat":
                end += 1
            slot = Slot(end, is_after=True)
            self.edits.remove(index)
            self.edits.insert(slot, genitive, Order.POSSESSOR)
            if self.order.is_clitic[index + 1]:  # `Njezin je ured`
                self._moves.append((self.order.cluster(index + 1), slot))
        elif genitive and (referent.is_given or (has_room and index == noun + 1)):
            self.edits.replace(index, genitive)

    def _has_room_for_genitive(self, noun: int, possessive: int) -> bool:
        tree = self.tree
        if any(self.order.is_clitic[word] and tree.tags[word] != "AUX" for word in range(possessive, noun)):
            return False
        following = noun + 1
        is_noun = following < len(tree.tags) and tree.tags[following] in ("NOUN", "PROPN", "X", "NUM")
        if is_noun and following != possessive and tree.case(following) in (tree.case(noun), "Gen", ""):
            return False  # `njezin USB kabel`
        for child in tree.children[noun]:
            is_bare_genitive = tree.case(child) == "Gen" and tree.child(child, "case") is None
            if child > max(noun, possessive) and (tree.relation[child] in ("flat", "amod") or is_bare_genitive):
                return False
        return tree.tags[noun] == "NOUN"
