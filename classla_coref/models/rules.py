"""`rules`: the five rules of Ogrodniczuk, Głowińska, Zawisławska, Kopeć and Savary (2012), on UD features."""

import numpy as np

from classla_coref.clustering import Cluster, Clusters
from classla_coref.document import Document, Mention
from classla_coref.features.pairwise import PairFeatures, Traits, agreeing, inside
from classla_coref.features.single import coordination_state
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable
from classla_coref.models.base import Model, Scores
from classla_coref.models.wordnet import Wordnet
from classla_coref.pairs import Pairs
from classla_coref.version import VERSION

# A rule's weight stands in for its link's probability.
SAME_NAME, SAME_LEMMA, AGREEING_PRONOUN = 0.8, 0.3, 0.6
WORDNET_WEIGHTS = {"synonym": 0.2, "hypernym": 0.15, "related": 0.1}
# Among agreeing candidates, a pronoun prefers a near one, and a subject.
EACH_SENTENCE_BACK, NOT_SUBJECT, FARTHEST_SENTENCE = 0.9, 0.85, 5


class Rules(Model):
    name = f"rules {VERSION}"

    def __init__(self, wordnet: str | None = None) -> None:
        self.wordnet = Wordnet(wordnet) if wordnet else None

    def mentions(
        self, document: Document, grammar: Grammar, zeros: bool, given: list[Mention] | None
    ) -> list[Markable]:
        markables = super().mentions(document, grammar, zeros, given)
        kept = [markable for markable in markables if markable.given or not _is_doubtful(markable, grammar)]
        for markable in kept:
            markable.speaker = markable.addressee = None  # no rule asks, and they may be among the doubtful
        return kept

    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores:
        later, earlier = PairFeatures(markables).traits(pairs)
        allowed = agreeing(later, earlier) & ~inside(later, earlier) & ~inside(earlier, later)  # rules 1 and 2
        weights = _pronoun_weights(later, earlier) * allowed  # rule 5
        compared = allowed & (later.is_nominal * earlier.is_nominal > 0) & (pairs.shares_key | bool(self.wordnet))
        for pair in np.flatnonzero(compared):
            weights[pair] = self._lexical_weight(markables[pairs.anaphor[pair]], markables[pairs.antecedent[pair]])
        return Scores(weights)

    def _lexical_weight(self, later: Markable, earlier: Markable) -> float:
        """Rules 3 and 4. A name's head is the whole name, since UD's is only its first word."""
        if later.names and earlier.names:
            return SAME_NAME * (set(later.names) <= set(earlier.names) or set(later.names) >= set(earlier.names))
        if later.lemma == earlier.lemma:
            return SAME_LEMMA * ((later.kind == "coordination") == (earlier.kind == "coordination"))
        return WORDNET_WEIGHTS.get(self.wordnet.relation(later.lemma, earlier.lemma), 0.0) if self.wordnet else 0.0

    def decode(self, markables: list[Markable], pairs: Pairs, scores: Scores, min_score: float) -> list[Cluster]:
        """Each mention joins its heaviest candidate; of equals, the nearest."""
        clusters = Clusters(markables, [bool(markable.names) for markable in markables])
        heads = np.array([markable.position for markable in markables])
        order = np.lexsort((abs(heads[pairs.anaphor] - heads[pairs.antecedent]), -scores.links, pairs.anaphor))
        for pair in order[pairs.ranks == 0]:
            anaphor, antecedent, weight = (
                int(pairs.anaphor[pair]),
                int(pairs.antecedent[pair]),
                float(scores.links[pair]),
            )
            if weight > 0 and weight >= min_score and not clusters.of(anaphor).conflicts_with(clusters.of(antecedent)):
                clusters.join(anaphor, antecedent, round(weight, 3))
        return clusters.all()


def _pronoun_weights(later: Traits, earlier: Traits) -> np.ndarray:
    distance = later.sentence - earlier.sentence
    is_reflexive = later.person == 0  # it agrees with its clause's subject
    is_bound = (earlier.is_subject > 0) & (later.binding_clause == earlier.binding_clause)
    is_earlier = (earlier.head < later.head) & (distance <= FARTHEST_SENTENCE) & (earlier.person > 0)
    salience = np.where((earlier.is_subject > 0) | later.is_a("relative"), 1.0, NOT_SUBJECT)
    fits = (later.is_nominal == 0) & np.where(is_reflexive, is_bound, is_earlier)
    return fits * AGREEING_PRONOUN * salience * EACH_SENTENCE_BACK ** distance.clip(0)


def _is_doubtful(markable: Markable, grammar: Grammar) -> bool:
    """The detector is generous, for a scorer that can learn to refuse. Rules cannot, so they take the sure cases."""
    tree, index = markable.tree, markable.index
    if markable.kind != "zero":
        is_part_of_name = markable.is_nominal and tree.relation[index] == "flat"
        is_personal = "Person" in tree.features[index] or tree.features[index].get("PronType") == "Prs"
        return is_part_of_name or (markable.kind == "pronoun" and not is_personal)
    if tree.child(index, "nsubj") is not None or tree.child(index, "csubj") is not None:
        return True
    has_particle = any(tree.forms[child].lower() in grammar.reflexive_particles for child in tree.children[index])
    is_third_singular = (markable.person, markable.number) == ("3", "Sing")
    is_impersonal = is_third_singular and (markable.gender == "Neut" or (has_particle and not markable.gender))
    return is_impersonal or coordination_state(markable).startswith(("alike", "fits"))
