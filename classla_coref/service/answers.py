"""How answers name their model, and how errors are told."""

from urllib.parse import quote

from fastapi.responses import JSONResponse, PlainTextResponse, Response

from classla_coref.errors import CorefError, LimitError

MODEL_HEADER = "X-Coref-Model"
DROPPED_HEADER = "X-Coref-Dropped"
MAX_MESSAGE = 1000  # characters; a message may quote the input


class Refusal(CorefError):
    """An error with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: CorefError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return 413 if isinstance(error, LimitError) else 400


def error_answer(path: str, error: CorefError) -> Response:
    """JSON under /api, and elsewhere plain text, as LINDAT's clients expect."""
    status = status_of(error)
    message = str(error)[:MAX_MESSAGE].encode(errors="replace").decode()
    headers = {"Retry-After": "1"} if status == 503 else {}
    if path.startswith("/api/"):
        return JSONResponse({"detail": message}, status, headers)
    return PlainTextResponse(message + "\n", status, headers)


def header_value(text: str) -> str:
    return quote(text, safe=" ,;:'()/")
