"""Names, noun phrases, possessive adjectives and coordinations: their heads, and the words to compare them by."""

from functools import lru_cache

from classla_coref.languages.grammar import Grammar
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.tree import NOMINAL, ROOT, Tree

ARGUMENTS = frozenset({"nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative"})
CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM", "X"})
MOST_WORDS_COMPARED = 12


@lru_cache(maxsize=65536)
def stem(lemma: str, grammar: Grammar, is_possessive: bool = False) -> str:
    """One string for `Petar`, `Petra` and `Petrov`, given in lower case."""
    base = grammar.ending.sub("", lemma)
    owner = grammar.possessive_suffix.sub("", base)
    if owner != base and (is_possessive or len(owner) > 3):
        base = owner[:-1] if owner.endswith("ij") else owner.rstrip("-")
    return grammar.fleeting_vowel.sub("", base)


def is_name_word(tree: Tree, index: int) -> bool:
    """A proper noun, or a noun with a capital that the sentence's start does not explain."""
    tag = tree.tags[index]
    if tag == "PROPN":
        return True
    if not tree.forms[index][:1].isupper() or tag not in CONTENT:
        return False
    return tag == "X" or (index > 0 and tree.tags[index - 1] != "PUNCT") or tree.words[index].lemma[:1].isupper()


def is_possessive_adjective(tree: Tree, index: int, grammar: Grammar) -> bool:
    """`Mirnin`, `očeva`; the tagger often takes those made from names for plain adjectives or for names."""
    if tree.relation[index] != "amod":
        return tree.tags[index] == "ADJ" and "Poss" in tree.features[index] and not _is_argument(tree, index)
    if "Poss" in tree.features[index]:
        return True
    form = tree.forms[index]
    return form[:1].isupper() and bool(grammar.possessive_suffix.search(grammar.ending.sub("", form.lower())))


def heads_phrase(tree: Tree, index: int) -> bool:
    tag, relation = tree.tags[index], tree.relation[index]
    if tag in NOMINAL:
        is_part = relation in ("flat", "fixed", "goeswith") and tree.tags[tree.parent[index]] in CONTENT
        return _may_be_owner(tree, index) if is_part else tag != "X" or tree.forms[index][0].isalpha()
    if tag in ("ADJ", "NUM"):
        if relation == "amod":
            return tree.tags[tree.parent[index]] in ("VERB", "AUX")
        return _is_argument(tree, index) or (relation != "flat" and is_name_word(tree, index))
    return False


def _may_be_owner(tree: Tree, index: int) -> bool:
    """In `pripadnika KFOR-a` and `vlada AKP` no ending tells a title with its name from a thing and its owner."""
    parent = tree.parent[index]
    if tree.forms[index].isupper() and tree.forms[index].isalpha() and not tree.forms[parent].isupper():
        return len(tree.forms[index]) > 1
    if tree.tags[parent] != "NOUN" or tree.tags[index] == "NOUN" or index != parent + 1:
        return False
    return tree.case(index) != tree.case(parent) or tree.case(index) == "Gen"


def _is_argument(tree: Tree, index: int) -> bool:
    if tree.relation[index] == "conj" and tree.clause[index] != index:
        index = tree.parent[index]
    return tree.relation[index] in ARGUMENTS


def conjuncts(tree: Tree, index: int) -> list[int]:
    """The later members of the coordination that this word opens."""
    return [
        child
        for child in tree.children[index]
        if child > index and tree.relation[child] == "conj" and tree.clause[child] != child
    ]


def name_words(markable: Markable) -> list[int]:
    """The words of the referent's own name: `Ivo Sanader` in `premijer Hrvatske Ivo Sanader`."""
    tree = markable.tree
    parts = [markable.index]
    for part in parts:
        for child in tree.children[part]:
            if tree.relation[child] in ("flat", "compound") and markable.start <= child < markable.end:
                parts.append(child)
    if len(parts) == 1:
        return parts if is_name_word(tree, parts[0]) else []
    parts.sort()
    if (
        len(parts) > 2
        and tree.tags[parts[0]] == "NOUN"
        and _may_be_owner(tree, parts[1])
        and "-" in tree.forms[parts[1]]
    ):
        del parts[1]  # glasnogovornik UNMIK-a Larry Rossin
    return [
        part
        for part in parts[:MOST_WORDS_COMPARED]
        if is_name_word(tree, part) or (part > markable.index and tree.forms[part][0].isupper())
        if part != parts[0] or not _is_abbreviated_title(tree.forms[part])
    ]


def _is_abbreviated_title(form: str) -> bool:
    """`Dr.` or `Okr.`, but not an initial."""
    return form[-1] == "." and form[1:].islower()


def describe(markable: Markable, grammar: Grammar) -> list[int]:
    """Fill in the markable's words, and make it a `name` if it is one. Returns the words of its own name."""
    tree, index = markable.tree, markable.index
    is_possessive = markable.kind == "possessive"
    markable.is_nominal = True
    markable.stem = stem(tree.lemmas[index], grammar, is_possessive)
    own_name = [] if markable.kind == "coordination" else name_words(markable)
    if own_name:
        markable.names = tuple([stem(tree.lemmas[word], grammar, is_possessive) for word in own_name])
        last = tree.forms[own_name[-1]].partition("-")[0]
        if len(own_name) == 1 and 1 < len(last) < 8 and last[-1].isupper():
            markable.acronym, markable.is_acronym = last.upper(), True
    is_named = bool(own_name)
    if markable.end - markable.start > 1:
        reach = range(markable.start, min(markable.end, markable.start + MOST_WORDS_COMPARED))
        content = [word for word in reach if tree.tags[word] in CONTENT]
        markable.modifiers = frozenset(
            [stem(tree.lemmas[word], grammar) for word in content if word != index and word not in own_name]
        )
        # Europska unija: the capital is on the adjective.
        is_named = is_named or any(
            word < index and is_name_word(tree, word) and not is_possessive_adjective(tree, word, grammar)
            for word in content
        )
        lettered = own_name if len(own_name) > 1 and own_name[0] != index else content
        if len(lettered) > 1 and not markable.is_acronym and tree.forms[lettered[0]][0].isupper():
            markable.acronym = "".join([tree.forms[word][0] for word in lettered]).upper()
            if tree.forms[lettered[-1]] == markable.acronym[:-1]:  # Europska unija EU
                markable.acronym = markable.acronym[:-1]
        if tree.tags[markable.end - 1] == "PROPN":
            markable.closing_name = stem(tree.lemmas[markable.end - 1], grammar)
    if is_named and markable.kind == "noun":
        markable.kind = "name"
    if markable.kind == "coordination":
        markable.stem = "+" + markable.stem
    return own_name


def governor(markable: Markable) -> int:
    """The word that the markable is an argument of; a zero's is its own predicate."""
    tree, index = markable.tree, markable.index
    return index if markable.kind == "zero" or tree.parent[index] == ROOT else tree.parent[index]
