"""Errors that a user can mend. The command line prints them on one line, and the service answers them with a 4xx."""

import importlib
from types import ModuleType


class CorefError(ValueError):
    """A wrong option, model or input; the message says what to do."""


class FormatError(CorefError):
    """A file that breaks its format's rules."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class LimitError(CorefError):
    """Input past a stated limit."""


def require(module: str, extra: str) -> ModuleType:
    """Import a library that comes with one of the package's extras."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise CorefError(
            f"this needs the '{extra}' extra ({error}); in a clone of classla_coref, run: pip install '.[{extra}]'"
        ) from error
