"""How often names and declined forms are right, and how many triples gain a named subject from coreference.

python benchmarks/downstream.py DATA                                # names and declension, on hr/dev.conllu
python benchmarks/downstream.py DATA --triples DATA/hr/test.conllu  # triples, on that file
"""

import argparse
import csv
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from classla_coref import formats, languages
from classla_coref.document import Document, Node
from classla_coref.downstream.names import name_entities
from classla_coref.downstream.triples import triples
from classla_coref.entities import _gender
from classla_coref.languages.hr.inflection_rules import plurals
from classla_coref.languages.inflection import Part, Role
from classla_coref.mentions import find_markables
from classla_coref.resolver import Resolver
from classla_coref.training.corpus import read_corpus

CROATIAN = languages.get("hr")

Results = dict[str, list[bool]]


def report(title: str, results: Results) -> None:
    print(title)
    for label, outcomes in sorted(results.items()):
        print(f"  {label:34}{100 * sum(outcomes) / len(outcomes):5.1f} %  ({sum(outcomes)} of {len(outcomes)})")


def name_results(documents: list[Document], expected: list[list[str]]) -> Results:
    """The chains and their types are the labelled ones; kinds and genders are found as the resolver finds them."""
    results: Results = defaultdict(list)
    for document, names in zip(documents, expected, strict=True):
        given = [mention for entity in document.entities for mention in entity.mentions]
        found = {markable.given: markable for markable in find_markables(document, CROATIAN.grammar, given=given)}
        for entity in document.entities:
            markables = [found[mention] for mention in entity.mentions]
            entity.mentions = [markable.mention() for markable in markables]
            entity.gender = _gender(markables, entity.type)
        name_entities(document, document.entities, CROATIAN)
        for entity, name in zip(document.entities, names, strict=True):
            if entity.type not in ("person", "org", "place") or name.islower():
                continue
            # The table has a space between any two tokens.
            is_right = (entity.name or "").replace(" ", "") == name.replace(" ", "")
            results["all with a capital anywhere"].append(is_right)
            if name[0].isupper():
                results["all that begin with a capital"].append(is_right)
                results[f"of those: {entity.type}"].append(is_right)
                if entity.type == "person":
                    results["of those: " + ("women" if is_womans(name) else "men")].append(is_right)
    return results


def is_womans(name: str) -> bool:
    """By the labelled first name, so that a woman whom the system takes for a man still counts as a woman."""
    first, grammar = name.split()[0].lower(), CROATIAN.grammar
    ends_in_a = first.endswith("a") and first not in grammar.mens_names_like_womens
    return ends_in_a or first in grammar.womens_names_like_mens


def declension_results(documents: list[Document]) -> Results:
    results: Results = defaultdict(list)
    for document in documents:
        if not (document.sentences[0].comment("meta::trees") or "").startswith("gold"):
            continue
        for word in document.words():
            if word.upos in ("NOUN", "PROPN") and "Case" in word.features:
                is_right = (declined(word) or "").lower() == word.form.lower()
                results["all"].append(is_right)
                results["nouns" if word.upos == "NOUN" else "names"].append(is_right)
                if (word.features["Case"], word.features.get("Number")) != ("Nom", "Sing"):
                    results["all but nominative singulars"].append(is_right)
    return results


def declined(word: Node) -> str | None:
    """By rule alone, from the lemma and the tags; no form of the text is consulted."""
    features = word.features
    part = Part(word.lemma, Role.NOUN, features.get("Gender", "Masc"), animate=features.get("Animacy") == "Anim")
    if features.get("Number") == "Plur":
        nominatives = [paradigm[0] for paradigm in plurals(part)] or [word.lemma]
        part = part._replace(text=nominatives[0], plural=True, lemma=word.lemma)
    return CROATIAN.inflector.decline(part, features["Case"])


def report_triples(path: Path, model: str | None) -> None:
    resolver = Resolver("hr", model=model)
    print(f"Triples of {path.name}, its own trees, {resolver.name}")
    documents = list(formats.read_path(path))
    named = []
    for label, resolves in ("without coreference", False), ("with coreference", True):
        rows = [
            row
            for document in documents
            for row in triples(replace(document, entities=resolver.resolve(document) if resolves else []))
        ]
        named.append(sum(row["subject_is_named"] for row in rows))
        print(f"  {label:22}{len(rows):6} rows, {named[-1]} with a named subject")
    print(f"  {named[1] - named[0]} more with a named subject ({100 * (named[1] / max(named[0], 1) - 1):+.0f} %)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds hr/dev.conllu and hr/dev.entities.tsv")
    parser.add_argument("--triples", type=Path, metavar="FILE", help="count the triples of this CoNLL-U file instead")
    parser.add_argument("--model", help="the coreference model for --triples")
    arguments = parser.parse_args()
    if arguments.triples:
        report_triples(arguments.triples, arguments.model)
        return
    with open(arguments.data / "hr" / "dev.entities.tsv", encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        labelled = {(row["document"], row["entity"]): row["dominant_expression"] for row in rows}
    own, reparsed = map(list, zip(*read_corpus([arguments.data / "hr" / "dev.conllu"], "hr"), strict=True))
    expected = [[labelled[document.id, entity.id] for entity in document.entities] for document in own]
    report("Names, the file's own tags", name_results(own, expected))
    report("Names, the bundled parser's tags", name_results(reparsed, expected))
    report("Declension, gold tags", declension_results(own))


if __name__ == "__main__":
    main()
