"""Where a name may stand in a clause whose clitics must stay together in second place."""

from typing import NamedTuple

from classla_coref.downstream.edits import Slot
from classla_coref.languages import Language
from classla_coref.mentions.tree import ROOT, Tree

_INSIDE_PHRASE = frozenset({"amod", "det", "nummod", "nmod", "flat", "case", "fixed", "compound"})
_BEFORE_PREDICATE = frozenset({"amod", "det", "nummod", "case", "advmod", "discourse"})


class SubjectPlace(NamedTuple):
    slot: Slot
    moved: range = range(0)  # the clitics that must follow the subject there


class WordOrder:
    def __init__(self, tree: Tree, language: Language) -> None:
        self._tree, self._language = tree, language
        self.is_clitic = [
            language.inflector.is_clitic(word) and not (index and tree.tags[index - 1] == "ADP")  # `kod vas`
            for index, word in enumerate(tree.words)
        ]

    def cluster(self, clitic: int) -> range:
        start, end = clitic, clitic + 1
        while start and self.is_clitic[start - 1]:
            start -= 1
        while end < len(self.is_clitic) and self.is_clitic[end]:
            end += 1
        return range(start, end)

    def subject(self, predicate: int) -> SubjectPlace | None:
        tree = self._tree
        start = self._verbs_start(predicate)
        clitics = self._clitics_of(predicate)
        after_verb = Slot(max(predicate, clitics.stop - 1 if clitics else 0), is_after=True)
        if clitics and clitics.start <= start:  # Jučer je [Marko] došao.
            is_split = self._splits_phrase(clitics) and clitics.stop <= start
            return SubjectPlace(Slot(start) if is_split else Slot(clitics[-1], is_after=True))
        if clitics and any(self._asks(word) for word in range(start, clitics.stop)):  # Zna li [Marko]?
            return SubjectPlace(Slot(clitics[-1], is_after=True))
        if self._reports_quotation(predicate, start) or self._language.inflector.holds_its_clitics(tree.words[start]):
            return SubjectPlace(after_verb)  # ..., rekao je [Marko].
        if self._asks(start) or any(tree.tags[word] == "PUNCT" for word in range(start, clitics.start)):
            return None
        return SubjectPlace(Slot(start), clitics)  # [Marko] je došao.

    def complement(self, clitic: int, *, is_object: bool) -> Slot:
        """For a name that replaces a clitic: an object follows its verb, and anything else goes before it."""
        tree, clitics = self._tree, self.cluster(clitic)
        governor = tree.parent[clitic]
        if governor < clitic:
            return Slot(self._past_subject(governor, clitics[-1]), is_after=True)
        if is_object and tree.tags[governor] == "VERB":
            follows = governor + 1 < len(self.is_clitic) and self.is_clitic[governor + 1]
            return Slot(self.cluster(governor + 1)[-1] if follows else governor, is_after=True)
        return Slot(self._verbs_start(governor, clitics.stop))

    def _clitics_of(self, predicate: int) -> range:
        """The clause's cluster, with those that have climbed into it from an infinitive."""
        tree = self._tree
        found = [predicate] if self.is_clitic[predicate] else []
        verbs = [predicate]
        for verb in verbs:
            for child in tree.children[verb]:
                if self.is_clitic[child] and (verb == predicate or self.cluster(child).start <= predicate + 1):
                    found.append(child)
                elif tree.relation[child] == "xcomp" and tree.child(child, "mark") is None:
                    verbs.append(child)
        if not found and predicate + 1 < len(self.is_clitic) and self.is_clitic[predicate + 1]:
            found.append(predicate + 1)  # whatever the parser made of it
        return self.cluster(min(found)) if found else range(0)

    def _verbs_start(self, predicate: int, limit: int = 0) -> int:
        """The first word of the predicate with its stressed auxiliaries, negation, adverbs and attributes."""
        tree = self._tree
        verbs = [c for c in tree.children[predicate] if tree.relation[c] in ("aux", "cop") and not self.is_clitic[c]]
        start = min(verb for verb in (predicate, *verbs) if verb >= limit or verb == predicate)
        is_nominal = tree.tags[predicate] not in ("VERB", "AUX")
        for word in reversed(range(limit, start)):
            if self.is_clitic[word] and is_nominal and self._splits_phrase(self.cluster(word), predicate):
                continue  # Dobar je čovjek.
            is_ours = start <= tree.parent[word] <= max(predicate, start)
            is_negation = tree.features[word].get("Polarity") == "Neg" and tree.tags[word] == "PART"
            if not is_negation and (not is_ours or tree.relation[word] not in _BEFORE_PREDICATE):
                break
            if self.is_clitic[word] or (self._asks(word) and tree.relation[word] != "det"):
                break
            start = word
        return start

    def _splits_phrase(self, clitics: range, head: int | None = None) -> bool:
        """`Prošle je godine`."""
        tree, before, after = self._tree, clitics.start - 1, clitics.stop
        if before < 0 or after >= len(tree.tags):
            return False
        for word in (before, after):
            parent = tree.parent[word]
            crosses = parent != ROOT and (parent >= after if word == before else parent <= before)
            is_inside = tree.relation[word] in _INSIDE_PHRASE
            is_degree = tree.relation[word] == "advmod" and tree.clause[parent] != parent
            if crosses and (is_inside or is_degree) and head in (None, parent):
                return True
        # The second half may begin with its own adjective: `Vlada je nove države`.
        parent = tree.parent[after]
        is_attribute = tree.relation[after] in ("amod", "det") and tree.relation[parent] in ("nmod", "flat")
        return head is None and is_attribute and 0 <= tree.parent[parent] <= before

    def _asks(self, word: int) -> bool:
        """An interrogative, relative or other word that must open its clause."""
        tree = self._tree
        kind = tree.features[word].get("PronType", "")
        is_particle = tree.tags[word] in ("PART", "SCONJ") and self.is_clitic[word]
        opens = (
            tree.forms[word].lower() in self._language.inflector.lexicon.clause_openers or tree.tags[word] == "SCONJ"
        )
        return "Int" in kind or "Rel" in kind or is_particle or opens

    def _reports_quotation(self, predicate: int, start: int) -> bool:
        tree = self._tree
        if tree.tags[predicate] != "VERB":
            return False
        if start == 0:
            return tree.forms[0].islower() and tree.lemmas[predicate] in self._language.grammar.speech_verbs
        if tree.tags[start - 1] != "PUNCT" or tree.forms[start][0].isupper():
            return False
        if any(tree.relation[child] in ("ccomp", "xcomp") and child > predicate for child in tree.children[predicate]):
            return False
        return tree.lemmas[predicate] in self._language.grammar.speech_verbs or tree.forms[start - 1] not in ",;:("

    def _past_subject(self, verb: int, last: int) -> int:
        """`Vidjela je Ana [Marka]`: skip a one-word subject that follows."""
        tree, following = self._tree, last + 1
        is_subject = tree.child(verb, "nsubj") == following and not tree.children[following]
        return following if is_subject else last
