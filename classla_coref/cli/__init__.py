"""The command line. Each command is the function that is named like its module."""

import importlib
import logging
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from classla_coref.console import report
from classla_coref.errors import CorefError
from classla_coref.memory import tune_own_process
from classla_coref.version import VERSION

COMMANDS = ("resolve", "score", "convert", "train", "experiment", "serve")

# Typer bundles its own Click in some releases and does not export this class.
UsageError = typer.BadParameter.__mro__[1]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Coreference resolution for Croatian and its neighbours."""
    if version or not context.invoked_subcommand:
        typer.echo(f"classla-coref {VERSION}" if version else context.get_help())
        raise typer.Exit


for _name in COMMANDS:
    app.command(_name)(getattr(importlib.import_module(f"{__name__}.{_name}"), _name))


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. What the user can mend is reported on one line."""
    try:
        return app(arguments, prog_name="classla-coref", standalone_mode=False) or 0
    except CorefError as error:
        report(f"error: {error}")
    except OSError as error:
        report(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
    except MemoryError:
        report("error: out of memory; split the input into smaller documents")
    except Exception as error:
        if not isinstance(error, UsageError):
            raise
        report(f"error: {error.format_message()} (see --help)")  # type: ignore[attr-defined]
        return 2
    return 1


def main() -> None:
    tune_own_process()
    logging.getLogger("classla_coref").addHandler(logging.StreamHandler())
    sys.exit(run())
