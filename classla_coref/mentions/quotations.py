"""Direct speech: which words are quoted, who says them and to whom."""

from bisect import bisect_left
from dataclasses import dataclass

from classla_coref.languages.grammar import Grammar
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.tree import Tree

MARKS = frozenset({'"', "''", "``", ",,"})  # `Node.norm` has made the other quotation marks straight
DASHES = frozenset({"-", "–", "—", "--", "―"})
ENDS_SPEECH = frozenset({",", ".", "!", "?", "...", "…", "!?", "?!", ":"})
SHORTEST_SPEECH = 4  # fewer words with no verb or pronoun are a title or a scare quote
FARTHEST_VERB = 25  # words between a quotation and the verb that reports it


@dataclass(slots=True)
class Quotation:
    start: int  # word positions in the document
    end: int
    paragraph: int
    speaker: Markable | None = None
    addressee: Markable | None = None


def find_quotations(trees: list[Tree], paragraphs: list[int], grammar: Grammar) -> list[Quotation]:
    """Stretches between quotation marks, or after a dialogue dash. None outlasts its paragraph."""
    found: list[Quotation] = []
    current: Quotation | None = None
    opener = ""
    dialogue = -1  # the last paragraph in which a dash opened speech
    for tree, paragraph in zip(trees, paragraphs, strict=True):
        if current and current.paragraph != paragraph:
            current = None
        for index, form in enumerate(tree.forms):
            is_dash = form in DASHES
            if not is_dash and form not in MARKS:
                continue
            if current and opener in MARKS and is_dash:
                continue
            if is_dash and index > 0 and not (dialogue == paragraph and _dash_changes_voice(tree, index, grammar)):
                continue
            position = tree.offset + index
            if current:
                current.end = position
                if not (index == 0 and _opens_anew(tree, opener)):
                    current = None
                    continue
            current, opener = Quotation(position + 1, position + 1, paragraph), form
            dialogue = paragraph if is_dash else dialogue
            found.append(current)
        if current:
            current.end = tree.offset + len(tree.forms)
    speaking = [tag in ("VERB", "AUX", "PRON") for tree in trees for tag in tree.tags] if found else []
    return [q for q in found if q.end - q.start >= SHORTEST_SPEECH or any(speaking[q.start : q.end])]


def _dash_changes_voice(tree: Tree, index: int, grammar: Grammar) -> bool:
    return tree.forms[index - 1] in ENDS_SPEECH or not grammar.speech_verbs.isdisjoint(tree.lemmas[index : index + 3])


def _opens_anew(tree: Tree, opener: str) -> bool:
    """A mark that starts a sentence and is followed by a capital opens speech, even if the last was never closed."""
    return len(tree.forms) > 1 and tree.forms[1][0].isupper() and (opener in DASHES or tree.forms[0] == opener)


def attribute_quotations(quotations: list[Quotation], markables: list[Markable], grammar: Grammar) -> None:
    """Set `quote`, `speaker` and `addressee` on the markables, which are in the order of their heads."""
    positions = [markable.position for markable in markables]
    inside = [markables[bisect_left(positions, q.start) : bisect_left(positions, q.end)] for q in quotations]
    for members in inside:
        for markable in members:
            markable.quote = -1
    number = 0
    previous: Quotation | None = None
    for quotation, members in zip(quotations, inside, strict=True):
        before = markables[
            bisect_left(positions, quotation.start - FARTHEST_VERB) : bisect_left(positions, quotation.start)
        ]
        after = markables[bisect_left(positions, quotation.end) : bisect_left(positions, quotation.end + FARTHEST_VERB)]
        quotation.speaker = _speaker(quotation, before, after, grammar)
        # „Doći ću“, reče Ana, „ali kasno.“ is one turn.
        if previous and quotation.speaker and quotation.speaker is previous.speaker:
            quotation.addressee = previous.addressee
        else:
            number += 1
        quotation.addressee = quotation.addressee or _addressee(quotation, previous, members, before + after)
        for markable in members:
            markable.quote, markable.speaker, markable.addressee = number, quotation.speaker, quotation.addressee
        previous = quotation


def _speaker(quotation: Quotation, before: list[Markable], after: list[Markable], grammar: Grammar) -> Markable | None:
    """The subject of the reporting clause: that which follows in the same sentence, else that which leads up."""
    for markable in after:
        if markable.quote or markable.paragraph != quotation.paragraph:
            break
        tree = markable.tree
        is_attached = tree.offset <= quotation.end and quotation.end + 1 < tree.offset + len(tree.forms)
        if markable.is_subject and (is_attached or tree.forms[0][0].islower() or tree.offset == quotation.end + 1):
            is_reporting = tree.lemmas[tree.clause[markable.index]] in grammar.speech_verbs
            if is_reporting or (tree.offset < quotation.end and tree.forms[quotation.end - tree.offset - 1] != "."):
                return markable
            break
    subjects = []
    for markable in reversed(before):
        if markable.quote:
            break
        if markable.is_subject and markable.kind != "relative":
            tree = markable.tree
            if markable.paragraph == quotation.paragraph or tree.forms[-1] == ":":
                subjects.append(markable)
    reporting = (m for m in subjects if m.tree.lemmas[m.tree.clause[m.index]] in grammar.speech_verbs)
    return next(reporting, subjects[0] if subjects else None)


def _addressee(
    quotation: Quotation, previous: Quotation | None, members: list[Markable], around: list[Markable]
) -> Markable | None:
    """The object of the reporting verb, else the one called by name, else whoever spoke just before."""
    if speaker := quotation.speaker:
        tree = speaker.tree
        for markable in around:
            if (
                markable.tree is tree
                and not markable.quote
                and tree.parent[markable.index] == tree.clause[speaker.index]
                and tree.relation[markable.index] in ("obj", "iobj", "obl")
                and tree.case(markable.index) in ("Dat", "Acc")
                and tree.child(markable.index, "case") is None
            ):
                return markable
    for markable in members:
        if markable.tree.relation[markable.index] == "vocative" or markable.tree.case(markable.index) == "Voc":
            return markable
    if previous and quotation.start - previous.end < FARTHEST_VERB:
        return previous.speaker
    return None
