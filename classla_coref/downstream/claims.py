"""How a clause is embedded, and who says it: a claim is not a fact."""

from typing import NamedTuple

from classla_coref.downstream.arguments import Argument, Arguments
from classla_coref.downstream.predicates import Predicates
from classla_coref.languages import Language
from classla_coref.mentions.tree import ROOT, Tree


class Status(NamedTuple):
    clause: str = "main"
    governor: str | None = None  # the predicate on which a reported or complement clause depends
    source: Argument | None = None


class Claims:
    """The clauses of one sentence, each known by its head, a word's number from 0."""

    def __init__(self, tree: Tree, predicates: Predicates, arguments: Arguments, language: Language) -> None:
        self._tree, self._predicates, self._arguments = tree, predicates, arguments
        self._lexicon = language.inflector.lexicon
        self._claim_verbs = language.grammar.speech_verbs | self._lexicon.claim_verbs
        self._is_question = "?" in tree.forms[-3:]
        self._quoted = {
            tree.clause[markable.index]: markable
            for markable in arguments.markables(tree.words[0].sentence)
            if markable.quote and markable.is_subject
        }
        self.subjects: dict[int, list[Argument]] = {}
        self.attributions: set[int] = set()  # `prema Ani`, which is no complement of its verb
        self.status: dict[int, Status] = {}
        for head in predicates.heads:
            self.subjects[head] = self._subjects(head)
        self._above: dict[int, int | None] = {ROOT: None}  # the nearest clause at or above each word
        for word in tree.order:
            self._above[word] = word if word in self.subjects else self._above[tree.parent[word]]
        for head in predicates.heads:
            self.status[head] = self._status(head)

    def _subjects(self, head: int) -> list[Argument]:
        tree, arguments = self._tree, self._arguments
        spoken = self._predicates.spoken_subject(head)
        unspoken = arguments.unspoken(tree, head)
        if unspoken and (spoken is None or tree.case(spoken) != "Nom" or unspoken.score is not None):
            return [unspoken]
        if spoken is not None:
            return [arguments.spoken(tree, word) for word in arguments.with_conjuncts(tree, spoken)]
        if self._predicates.shares_subject(head):
            return self.subjects.get(self._predicates.top(tree.parent[head]), [])
        participant = arguments.speaker_or_addressee(tree, head)
        return [participant] if participant else []

    def _status(self, head: int) -> Status:
        tree = self._tree
        above = self._above[tree.parent[head]]
        outer = Status() if above is None else self.status[above]
        relation = tree.relation[head]
        if self._is_reporting_aside(head) and above is not None:
            # `Perić je primio mito, tvrdi Kovačeva`: that she claims it is no part of her claim.
            return self._as_quoted(head, Status())
        status = self._embedded(head, above, outer) if relation not in ("root", "conj", "parataxis") else outer
        if relation == "root" and self._is_question:
            status = Status("question")
        if relation in ("conj", "parataxis") and above is not None and self._leads_up_to(above, head):
            status = self._reported_by(above)
        if claimed := self._attribution(head):
            status = claimed._replace(clause="reported" if status.clause == "main" else status.clause)
        return self._as_quoted(head, status)

    def _embedded(self, head: int, above: int | None, outer: Status) -> Status:
        tree = self._tree
        relation, parent = tree.relation[head], tree.parent[head]
        markers = [self._lexicon.clause_markers.get(tree.lemmas[child]) for child in tree.children[head]]
        if "conditional" in markers:
            return outer._replace(clause="conditional")
        if relation in ("ccomp", "csubj", "xcomp") and above is not None:
            if tree.features[head].get("VerbForm") == "Conv":
                return outer._replace(clause="adverbial")
            if tree.lemmas[parent] in self._claim_verbs:
                return self._reported_by(above)
            return Status("complement", self._name_of(above), outer.source)
        if relation == "acl":
            if "complement" not in markers:
                return outer._replace(clause="relative")
            # `optužio ga je za to da ...`, `tvrdnja da ...`
            return Status("complement", tree.lemmas[parent], outer.source)
        if "complement" in markers and above is not None and tree.lemmas[parent] in self._claim_verbs:
            return self._reported_by(above)
        return outer._replace(clause="adverbial")

    def _reported_by(self, verb: int) -> Status:
        subjects = self.subjects[verb]
        source = subjects[0] if subjects and not self._predicates.is_passive(verb) else None
        if source is None:  # `ističe se u priopćenju`
            tree = self._tree
            places = [child for child in tree.children[verb] if tree.lemmas[child] in self._lexicon.claim_nouns]
            source = self._arguments.spoken(tree, places[0]) if places else None
        elif len(subjects) > 1:
            source = Argument(", ".join(subject.name for subject in subjects[:10]), source.start, subjects[-1].end)
        return Status("reported", self._name_of(verb), source)

    def _name_of(self, head: int) -> str:
        predicate = next(self._predicates.of(head))
        return f"{self._lexicon.negation} {predicate.lemma}".strip() if predicate.negated else predicate.lemma

    def _is_reporting_aside(self, head: int) -> bool:
        """`..., rekla je Ana` or `kako tvrdi Ana`, which has no clause of its own to report."""
        tree = self._tree
        if tree.lemmas[head] not in self._claim_verbs or head not in self.subjects:
            return False
        if any(
            tree.relation[child] in ("ccomp", "obj", "xcomp") and self._is_content(child)
            for child in tree.children[head]
        ):
            return False
        markers = [self._lexicon.clause_markers.get(tree.lemmas[child]) for child in tree.children[head]]
        return tree.relation[head] == "parataxis" or (tree.relation[head] == "advcl" and "complement" in markers)

    def _is_content(self, word: int) -> bool:
        return self._tree.case(word) != "Dat" and self._tree.features[word].get("VerbForm") != "Conv"

    def _leads_up_to(self, verb: int, head: int) -> bool:
        """`Ana kaže: Perić je primio mito`, or the parser has made the verb after a quotation its head."""
        tree = self._tree
        if tree.lemmas[verb] not in self._claim_verbs or tree.child(verb, "ccomp") is not None:
            return False
        return head < verb if tree.relation[head] == "conj" else tree.relation[verb] != "parataxis"

    def _attribution(self, head: int) -> Status | None:
        """`tvrdi Ana`, `prema Ani`, `prema Aninim riječima`, `navodno`."""
        tree = self._tree
        for child in tree.children[head]:
            if self._is_reporting_aside(child):
                return self._reported_by(child)
            if self._lexicon.clause_markers.get(tree.lemmas[child]) == "hearsay":
                return Status("reported")
            preposition = tree.child(child, "case")
            if preposition is None or self._lexicon.clause_markers.get(tree.lemmas[preposition]) != "source":
                continue
            if tree.lemmas[child] in self._lexicon.claim_nouns:
                owners = [c for c in tree.children[child] if tree.case(c) == "Gen" or "Poss" in tree.features[c]]
                self.attributions.add(child)
                return Status("reported", None, self._arguments.spoken(tree, owners[0] if owners else child))
            # Further on in the clause, `prema` says where to.
            if preposition < 3 and child < head and tree.tags[child] in ("PROPN", "PRON"):
                self.attributions.add(child)
                return Status("reported", None, self._arguments.spoken(tree, child))
        return None

    def _as_quoted(self, head: int, status: Status) -> Status:
        """A quotation may run over several sentences, of which only one has the reporting verb."""
        quoted = self._quoted.get(head)
        if quoted is None or status.source:
            return status
        source = self._arguments.of_markable(quoted.speaker) if quoted.speaker else None
        if source and source.type in ("event", "time", "thing"):
            source = None  # the subject of whatever clause led up to the quotation
        return status._replace(clause="reported" if status.clause == "main" else status.clause, source=source)
