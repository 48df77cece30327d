import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from classla_coref import corpus, formats, models
from classla_coref.cli import options
from classla_coref.console import progress, report
from classla_coref.errors import CorefError
from classla_coref.formats.chains import wants_colour

Inputs = Annotated[
    list[str] | None,
    Argument(metavar="FILE|FOLDER|-", help="What to read; by default standard input.", show_default=False),
]
To = Annotated[
    str | None,
    Option(
        "--to", metavar="FORMAT", help=f"{', '.join(formats.names('write'))}. By default -o's extension, or chains."
    ),
]
# A str, since a Path would lose the slash that says that a new name is a folder's.
Output = Annotated[
    str | None, Option("-o", "--output", metavar="PATH", help="A file or a folder; by default standard output.")
]
Jobs = Annotated[int, Option("--jobs", "-j", min=1, metavar="N", help="The number of local processes.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="URL", help="A running Dask scheduler to work on.")]
Singletons = Annotated[
    str, Option("--singletons", metavar="WHICH", help="One-mention entities to keep: none, named or all.")
]
Zeros = Annotated[bool, Option("--zeros/--no-zeros", help="Resolve unspoken subjects.")]
MinScore = Annotated[float, Option("--min-score", metavar="P", help="Drop links that are less probable than this.")]


def resolve(
    inputs: Inputs = None,
    lang: options.Lang = "hr",
    model: options.Model = None,
    source: options.From = None,
    target: To = None,
    output: Output = None,
    encoding: options.Encoding = None,
    classla_dir: options.ClasslaDir = None,
    reparse: options.Reparse = False,
    gold_mentions: options.GoldMentions = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    singletons: Singletons = "none",
    zeros: Zeros = True,
    min_score: MinScore = 0.0,
    encoder: options.Encoder = None,
    wordnet: options.Wordnet = None,
) -> None:
    """Find the coreference chains in texts or in annotated files.

    A run with -o that was killed goes on where it stopped when the same command is given again.
    """
    if not inputs and sys.stdin.isatty():
        raise CorefError("name a file or a folder, or - to type a text")
    keywords = {
        "lang": lang.lower(),
        "model": model if model in models.NAMES else _absolute(model),
        "classla_dir": _absolute(classla_dir),
        "reparse": reparse,
        "gold_mentions": gold_mentions,
        "singletons": singletons,
        "zeros": zeros,
        "min_score": min_score,
        "encoder": _absolute(encoder),
        "wordnet": _absolute(wordnet),
    }
    workers = corpus.Workers(jobs, scheduler)
    _carry_out(corpus.Plan(inputs or ["-"], output, source, target, encoding), keywords, workers)


def _carry_out(plan: corpus.Plan, keywords: dict[str, Any], workers: corpus.Workers) -> None:
    on_terminal = plan.output is None and sys.stdout.isatty()
    job = corpus.Job(tuple(keywords.items()), colour=on_terminal and wants_colour())

    done = failed = 0
    dropped: set[str] = set()
    with progress("Documents", plan.document_count, show=not on_terminal) as advance:
        for result in corpus.run(plan, job, workers):
            if result.error:
                report(f"error: {result.error}")
            done, failed = done + 1, failed + bool(result.error)
            dropped.update(result.dropped)
            advance(1)
    if dropped:
        report(formats.dropped_line(plan.format.name, dropped))
    if failed and done > failed:
        report(f"{failed} of {done} documents failed; the rest are done")
    if failed:
        raise Exit(1)


def _absolute(name: str | Path | None) -> str | None:
    """A cluster's workers have another working folder. A name that is no path here is left to them."""
    if name is None:
        return None
    return str(Path(name).resolve() if Path(name).exists() else name)
