"""Put a name that the user gave for the names and noun phrases that mention an entity."""

from classla_coref.document import Document, Mention
from classla_coref.downstream.name_spans import name_span
from classla_coref.downstream.referents import Referent
from classla_coref.downstream.rewriting import Rewriter

_CLOSING = {",": ",", "(": ")"}


def rename(document: Document, rewriter: Rewriter, mentions: list[tuple[Mention, Referent]]) -> None:
    """The mentions are one sentence's, in order. Of nested ones, the outer is replaced, and the inner goes with it."""
    tree, edits = rewriter.tree, rewriter.edits
    starting_at = {(_ends(document, mention)[0], referent.entity): mention for mention, referent in reversed(mentions)}
    for mention, referent in mentions:
        first, last = _ends(document, mention)
        if edits.is_changed(last):
            continue
        while edits.is_changed(first):
            first += 1
        if mention.kind == "possessive":
            _possessive(rewriter, mention, referent)
            continue
        clitics = [edits.source(word) for word in range(first + 1, last) if rewriter.order.is_clitic[word]]
        # The name stands once for a mention and its apposition: `Ana Babić, ravnateljica škole,`.
        while (apposition := starting_at.get((last + 2, referent.entity))) and tree.forms[last + 1] in _CLOSING:
            if tree.relation[apposition.head.id - 1] not in ("appos", "conj", "flat"):
                break
            closing, last = _CLOSING[tree.forms[last + 1]], _ends(document, apposition)[1]
            is_closed = tree.forms[last + 1 : last + 2] == [closing]
            goes_on = last + 2 < len(tree.forms) and tree.clause[last + 2] == tree.clause[mention.head.id - 1]
            last += is_closed and (closing == ")" or (goes_on and (last + 2, referent.entity) not in starting_at))
        case = name_span(document, referent.entity, mention, referent.language.inflector).case
        edits.replace(first, " ".join([referent.in_case(case) or "", *clitics]), last)


def _possessive(rewriter: Rewriter, mention: Mention, referent: Referent) -> None:
    """`Anin` becomes a possessive of the new name, and any other words of the old name go."""
    for word in mention.nodes:
        if word is not mention.head and not word.is_empty and not rewriter.order.is_clitic[word.id - 1]:
            rewriter.edits.remove(word.id - 1)
    rewriter.possessive(mention.head.id - 1, referent)


def _ends(document: Document, mention: Mention) -> tuple[int, int]:
    words = [word for word in document.surface_words(mention) if word.sentence == mention.sentence]
    return words[0].id - 1, words[-1].id - 1
