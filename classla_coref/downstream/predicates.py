"""A sentence's predicates: their verbs, subjects, complements, tense, mood and negation."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from classla_coref.languages import Language
from classla_coref.mentions.tree import ROOT, Tree
from classla_coref.mentions.zeros import predicate_agreement

AUXILIARY = ("aux", "cop")
LONGEST_CHAIN = 5
MOST_CHAINS = 20  # of one verb


@dataclass(slots=True)
class Predicate:
    """Words are numbered from 0."""

    chain: tuple[int, ...]  # `odbio potpisati`
    lemma: str
    words: list[int]  # the chain with its auxiliaries, negation and `se`
    negated: bool
    tense: str | None
    mood: str | None
    voice: str


class Predicates:
    def __init__(self, tree: Tree, language: Language) -> None:
        self._tree, self._language, self._lexicon = tree, language, language.inflector.lexicon
        self._in_chain = [False] * len(tree.words)
        self.heads: list[int] = []  # of the clauses, parents first
        for word in tree.order:
            self._in_chain[word] = self._continues_chain(word)
            if self._is_predicate(word) and not self._in_chain[word]:
                self.heads.append(word)

    def of(self, head: int) -> Iterator[Predicate]:
        """One predicate, or several where the verbs after it are coordinated: `želi kupiti i prodati`."""
        auxiliaries = self._auxiliaries(head)
        tense, mood = self._tense_and_mood(head, auxiliaries)
        for chain in islice(self._chains((head,)), MOST_CHAINS):
            words = sorted(word for verb in chain for word in (verb, *self._function_words(verb)))
            lemma = " ".join(self._lemma(verb, is_first=verb == head) for verb in chain)
            voice = "Pass" if self.is_passive(chain[-1]) else "Act"
            yield Predicate(chain, lemma, words, self._is_negated(head, auxiliaries), tense, mood, voice)

    def spoken_subject(self, head: int) -> int | None:
        """The parser may hang it on any verb of the chain."""
        subjects = (self._tree.child(verb, "nsubj") for verb in next(self._chains((head,))))
        return next((subject for subject in subjects if subject is not None), None)

    def top(self, word: int) -> int:
        """The head of the clause whose chain has this verb."""
        while self._in_chain[word]:
            word = self._tree.parent[word]
        return word

    def is_passive(self, word: int) -> bool:
        return self._tree.features[word].get("Voice") == "Pass"

    def is_nominal(self, word: int) -> bool:
        """`Ana je učiteljica`, `Ana je u Splitu`: the verb is only `biti`, and the word is its complement."""
        tree = self._tree
        return tree.tags[word] not in ("VERB", "AUX", "ADJ") and tree.features[word].get("VerbForm") != "Conv"

    def shares_subject(self, word: int) -> bool:
        """Whether a subjectless predicate has the subject of its parent: `došao je i sjeo`, `rekavši`."""
        tree, parent = self._tree, self._tree.parent[word]
        if parent == ROOT:
            return False
        if tree.features[word].get("VerbForm") == "Conv":
            return True
        own, other = predicate_agreement(tree, word), predicate_agreement(tree, self.top(parent))
        if tree.relation[word] != "conj" or own is None or other is None:
            return tree.relation[word] == "conj" and own is None
        person = own.person if self._own_auxiliaries(word) or "Person" in tree.features[word] else other.person
        return all(a == b or not a or not b for a, b in zip(own._replace(person=person), other, strict=True))

    def _is_predicate(self, word: int) -> bool:
        tree = self._tree
        if tree.relation[word] in (*AUXILIARY, "fixed", "flat", "amod") or tree.tags[word] == "PUNCT":
            return False
        if tree.tags[word] in ("VERB", "AUX") or tree.features[word].get("VerbForm") == "Conv":
            return True
        # `uhićen je i osuđen`
        is_second = tree.relation[word] == "conj" and tree.tags[word] == "ADJ" and tree.case(word) == "Nom"
        return bool(self._own_auxiliaries(word)) or (is_second and bool(self._own_auxiliaries(tree.parent[word])))

    def _continues_chain(self, word: int) -> bool:
        tree, parent = self._tree, self._tree.parent[word]
        if parent == ROOT or tree.features[word].get("VerbForm") == "Conv":
            return False
        is_infinitive = any(tree.features[v].get("VerbForm") == "Inf" for v in (word, *self._own_auxiliaries(word)))
        has_tense = any(tree.features[v].get("VerbForm") == "Fin" for v in (word, *self._own_auxiliaries(word)))
        is_modal = tree.lemmas[parent] in self._lexicon.modal_verbs
        if tree.relation[word] in ("xcomp", "ccomp", "csubj") and is_modal and is_infinitive and not has_tense:
            return True
        if tree.child(word, "nsubj") is not None:
            return False
        if tree.relation[word] == "conj":
            return self._in_chain[parent] and is_infinitive and not has_tense
        if tree.relation[word] == "xcomp" and self._is_predicate(parent):
            is_participle = self.is_passive(word) and tree.tags[parent] == "AUX"  # `bio je uhićen`
            return is_infinitive or is_participle or tree.tags[word] == "VERB"
        return tree.relation[word] == "ccomp" and is_modal and self._agree(word, parent)  # Serbian `mora da ode`

    def _agree(self, verb: int, other: int) -> bool:
        first, second = predicate_agreement(self._tree, verb), predicate_agreement(self._tree, other)
        return first is not None and second is not None and first[:2] == second[:2]

    def _chains(self, chain: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        tree = self._tree
        later = [c for c in tree.children[chain[-1]] if self._in_chain[c] and tree.relation[c] != "conj"]
        later += [c for verb in later for c in tree.children[verb] if self._in_chain[c] and tree.relation[c] == "conj"]
        if not later or len(chain) == LONGEST_CHAIN:
            yield chain
            return
        for verb in later:
            yield from self._chains((*chain, verb))

    def _own_auxiliaries(self, word: int) -> list[int]:
        return [child for child in self._tree.children[word] if self._tree.relation[child] in AUXILIARY]

    def _auxiliaries(self, word: int) -> list[int]:
        """A later conjunct that has none shares those of the first."""
        tree = self._tree
        own = self._own_auxiliaries(word)
        if own or tree.relation[word] != "conj" or tree.features[word].get("VerbForm") == "Fin":
            return own
        return self._own_auxiliaries(tree.parent[word])

    def _function_words(self, verb: int) -> list[int]:
        tree = self._tree
        return [c for c in tree.children[verb] if tree.relation[c] in AUXILIARY or self._negates(c) or self._is_se(c)]

    def _negates(self, word: int) -> bool:
        tree = self._tree
        is_function_word = tree.relation[word] in AUXILIARY or tree.tags[word] == "PART"
        return is_function_word and self._is_negative(word)

    def _is_negative(self, word: int) -> bool:
        tree = self._tree
        return tree.features[word].get("Polarity") == "Neg" or tree.forms[word].lower() in self._lexicon.negative_forms

    def _is_se(self, word: int) -> bool:
        tree = self._tree
        return tree.relation[word] == "expl" or tree.forms[word].lower() in self._language.grammar.reflexive_particles

    def _is_negated(self, head: int, auxiliaries: list[int]) -> bool:
        tree = self._tree
        if self._is_negative(head) or tree.lemmas[head] in self._lexicon.negated_verbs:
            return True
        markers = {self._lexicon.clause_markers.get(tree.forms[child].lower()) for child in tree.children[head]}
        if any(map(self._negates, tree.children[head])) or "nor" in markers:
            return True
        # `nije došao i potpisao` shares the negation, and `nije došao, nego nazvao` does not.
        return "and" in markers and any(map(self._negates, auxiliaries))

    def _lemma(self, verb: int, *, is_first: bool) -> str:
        tree = self._tree
        lemma = self._lexicon.negated_verbs.get(tree.lemmas[verb], tree.lemmas[verb])
        if tree.tags[verb] == "ADJ" or self.is_nominal(verb):
            copulas = [tree.lemmas[word] for word in self._auxiliaries(verb)]
            copula = [lemma for lemma in copulas if lemma not in self._lexicon.future_auxiliaries][:1]
            own = self._language.inflector.participle(tree.words[verb]) if self.is_passive(verb) else lemma
            words = (copula or copulas[:1]) if self.is_nominal(verb) else [*copula, own]
        else:
            words = [lemma]
        children = tree.children[verb]
        negation = [] if is_first else [tree.forms[c].lower() for c in children if self._negates(c)][:1]
        return " ".join([*negation, *words, *[tree.forms[c].lower() for c in children if self._is_se(c)][:1]])

    def _tense_and_mood(self, head: int, auxiliaries: list[int]) -> tuple[str | None, str | None]:
        tree = self._tree
        is_verb = tree.tags[head] in ("VERB", "AUX")
        verbs = [tree.features[word] for word in (*auxiliaries, head) if word != head or is_verb]
        moods = {features.get("Mood") for features in verbs}
        for mood in ("Cnd", "Imp"):
            if mood in moods:
                return None, mood
        tenses = {features.get("Tense") for features in verbs}
        if "Fut" in tenses or any(tree.lemmas[word] in self._lexicon.future_auxiliaries for word in auxiliaries):
            return "Fut", "Ind"
        # An active participle makes the perfect; so does a passive one with `je`.
        is_perfect = any(features.get("VerbForm") == "Part" for features in verbs) or self.is_passive(head)
        if is_perfect or not tenses.isdisjoint(("Past", "Imp", "Pqp")):
            return "Past", "Ind"
        return ("Pres", "Ind") if "Pres" in tenses else (None, None)
