"""Universal Dependencies' tags and trees, as far as readers and writers must know them."""

import re
from functools import lru_cache

from classla_coref.document import Node
from classla_coref.errors import FormatError

_UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_RELATIONS = """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated
expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative
xcomp"""
UPOS = frozenset(_UPOS.split())
_RELATION = re.compile(f"({'|'.join(_RELATIONS.split())})(:[a-z]+)?")
_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(,[A-Z0-9][A-Za-z0-9]*)*")


@lru_cache(maxsize=1024)
def is_relation(label: str) -> bool:
    return bool(_RELATION.fullmatch(label))


@lru_cache(maxsize=8192)
def ud_features(feats: str) -> str:
    """The features that are spelled as UD wants, in UD's order."""
    return "|".join(sorted(filter(_FEATURE.fullmatch, feats.split("|")), key=str.lower))


def check_tree(words: list[Node], lines: list[int] | None = None) -> None:
    """Refuse heads that lead out of the sentence or in a circle, since every later step walks them."""
    reached_from = [-1] + [0] * len(words)
    for start in range(1, len(words) + 1):
        id = start
        while not reached_from[id]:
            reached_from[id] = start
            head = words[id - 1].head or 0
            if not 0 <= head <= len(words):
                raise FormatError(f"head {head} is no word of this sentence", lines[id - 1] if lines else None)
            id = head
        if reached_from[id] == start:
            raise FormatError(f"the heads of word {id} lead in a circle", lines[id - 1] if lines else None)
