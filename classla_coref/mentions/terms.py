"""Legal prose says outright what corefers: `(dalje u tekstu: Zakon)`, and initials in place of a name."""

from collections import defaultdict

from classla_coref.languages.grammar import Grammar
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.nominals import name_words, stem
from classla_coref.mentions.tree import Tree

LONGEST_CUE = 5
LONGEST_TERM = 4


def mark_defined_terms(markables: list[Markable], grammar: Grammar) -> None:
    """Give one `term` to a defined term, the phrase before its bracket, and the term's later uses."""
    by_tree = defaultdict(list)
    for markable in markables:
        if markable.kind in ("name", "noun"):
            by_tree[markable.tree].append(markable)
    defined: dict[str, tuple[str, bool]] = {}  # the term's stems, to its key and whether it has a capital
    for tree, nominals in by_tree.items():
        for bracket, start, end in _definitions(tree, grammar) if "(" in tree.forms else ():
            term = next((m for m in nominals if start <= m.index < end), None)
            phrase = _defined_phrase(nominals, bracket, term) if term else None
            if term and phrase:
                term.start, term.end = (term.start, term.end) if term.given else (start, end)
                term.term = phrase.term = f"term {term.position}"
                defined[_stems(term, grammar)] = term.term, tree.forms[start][0].isupper()
        for markable in nominals if defined else ():
            key, has_capital = defined.get(_stems(markable, grammar), ("", False))
            if key and not markable.term and (tree.forms[_own_words(markable)[0]][0].isupper() or not has_capital):
                markable.term = key


def _stems(markable: Markable, grammar: Grammar) -> str:
    return " ".join(stem(markable.tree.lemmas[word], grammar) for word in _own_words(markable))


def _own_words(markable: Markable) -> list[int]:
    """`ovoga Zakona` is `Zakon`, and so is what the parser makes of `čl. 5. Zakona`."""
    tree = markable.tree
    return [
        word
        for word in range(markable.start, min(markable.end, markable.start + LONGEST_TERM + 2))
        if tree.tags[word] not in ("DET", "PUNCT") and not (word < markable.index and tree.forms[word][0].isdigit())
    ]


def _definitions(tree: Tree, grammar: Grammar) -> list[tuple[int, int, int]]:
    """The place of each defining bracket, and the span of its term."""
    found = []
    for bracket, form in enumerate(tree.forms):
        if form != "(":
            continue
        inside = tree.forms[bracket + 1 : bracket + LONGEST_CUE + LONGEST_TERM + 3]
        cue = grammar.definition_cue.match(" ".join(inside).lower())
        if cue and ")" in inside:
            span = range(bracket + 1 + len(cue.group().split()), bracket + 1 + inside.index(")"))
            if term := [word for word in span if tree.tags[word] != "PUNCT"]:
                found.append((bracket, term[0], term[-1] + 1))
    return found


def _defined_phrase(nominals: list[Markable], bracket: int, term: Markable) -> Markable | None:
    """The nearest earlier phrase with the term's noun, else the longest name or phrase that ends at the bracket."""
    before = [markable for markable in nominals if markable.index < bracket and not markable.term]
    if alike := [markable for markable in before if markable.stem == term.stem]:
        return alike[-1]
    adjacent = [markable for markable in before if markable.end >= bracket]
    return next((m for m in adjacent if m.kind == "name"), adjacent[0] if adjacent else before[-1] if before else None)


def mark_naming_adjectives(markables: list[Markable], grammar: Grammar) -> None:
    for markable in markables:
        if markable.kind == "pronoun":
            markable.needs_name = markable.tree.lemmas[markable.index] in grammar.naming_adjectives


def mark_initials(markables: list[Markable]) -> None:
    """`I. H.` is every other `I. H.`, and Ivan Horvat too if no other name in the text has those letters."""
    short: dict[str, list[Markable]] = defaultdict(list)
    full: dict[str, list[Markable]] = defaultdict(list)
    for markable in markables:
        if markable.kind != "name" or not markable.names or markable.term:
            continue
        if len(markable.names) == 1 and "." not in markable.names[0]:
            continue
        parts = [part for word in name_words(markable) for part in markable.tree.forms[word].split(".") if part]
        letters = "".join(part[0] for part in parts)
        if len(letters) > 1:
            (short if len(letters) == sum(map(len, parts)) else full)[letters].append(markable)
    for letters, initials in short.items():
        is_unambiguous = len({markable.names for markable in full[letters]}) == 1
        group = initials + full[letters][:1] if is_unambiguous else initials
        if len({markable.natural_gender for markable in group} - {""}) < 2:
            for markable in group:
                markable.term = f"initials {letters}"
