"""Features of one markable. Each is a column of categories, named so that a stored model can ask for it."""

from collections import Counter
from collections.abc import Sequence

from classla_coref.languages.grammar import Agreement, Grammar
from classla_coref.mentions import Markable
from classla_coref.mentions.nominals import governor
from classla_coref.mentions.tree import ROOT
from classla_coref.mentions.zeros import subject_state

Columns = dict[str, Sequence[str | int]]

DEPENDENT_SLOTS = {"det": 0, "case": 1, "amod": 2, "nmod": 3, "nummod": 4, "acl": 5, "cop": 6, "appos": 7}
CLAUSE_SLOTS = {"mark": 0, "cc": 1, "expl": 2, "obj": 3, "aux": 4, "ccomp": 5, "xcomp": 6, "nsubj": 7}
NO_DEPENDENTS = ("",) * 8


def single_features(markables: list[Markable], grammar: Grammar) -> Columns:
    return _words(markables) | _syntax(markables, grammar) | _discourse(markables)


def _magnitude(count: int) -> int:
    return count if count < 4 else min(count.bit_length() + 1, 7)


def _words(markables: list[Markable]) -> Columns:
    forms = [m.tree.forms[m.index] for m in markables]
    return {
        "kind": [m.kind + m.person if not m.is_nominal else m.kind for m in markables],
        "given": [m.given is not None for m in markables],
        "lemma": [m.lemma for m in markables],
        "suffix": [m.lemma[-3:] for m in markables],
        "pronoun form": [
            "" if m.is_nominal or m.kind == "zero" else f.lower() for m, f in zip(markables, forms, strict=True)
        ],
        "tag": [m.tree.tags[m.index] for m in markables],
        "morphology": [m.tree.words[m.index].feats for m in markables],
        "agreement": [m.person + m.number + m.gender for m in markables],
        "natural gender": [m.natural_gender for m in markables],
        "name shape": [min(len(m.names), 3) + 4 * m.is_acronym + 8 * (m.stem in m.names) for m in markables],
        "name ending": [m.names[-1][-2:] if m.names else "" for m in markables],
        "capital": [f[0].isupper() + 2 * (m.index < 2) for m, f in zip(markables, forms, strict=True)],
        "length": [_magnitude(m.end - m.start) for m in markables],
        "word before": [m.tree.forms[m.start - 1].lower() if m.start else "^" for m in markables],
        "word after": [m.tree.forms[m.end].lower() if m.end < len(m.tree.forms) else "$" for m in markables],
        "tag after": [m.tree.tags[m.end] if m.end < len(m.tree.tags) else "$" for m in markables],
    }


def _dependents(markable: Markable, index: int, slots: dict[str, int]) -> Sequence[str]:
    """The lemma of the word's first dependent in each of these relations."""
    tree = markable.tree
    children = tree.children[index]
    if not children:
        return NO_DEPENDENTS
    lemmas = list(NO_DEPENDENTS)
    for child in reversed(children):
        slot = slots.get(tree.relation[child])
        if slot is not None:
            lemmas[slot] = tree.lemmas[child]
    return lemmas


