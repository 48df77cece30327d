"""Errors that a user can mend. The command line prints them on one line, and the service answers them with a 4xx."""


class CorefError(ValueError):
    """A wrong option, model or input; the message says what to do."""


class FormatError(CorefError):
    """A file that breaks its format's rules."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class LimitError(CorefError):
    """Input past a stated limit."""
