"""Unspoken subjects. The rules are generous: the scorer learns which of these verbs have a referent."""

from collections.abc import Sequence

from classla_coref.document import Node
from classla_coref.languages.grammar import Agreement
from classla_coref.mentions.tree import Tree

AUXILIARY = ("aux", "cop")


def predicate_agreement(tree: Tree, index: int) -> Agreement | None:
    """What a finite clause's verbs tell of its subject; None if the word heads no such clause."""
    verbs = [child for child in tree.children[index] if tree.relation[child] in AUXILIARY]
    features = tree.features[index]
    is_verb = tree.tags[index] in ("VERB", "AUX")
    if not verbs and not (is_verb and (features.get("VerbForm") == "Fin" or "Number" in features)):
        return None
    if is_verb or tree.tags[index] == "ADJ":
        verbs.append(index)
    person = number = gender = ""
    for verb in verbs:
        features = tree.features[verb]
        if person in ("", "3"):  # a pronoun `je` that passes for an auxiliary must not hide `sam`
            person = features.get("Person", person)
        number = number or features.get("Number", "")
        gender = gender or features.get("Gender", "")
    if person == "0":  # Polish `zrobiono`
        return None
    return Agreement(person or "3", number, "" if "," in gender else gender)


def is_verb_group(words: Sequence[Node]) -> bool:
    """Whether these are a predicate with its auxiliaries, which is how some corpora mark its unspoken subject."""
    verbs = [word for word in words if word.upos in ("VERB", "AUX")]
    others = [word for word in words if word.upos not in ("VERB", "AUX", "PART") and "Reflex" not in word.features]
    if not verbs or len(others) > 1:
        return False
    return not others or (others[0].upos == "ADJ" and any(verb.head == others[0].id for verb in verbs))


def subject_state(tree: Tree, index: int, agreement: Agreement) -> str:
    """`none`, `clause`, `spoken`, or the reason to doubt the subject that the parser gave the predicate."""
    subject = tree.child(index, "nsubj")
    if subject is None:
        return "none" if tree.child(index, "csubj") is None else "clause"
    features = tree.features[subject]
    if agreement.person != features.get("Person", "3"):
        return "other person"
    if features.get("Case", "Nom") != "Nom":
        is_counted = features["Case"] == "Gen" and tree.children[subject]
        return "spoken" if is_counted else "oblique"
    if tree.child(subject, "conj") is not None:
        return "spoken"
    if agreement.number and features.get("Number", agreement.number) != agreement.number:
        return "other number"
    if agreement.gender and features.get("Gender", agreement.gender) != agreement.gender:
        return "spoken" if tree.tags[subject] == "PROPN" else "other gender"
    return "spoken"


def unspoken_subject(tree: Tree, index: int) -> Agreement | None:
    if tree.relation[index] in AUXILIARY:
        return None
    agreement = predicate_agreement(tree, index)
    if agreement is None or subject_state(tree, index, agreement) == "spoken":
        return None
    return agreement