def _syntax(markables: list[Markable], grammar: Grammar) -> Columns:
    governors = [(m.tree, governor(m)) for m in markables]
    clauses = [(m.tree, m.tree.clause[m.index]) for m in markables]
    own = [_dependents(m, m.index, CLAUSE_SLOTS if m.kind == "zero" else DEPENDENT_SLOTS) for m in markables]
    phrases = [NO_DEPENDENTS if m.kind == "zero" else found for m, found in zip(markables, own, strict=True)]
    zeros = [found if m.kind == "zero" else NO_DEPENDENTS for m, found in zip(markables, own, strict=True)]
    return {
        "role": [m.tree.relation[m.index] + ("0" if m.kind == "zero" else "") for m in markables],
        "governor": [tree.lemmas[index] for tree, index in governors],
        "governor role": [tree.tags[index] + tree.relation[index] for tree, index in governors],
        "governor morphology": [tree.words[index].feats for tree, index in governors],
        "clause role": [tree.relation[index] for tree, index in clauses],
        "clause": [
            (tree.lemmas[index] in grammar.speech_verbs) + 2 * (m.index < index) + 4 * (tree.forms[-1] == "?")
            for m, (tree, index) in zip(markables, clauses, strict=True)
        ],
        "determiner": [found[0] for found in phrases],
        "preposition": [found[1] for found in phrases],
        "adjective": [found[2] for found in phrases],
        "dependents": [
            f"{bool(p[3]):d}{bool(p[4]):d}{bool(p[5]):d}{bool(p[6]):d}{bool(p[7]):d}" if any(p[3:]) else ""
            for p in phrases
        ],
        "conjunction": [found[0] or found[1] for found in zeros],
        "auxiliary": [found[4] for found in zeros],
        "arguments": [bool(z[2]) + 2 * bool(z[3]) + 4 * bool(z[5]) + 8 * bool(z[6]) for z in zeros],
        "doubted subject": [found[7] for found in zeros],
        "subject state": [_subject_state(m) if m.kind == "zero" else "" for m in markables],
        "coordinated": [coordination_state(m) if m.kind == "zero" else "" for m in markables],
    }


def _subject_state(zero: Markable) -> str:
    return subject_state(zero.tree, zero.index, Agreement(zero.person, zero.number, zero.gender))


def coordination_state(zero: Markable) -> str:
    """A predicate that is coordinated with a like one shares its subject, and has no zero of its own."""
    tree = zero.tree
    first = tree.parent[zero.index]
    if first == ROOT or tree.relation[zero.index] not in ("conj", "parataxis"):
        return ""
    earlier = [c for c in tree.children[first] if c < zero.index and tree.relation[c] == "conj" and tree.clause[c] == c]
    other = earlier[-1] if earlier else first
    mine, theirs = tree.features[zero.index], tree.features[other]
    differences = [
        key for key in ("Person", "Number", "Gender") if key in mine and theirs.get(key, mine[key]) != mine[key]
    ]
    state = "differs" if differences else "alike" if mine.get("VerbForm") == theirs.get("VerbForm") else "fits"
    return f"{state} {tree.child(other, 'nsubj') is not None}"


def _discourse(markables: list[Markable]) -> Columns:
    keys = [(m.names[-1] if m.names else m.stem) if m.is_nominal else m.person + m.number for m in markables]
    totals = Counter(keys)
    phrase_totals = Counter([(m.stem, m.modifiers) for m in markables])
    seen: dict[str, int] = {}
    earlier = []
    for key in keys:
        count = seen.get(key, 0)
        earlier.append(_magnitude(count))
        seen[key] = count + 1
    speakers = {m.speaker for m in markables}
    opening = {m.stem for m in markables[:10]}
    most = max(4, *(totals[key] for m, key in zip(markables, keys, strict=True) if m.is_nominal), 0)
    # A count in a novel must not read as a count in a news item.
    scale = max(1, len(markables) // 600)
    return {
        "earlier uses": earlier,
        "uses": [_magnitude(-(-totals[key] // scale)) for key in keys],
        "phrase uses": [min(phrase_totals[m.stem, m.modifiers], 3) if m.modifiers else 0 for m in markables],
        "topic": [
            (m.stem in opening) + 2 * (totals[key] * 2 >= most) if m.is_nominal else 4
            for m, key in zip(markables, keys, strict=True)
        ],
        "sentence end": [m.tree.forms[-1] if m.tree.tags[-1] == "PUNCT" else "" for m in markables],
        "sentence": [_magnitude(m.head.sentence) for m in markables],
        "place in sentence": [_magnitude(m.start) for m in markables],
        "speech": [bool(m.quote) + (m.speaker is not None) + 3 * (m in speakers) for m in markables],
    }
