"""Find a document's markables from its trees, or make them from labelled mentions."""

from collections import defaultdict
from collections.abc import Iterator

from classla_coref.document import Document, Mention
from classla_coref.languages.grammar import Agreement, Grammar
from classla_coref.mentions import nominals
from classla_coref.mentions.gender import natural_gender, share_genders
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.pronouns import pronoun, tagged_agreement
from classla_coref.mentions.quotations import attribute_quotations, find_quotations
from classla_coref.mentions.spans import Spans
from classla_coref.mentions.terms import mark_defined_terms, mark_initials, mark_naming_adjectives
from classla_coref.mentions.tree import ROOT, Tree
from classla_coref.mentions.turns import attribute_turns, find_turns
from classla_coref.mentions.zeros import is_verb_group, predicate_agreement, unspoken_subject

__all__ = ["Markable", "find_markables", "head_in_tree", "kind_of"]


def find_markables(
    document: Document, grammar: Grammar, *, zeros: bool = True, given: list[Mention] | None = None
) -> list[Markable]:
    """The markables in the order in which they are resolved: each may refer only to one before it."""
    given_in = defaultdict(list)
    for mention in given or ():
        given_in[mention.sentence].append(mention)
    trees: list[Tree] = []
    paragraphs: list[int] = []
    markables: list[Markable] = []
    offset = paragraph = 0
    for number, sentence in enumerate(document.sentences):
        tree = Tree(sentence, offset)
        offset += len(sentence.words)
        paragraph += any(line.startswith("# newpar") for line in sentence.comments)
        if given is None:
            found = list(_detect(tree, grammar, zeros and grammar.drops_subjects))
        else:
            found = [_from_mention(document, tree, mention, grammar) for mention in given_in[number]]
            found.sort(key=lambda markable: (markable.index, markable.start - markable.end))
        for markable in found:
            markable.paragraph = paragraph
        markables += found
        trees.append(tree)
        paragraphs.append(paragraph)
    share_genders(markables, grammar)
    attribute_quotations(find_quotations(trees, paragraphs, grammar), markables, grammar)
    attribute_turns(find_turns(document, trees), markables)
    mark_defined_terms(markables, grammar)
    mark_initials(markables)
    mark_naming_adjectives(markables, grammar)
    return sorted(markables, key=_resolution_order)


def kind_of(document: Document, mention: Mention, grammar: Grammar) -> str:
    """The kind of a labelled mention."""
    return _from_mention(document, Tree(document.sentences[mention.sentence]), mention, grammar).kind


def head_in_tree(document: Document, tree: Tree, mention: Mention) -> int:
    """A labelled mention's head under this tree, which may not be the one that it was labelled on."""
    labelled = document.anchor(mention).id - 1
    span = {word.id - 1 for word in document.surface_words(mention) if word.sentence == mention.sentence}
    tops = [word for word in sorted(span) if tree.parent[word] not in span and tree.tags[word] != "PUNCT"]
    if not tops or labelled in tops:
        return labelled
    return max(tops, key=lambda word: tree.tags[word] in ("NOUN", "PROPN", "PRON"))


def _resolution_order(markable: Markable) -> tuple[int, int]:
    """Within a sentence, full phrases come before what may point to them, forwards as well as back."""
    sentence = markable.head.sentence
    if markable.is_nominal:
        return sentence, 0
    if markable.person in ("1", "2"):
        return max(sentence, markable.speaker.head.sentence) if markable.speaker else sentence, 2
    return sentence, 1 if markable.person else 3


def _detect(tree: Tree, grammar: Grammar, zeros: bool) -> Iterator[Markable]:
    spans = Spans(tree)
    for index, tag in enumerate(tree.tags):
        if tag in ("PUNCT", "ADP"):
            continue
        if zeros and (tree.children[index] or tag == "VERB") and (agreement := unspoken_subject(tree, index)):
            yield _markable(tree, index, (index, index + 1), "zero", agreement, grammar)
        if found := pronoun(tree, index, grammar):
            span = spans.phrase(index) if found[0] == "pronoun" else (index, index + 1)
            markable = _markable(tree, index, span, *found, grammar)
        elif tag in nominals.CONTENT and nominals.is_possessive_adjective(tree, index, grammar):
            yield _nominal(tree, index, spans.phrase(index), "possessive", grammar)
            continue
        elif nominals.heads_phrase(tree, index):
            markable = _nominal(tree, index, spans.phrase(index), "noun", grammar)
        else:
            continue
        if tree.children[index] and (others := nominals.conjuncts(tree, index)):
            span = spans.coordination(index, others[-1])
            if span[1] > markable.end:
                yield _nominal(tree, index, span, "coordination", grammar)
        yield markable


def _from_mention(document: Document, tree: Tree, mention: Mention, grammar: Grammar) -> Markable:
    index = head_in_tree(document, tree, mention)
    words = [word for word in document.surface_words(mention) if word.sentence == mention.sentence]
    span = words[0].id - 1, words[-1].id
    found = pronoun(tree, index, grammar)
    if mention.is_zero or (not found and is_verb_group(words)):
        if tree.relation[index] in ("aux", "cop") and tree.parent[index] != ROOT:
            index = tree.parent[index]
        agreement = predicate_agreement(tree, index) or Agreement("3")
        markable = _markable(tree, index, (index, index + 1), "zero", agreement, grammar)
    elif any(other < span[1] for other in nominals.conjuncts(tree, index)):
        markable = _nominal(tree, index, span, "coordination", grammar)
    elif found:
        markable = _markable(tree, index, span, *found, grammar)
    else:
        is_possessive = nominals.is_possessive_adjective(tree, index, grammar)
        markable = _nominal(tree, index, span, "possessive" if is_possessive else "noun", grammar)
    markable.given = mention
    return markable


def _markable(
    tree: Tree, index: int, span: tuple[int, int], kind: str, agreement: Agreement, grammar: Grammar
) -> Markable:
    lemma = tree.lemmas[index]
    if kind == "pronoun" and lemma in grammar.anaphoric_adjectives:
        lemma = grammar.plain_pronoun
    return Markable(tree, index, *span, kind, None, *agreement, lemma=lemma)


def _nominal(tree: Tree, index: int, span: tuple[int, int], kind: str, grammar: Grammar) -> Markable:
    if kind == "noun":
        agreement = tagged_agreement(tree, index)
    else:
        agreement = Agreement("3", "Plur" if kind == "coordination" else "Sing")
    markable = _markable(tree, index, span, kind, agreement, grammar)
    if name := nominals.describe(markable, grammar):
        markable.natural_gender = natural_gender(markable, name, grammar)
    return markable
