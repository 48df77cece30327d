"""Who did what: a row for each subject, predicate and object or oblique, with the arguments resolved to entities."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from classla_coref.document import Document
from classla_coref.downstream.arguments import Argument, Arguments
from classla_coref.downstream.claims import Claims, Status
from classla_coref.downstream.predicates import Predicate, Predicates
from classla_coref.downstream.script import in_script_of
from classla_coref.downstream.source import named_document
from classla_coref.languages import Language
from classla_coref.mentions.tree import Tree

COLUMNS = (
    *("document", "sentence", "subject", "predicate", "object", "role", "preposition", "case"),
    *("negated", "tense", "mood", "voice", "clause", "governor", "source", "source_id"),
    *("subject_type", "subject_id", "subject_is_named", "object_type", "object_id", "object_is_named", "score"),
    *("subject_start", "subject_end", "predicate_start", "predicate_end", "object_start", "object_end"),
    *("predicate_text", "text"),
)
MOST_SUBJECTS = 20  # each has a row for every complement, so a list of hundreds is cut short
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")

HEADER = "\t".join(COLUMNS) + "\n"

Row = dict[str, Any]


class _Complement(NamedTuple):
    argument: Argument | None = None
    role: str | None = None
    preposition: str | None = None
    case: str | None = None


def triples(doc: Any) -> list[Row]:
    """Dictionaries with the keys of COLUMNS, ready for `pandas.DataFrame`. docs/relations.md explains each."""
    with named_document(doc, "finding triples") as (document, language):
        arguments = Arguments(document, language)
        return [
            row
            for sentence in document.sentences
            if sentence.words
            for row in _sentence_rows(document, Tree(sentence), arguments, language)
        ]


def tsv(rows: Iterable[Mapping[str, Any]]) -> str:
    """A line for each row, to follow HEADER."""
    output = io.StringIO()
    csv.writer(output, delimiter="\t", lineterminator="\n").writerows([row[key] for key in COLUMNS] for row in rows)
    return output.getvalue()


def _sentence_rows(document: Document, tree: Tree, arguments: Arguments, language: Language) -> Iterator[Row]:
    predicates = Predicates(tree, language)
    claims = Claims(tree, predicates, arguments, language)
    words = tree.words
    text = _cell(document.text[words[0].start_char : words[-1].end_char])
    place = {"document": _cell(document.id), "sentence": words[0].sentence, "text": text}
    for head in sorted(predicates.heads):
        for predicate in predicates.of(head) if claims.subjects[head] else ():
            shared = place | _predicate_cells(document, tree, predicate, claims.status[head], language)
            complements = list(_complements(tree, predicate, predicates, claims, arguments, language))
            for subject in claims.subjects[head][:MOST_SUBJECTS]:
                for complement in complements or [_Complement()]:
                    cells = shared | _argument_cells(subject, complement)
                    yield {key: cells[key] for key in COLUMNS}


def _complements(
    tree: Tree, predicate: Predicate, predicates: Predicates, claims: Claims, arguments: Arguments, language: Language
) -> Iterator[_Complement]:
    last = predicate.chain[-1]
    roles = [(last, "predicative")] if predicates.is_nominal(last) else []
    for verb in predicate.chain:
        for child in tree.children[verb]:
            relation = tree.relation[child]
            if relation in ("obj", "iobj", "obl") and child not in predicate.words and child not in claims.attributions:
                roles.append((child, "oblique" if relation == "obl" else "object"))
            elif (
                relation == "xcomp" and tree.tags[child] in ("NOUN", "PROPN", "ADJ") and predicates.top(child) == child
            ):
                roles.append((child, "predicative"))  # `postala je ministrica`
    for head, role in sorted(roles):
        first = _preposition(tree, head)
        for word in arguments.with_conjuncts(tree, head):
            if word != head and word in claims.subjects:
                continue
            preposition = _preposition(tree, word) or first
            if preposition in language.inflector.lexicon.agent_prepositions and predicate.voice == "Pass":
                role = "agent"
            word = _past_filler(tree, word, preposition, language)
            shown = preposition and in_script_of(tree.words[word].form, preposition, language.orthography)
            yield _Complement(arguments.spoken(tree, word), role, shown, tree.case(word) or None)


def _preposition(tree: Tree, word: int) -> str | None:
    marks = [child for child in tree.children[word] if tree.relation[child] == "case"]
    marks += [child for mark in marks for child in tree.children[mark] if tree.relation[child] == "fixed"]
    phrase = [tree.forms[mark].lower() for mark in sorted(marks)]
    return " ".join(phrase) or None


def _past_filler(tree: Tree, word: int, preposition: str | None, language: Language) -> int:
    """In `od strane Sabora` the parser's head may be `strane`."""
    if f"{preposition} {tree.forms[word]}" in language.inflector.lexicon.agent_prepositions:
        agent = tree.child(word, "nmod")
        return word if agent is None else agent
    return word


def _predicate_cells(document: Document, tree: Tree, predicate: Predicate, status: Status, language: Language) -> Row:
    words = [tree.words[word] for word in predicate.words]
    first, last = (tree.words[word] for word in (min(predicate.chain), max(predicate.chain)))
    return {
        "predicate": _cell(in_script_of(first.form, predicate.lemma, language.orthography)),
        "predicate_text": _cell(" ".join(word.form for word in words)),
        "predicate_start": first.start_char,
        "predicate_end": last.end_char,
        "negated": predicate.negated,
        "tense": predicate.tense,
        "mood": predicate.mood,
        "voice": predicate.voice,
        "clause": status.clause,
        "governor": status.governor and _cell(in_script_of(first.form, status.governor, language.orthography)),
        "source": status.source and _cell(status.source.name),
        "source_id": status.source and status.source.id,
    }


def _argument_cells(subject: Argument, complement: _Complement) -> Row:
    scores = [found.score for found in (subject, complement.argument) if found and found.score is not None]
    cells: Row = {
        "role": complement.role,
        "preposition": complement.preposition and _cell(complement.preposition),
        "case": complement.case and _cell(complement.case),
        "score": round(min(scores), 3) if scores else None,
    }
    for key, argument in ("subject", subject), ("object", complement.argument):
        cells[key] = argument and _cell(argument.name)
        cells[f"{key}_type"] = argument and argument.type and _cell(argument.type)
        cells[f"{key}_id"] = argument and argument.id
        cells[f"{key}_is_named"] = bool(argument and argument.is_named)
        cells[f"{key}_start"] = argument and argument.start
        cells[f"{key}_end"] = argument and argument.end
    return cells


def _cell(text: str) -> str:
    """On one line, and with an apostrophe before what a spreadsheet would run as a formula."""
    text = " ".join(text.split())
    return "'" + text if text.startswith(_FORMULA_STARTS) else text
