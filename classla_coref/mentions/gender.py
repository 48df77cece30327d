"""A person's gender from the evidence that a reader uses, since the tagger makes men of many women."""

from collections import defaultdict

from classla_coref.languages.grammar import Grammar
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.nominals import name_words
from classla_coref.mentions.zeros import predicate_agreement

OBLIQUE = frozenset({"Gen", "Dat", "Acc", "Loc", "Ins"})


def natural_gender(markable: Markable, name: list[int], grammar: Grammar) -> str:
    """`Masc` or `Fem` if the phrase, taken as a person's name, shows it; else ""."""
    tree = markable.tree
    if markable.kind == "possessive" or markable.number == "Plur" or markable.is_acronym:
        return ""
    if by_verb := _by_agreement(markable):
        return by_verb
    first, last = tree.forms[name[0]].lower(), tree.forms[name[-1]].lower()
    has_title = name[0] > markable.index
    if has_title and grammar.womans_title.search(tree.lemmas[markable.index]):
        return "Fem"  # ministrica Kovač
    if len(name) == 1 or first.endswith("."):
        return ""
    if first in grammar.womens_names_like_mens:
        return "Fem"
    if first in grammar.names_of_either_gender:
        return ""
    if first in grammar.mens_names_like_womens:
        return "Masc" if grammar.declinable_surname.search(last) else ""  # Luka Marić, but the port Luka Rijeka
    if grammar.declinable_surname.search(last) and not grammar.ending.search(last):
        # Petra Marić, s Ivanom Kovač: a man's surname would take an ending wherever his first name has these.
        is_declined = first != tree.lemmas[name[0]] and tree.case(name[0]) in OBLIQUE and grammar.ending.search(first)
        if is_declined or grammar.womans_first_name.search(first):
            return "Fem"
        return "Masc" if tree.features[name[0]].get("Gender") == "Masc" else ""
    if last != tree.lemmas[name[-1]] and grammar.declinable_surname.search(tree.lemmas[name[-1]]):
        return "" if grammar.womans_surname_form.search(last) else "Masc"  # Ivana Kovača
    return ""


def _by_agreement(markable: Markable) -> str:
    """Kovač je podnijela."""
    tree = markable.tree
    if tree.relation[markable.index] != "nsubj":
        return ""
    agreement = predicate_agreement(tree, tree.parent[markable.index])
    if agreement and agreement.number == "Sing" and agreement.gender in ("Masc", "Fem"):
        return agreement.gender
    return ""


def share_genders(markables: list[Markable], grammar: Grammar) -> None:
    """Give a bare name the gender that the document shows for it elsewhere, unless it shows both."""
    named = [markable for markable in markables if markable.names]
    shown: dict[tuple[str, ...], set[str]] = defaultdict(set)
    surnames = {markable.names[-1] for markable in named if len(markable.names) > 1}
    _prefer_agreement([markable for markable in named if len(markable.names) > 1])
    for markable in named:
        if not markable.natural_gender and _is_womans_surname(markable, surnames, grammar):
            markable.natural_gender = "Fem"
        if markable.natural_gender:
            for key in (markable.names, markable.names[:1], markable.names[-1:]):
                shown[key].add(markable.natural_gender)
    for markable in named:
        genders = shown.get(markable.names, ())
        if markable.natural_gender:
            markable.gender = markable.natural_gender
        elif len(genders) == 1 and markable.number != "Plur":
            (markable.gender,) = genders


def _prefer_agreement(full_names: list[Markable]) -> None:
    """`Kara Mahmud` looks like a woman's name, but a verb that agrees with the very same words knows better."""
    spellings = [tuple([markable.tree.forms[word] for word in name_words(markable)]) for markable in full_names]
    by_verb = defaultdict(set)
    for markable, spelling in zip(full_names, spellings, strict=True):
        if gender := _by_agreement(markable):
            by_verb[spelling].add(gender)
    for markable, spelling in zip(full_names, spellings, strict=True):
        if len(by_verb[spelling]) == 1:
            (markable.natural_gender,) = by_verb[spelling]


def _is_womans_surname(markable: Markable, surnames: set[str], grammar: Grammar) -> bool:
    """`Kovačeva`, in a text that has a Kovač."""
    if markable.kind == "possessive" or len(markable.names) > 1 or markable.names[0] not in surnames:
        return False
    form, lemma = markable.tree.forms[markable.index].lower(), markable.lemma
    is_mans_own_suffix = markable.tree.case(markable.index) != "Nom" and form[:-1] == lemma and form[-1] in "au"
    return bool(grammar.womans_surname_form.search(form)) and not is_mans_own_suffix
