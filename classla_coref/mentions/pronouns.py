"""Pronouns, clitics, possessive pronouns, reflexives and relatives."""

from classla_coref.languages.grammar import Agreement, Grammar
from classla_coref.mentions.tree import NOMINAL, ROOT, Tree

MODIFYING = frozenset({"det", "amod", "nummod", "fixed", "flat"})


def tagged_agreement(tree: Tree, index: int) -> Agreement:
    features = tree.features[index]
    gender = features.get("Gender", "")
    return Agreement(features.get("Person", "3"), features.get("Number", ""), "" if "," in gender else gender)


def pronoun(tree: Tree, index: int, grammar: Grammar) -> tuple[str, Agreement] | None:
    """The word's kind and its referent's agreement, if it is a pronoun that can be a mention."""
    form, lemma, tag = tree.forms[index].lower(), tree.lemmas[index], tree.tags[index]
    if form in grammar.reflexive_particles:
        return None
    if tag not in ("PRON", "DET"):
        return _mistagged_pronoun(tree, index, form, grammar)
    features = tree.features[index]
    if form in grammar.pronoun_forms:
        return "pronoun", grammar.pronoun_forms[form]
    if lemma in grammar.possessive_lemmas:
        return "possessive", grammar.possessive_lemmas[lemma]
    if lemma in grammar.reflexive_possessive_lemmas or "Reflex" in features:
        is_possessive = lemma in grammar.reflexive_possessive_lemmas or "Poss" in features
        return "possessive" if is_possessive else "reflexive", Agreement()
    if lemma in grammar.relative_lemmas or (not grammar.relative_lemmas and "Rel" in features.get("PronType", "")):
        # čiji agrees with what is owned, and što with nothing.
        is_silent = tree.relation[index] == "det" or (tag == "PRON" and "Number" not in features)
        return "relative", Agreement("3") if is_silent else tagged_agreement(tree, index)
    if "Poss" in features and tag == "PRON" and "Number[psor]" not in features:
        return "possessive", tagged_agreement(tree, index)
    if "Poss" in features:
        return "possessive", Agreement(*(features.get(key, "") for key in ("Person", "Number[psor]", "Gender[psor]")))
    if tree.relation[index] in MODIFYING and "Person" not in features:
        return None
    return "pronoun", tagged_agreement(tree, index)


def _mistagged_pronoun(tree: Tree, index: int, form: str, grammar: Grammar) -> tuple[str, Agreement] | None:
    if form in grammar.pronoun_forms:
        return "pronoun", grammar.pronoun_forms[form]
    if form in grammar.reflexive_forms:
        return "reflexive", Agreement()
    if form in grammar.clitics_like_other_words:
        is_pronoun = tree.tags[index] != "AUX" or _is_spare_auxiliary(tree, index)
        return ("pronoun", grammar.clitics_like_other_words[form]) if is_pronoun else None
    lemma = tree.lemmas[index]
    if lemma in grammar.possessive_lemmas:
        return "possessive", grammar.possessive_lemmas[lemma]
    if lemma in grammar.anaphoric_adjectives and _stands_alone(tree, index):
        return "pronoun", tagged_agreement(tree, index)
    if lemma in grammar.relative_lemmas and _follows_its_noun(tree, index):
        return "relative", Agreement("3")
    return None


def _is_spare_auxiliary(tree: Tree, index: int) -> bool:
    """In `vidi je` and `vidjeli su je` the clause needs no `je`, so it is the pronoun."""
    predicate = tree.parent[index]
    if predicate == ROOT:
        return False
    features = tree.features[predicate]
    if features.get("VerbForm") in ("Fin", "Inf", "Conv") or features.get("Number") == "Plur":
        return tree.tags[predicate] == "VERB"
    return any(
        child != index and tree.tags[child] == "AUX" and tree.features[child].get("VerbForm") == "Fin"
        for child in tree.children[predicate]
    )


def _stands_alone(tree: Tree, index: int) -> bool:
    """`Isti je priveden`, but not `isti dan` or `imenovan je ravnateljem`."""
    return tree.relation[index] in ("nsubj", "obj", "iobj", "obl", "nmod") and tree.tags[index] not in ("ADV", "VERB")


def _follows_its_noun(tree: Tree, index: int) -> bool:
    """`pismo što ga je poslao`, where the tagger sees a conjunction."""
    clause = tree.clause[index]
    return tree.relation[clause] == "acl" and tree.tags[tree.parent[clause]] in NOMINAL
