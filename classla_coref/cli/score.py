"""`classla-coref score`"""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from classla_coref import evaluation, formats
from classla_coref.cli import options
from classla_coref.console import track
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.evaluation import report
from classla_coref.evaluation.matching import check_match
from classla_coref.formats.output import refuse_overwrite, write_stream
lazy from classla_coref import viewer


def score(
    key: Annotated[str, Argument(help="The right annotation: a file in any format, a folder, or -.")],
    response: Annotated[str, Argument(help="The annotation to score, on the same words.")],
    match: Annotated[
        str, Option(metavar="HOW", help="When two mentions are the same: head, partial or exact.")
    ] = "head",
    singletons: Annotated[bool, Option("--singletons", help="Score entities of one mention too.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the scores as JSON, in per cent.")] = False,
    errors: Annotated[bool, Option("--errors", help="List the response's errors in context too.")] = False,
    html: Annotated[bool, Option("--html", help="Print a page that shows the differences instead.")] = False,
    source: options.From = None,
    response_source: Annotated[
        str | None, Option("--response-from", metavar="FORMAT", help="The response's format, where it is another.")
    ] = None,
    lang: Annotated[
        str | None, Option(metavar="CODE", help="The language, to tell kinds of mention; by default the files' or hr.")
    ] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
) -> None:
    """Score a response against a key: MUC, B³, CEAF, BLANC, LEA and mention detection."""
    check_match(match)
    if key == response == "-":
        raise CorefError("only one of KEY and RESPONSE can be standard input")
    if html and (as_json or errors):
        raise CorefError("--html prints a page, so it does not go with --json or --errors")
    sides = (key, source), (response, response_source or source)
    if output:
        refuse_overwrite(output, [file for side in sides for file in formats.input_files(*side)])
    keys, responses = (formats.read_path(*side, encoding) for side in sides)

    if html:
        text = str(viewer.differences(keys, responses, match=match, singletons=singletons))
    else:
        mistakes: list[evaluation.Mistake] = []

        def align(pair: tuple[Document, Document]) -> evaluation.Alignment:
            alignment = evaluation.align(*pair, match, singletons)
            mistakes.extend(evaluation.mistakes(alignment) if errors else ())
            return alignment

        pairs = track(evaluation.pair_documents(keys, responses), "Scoring")
        result = evaluation.summarise(map(align, pairs), lang)
        if as_json:
            listed = {"errors": [asdict(mistake) for mistake in mistakes]} if errors else {}
            text = json.dumps(result | listed, ensure_ascii=False) + "\n"
        else:
            text = (report.mistake_list(mistakes) if errors else "") + report.tables(result, match, singletons)
    write_stream([text], output)
